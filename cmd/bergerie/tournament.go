package main

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"time"
	"unicode"

	"github.com/spf13/cobra"

	"bergerie/ai/arena"
	"bergerie/ai/roster"
	"bergerie/board"
	"bergerie/board/games"
	"bergerie/save"
	"bergerie/ui/report"
)

const maxEntrants = 200

const (
	errEntrants  board.Reason = "name the game (%s), and then 2 to %d players"
	errNoName    board.Reason = "%q has no name: write NAME=COMMAND"
	errOtherGame board.Reason = "--%s does not apply to %s"
	errMoveTime  board.Reason = "--move-time goes from 1ms to 1h"
	errForfeit   board.Reason = "game %d: %s forfeits: %v"
)

type tournamentCommand struct {
	*cobra.Command
	arena.Tournament
	records string
}

func newTournamentCommand() *cobra.Command {
	c := &tournamentCommand{Command: &cobra.Command{
		Use:   "tournament " + strings.Join(games.Names(), "|") + " PLAYER...",
		Short: "Have built-in players and outside bots meet",
		Long: `Everyone meets everyone, and each start is played from both sides. A player is
built in (random, method, level1 to level5; for war random, fusion, attack,
flee, ia1, ia2) or NAME=COMMAND, a program that speaks the bot protocol and runs
with your rights.`,
		Example: `  bergerie tournament lamb level2 level3 level4 --games 100
  bergerie tournament war ia1 ia2 'mine=python3 bot.py' --move-time 100ms`,
		ValidArgsFunction: completeEntrants,
	}}
	for _, game := range games.All() {
		addOptions(c.Command, game)
	}
	seed, flags := addSeed(c.Command), c.Flags()
	flags.IntVar(&c.Games, "games", 10, "the number `N` of games for each pair")
	flags.DurationVar(&c.MoveTime, "move-time", time.Second, "the `TIME` allowed for a move")
	flags.IntVar(&c.Parallel, "parallel", 0, "the number `N` of games at once (default: about one for each core)")
	flags.StringVar(&c.records, "records", "", "keep each game's record in `DIR`")
	addFormats(c.Command, false)
	c.RunE = func(_ *cobra.Command, args []string) error {
		c.Seed = uint64(*seed)
		if err := c.prepare(args); err != nil {
			return err
		}
		warnOfMethodAmong(c.Command, args[1:])
		return c.play()
	}
	return c.Command
}

func completeEntrants(_ *cobra.Command, args []string, _ string) ([]string, cobra.ShellCompDirective) {
	if len(args) == 0 {
		return games.Names(), cobra.ShellCompDirectiveNoFileComp
	}
	return roster.Names(args[0]), cobra.ShellCompDirectiveNoFileComp
}

func (c *tournamentCommand) prepare(args []string) error {
	switch {
	case len(args) < 3 || len(args) > 1+maxEntrants:
		return errEntrants.With(strings.Join(games.Names(), ", "), maxEntrants)
	case c.MoveTime < time.Millisecond || c.MoveTime > time.Hour:
		return errMoveTime
	}
	if err := checkRange("games", c.Games, 1, 1_000_000); err != nil {
		return err
	}
	if err := checkRange("parallel", c.Parallel, 0, maxThreads); err != nil {
		return err
	}
	game := strings.ToLower(args[0])
	if err := c.chooseDeal(game); err != nil {
		return err
	}
	taken := map[string]int{}
	for _, arg := range args[1:] {
		entrant, err := newEntrant(game, arg)
		if err != nil {
			return err
		}
		taken[entrant.Name]++
		if taken[entrant.Name] > 1 {
			entrant.Name += fmt.Sprint("#", taken[entrant.Name])
		}
		c.Entrants = append(c.Entrants, entrant)
	}
	if c.records == "" {
		return nil
	}
	return failed(os.MkdirAll(c.records, 0o755))
}

func (c *tournamentCommand) chooseDeal(name string) error {
	descriptor, err := games.Find(name)
	if err != nil {
		return err
	}
	for _, other := range games.All() {
		for _, option := range chosenOptions(c.Command, other) {
			if !descriptor.HasOption(option.Name) {
				return errOtherGame.With(option.Name, name)
			}
		}
	}
	game, err := deal(c.Command, descriptor, c.Seed)
	if err != nil {
		return err
	}
	c.Deal = descriptor.Dealer(game)
	return nil
}

func newEntrant(game, arg string) (*arena.Entrant, error) {
	name, command, outside := strings.Cut(arg, "=")
	switch {
	case outside && name == "":
		return nil, errNoName.With(board.Excerpt(arg))
	case outside:
		entrant, err := arena.Program(name, command)
		return entrant, failed(err)
	}
	opponent, err := roster.Opponent(game, name)
	return arena.NewEntrant(name, opponent), err
}

// play prints the standings however the tournament ends.
func (c *tournamentCommand) play() error {
	scores := newScoreboard(c.Command, &c.Tournament)
	var stopped error
	ended := make(chan struct{})
	go func() {
		defer close(ended)
		stopped = c.Tournament.Run(c.Context(), func(r arena.Result) error {
			if err := scores.add(r); err != nil {
				return err
			}
			return c.keep(r)
		})
	}()
	select {
	case <-ended:
	case <-c.Context().Done(): // The games may take longer to stop than the program will wait.
	}
	err := scores.print()
	<-ended
	if err != nil {
		return err
	}
	return failed(stopped)
}

// keep writes a game's record, beside any of the same name from an earlier tournament.
func (c *tournamentCommand) keep(r arena.Result) error {
	if c.records == "" {
		return nil
	}
	record := report.TournamentRecord(&c.Tournament, r)
	record.ID, record.Date = save.NewID(), time.Now().Truncate(time.Second)
	name := fmt.Sprintf("%04d-%s-%s", r.Number, fileWord(record.Seats[0].Machine), fileWord(record.Seats[1].Machine))
	err := save.Create(filepath.Join(c.records, name+".txt"), record)
	if errors.Is(err, save.ErrExists) {
		return save.Create(filepath.Join(c.records, name+"-"+record.ID+".txt"), record)
	}
	return err
}

func fileWord(name string) string {
	return strings.Map(func(r rune) rune {
		if r < unicode.MaxLatin1 && (unicode.IsLetter(r) || unicode.IsDigit(r)) {
			return r
		}
		return '_'
	}, board.Excerpt(name))
}
