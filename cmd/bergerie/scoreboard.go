package main

import (
	"sync"

	"github.com/spf13/cobra"

	"bergerie/ai"
	"bergerie/ai/arena"
	"bergerie/ui/report"
)

// scoreboard follows a tournament, and can print its standings while games are still stopping.
type scoreboard struct {
	command    *cobra.Command
	tournament *arena.Tournament
	// counting guards standings, and drawing guards bar. They are two because standard error may block.
	counting, drawing sync.Mutex
	standings         *arena.Standings
	bar               *progressBar
}

func newScoreboard(command *cobra.Command, tournament *arena.Tournament, standings *arena.Standings) *scoreboard {
	return &scoreboard{command: command, tournament: tournament, standings: standings, bar: newProgressBar(command)}
}

// add counts a game and shows the progress. It refuses a game that ends after an
// interruption, which the printed standings might lack.
func (s *scoreboard) add(r arena.Result) error {
	played, err := s.count(r)
	if err != nil {
		return err
	}
	s.drawing.Lock()
	defer s.drawing.Unlock()
	if interruption(s.command) == nil {
		s.bar.show(ai.Progress{Done: played, Total: s.tournament.Total()})
	}
	return nil
}

func (s *scoreboard) count(r arena.Result) (played int, err error) {
	s.counting.Lock()
	defer s.counting.Unlock()
	if err := interruption(s.command); err != nil {
		return 0, err
	}
	s.standings.Add(r)
	return s.standings.Played(), nil
}

func (s *scoreboard) print() error {
	if s.drawing.TryLock() {
		s.bar.erase()
		s.drawing.Unlock()
	}
	s.counting.Lock()
	text := printer(s.command).Tournament(s.tournament, s.standings)
	s.counting.Unlock()
	return show(s.command, text)
}

// remark tells of the forfeits on standard error too, unless the table has just done so on the same screen.
func (s *scoreboard) remark(ranked []arena.Standing) {
	p := printer(s.command)
	if p.Format == report.Table && isTerminal(s.command.OutOrStdout()) && isTerminal(s.command.ErrOrStderr()) {
		return
	}
	p = errorPrinter(s.command)
	for _, line := range p.Remarks(s.tournament, ranked) {
		s.command.PrintErrln(p.Encode(line))
	}
}
