package gamelist

import (
	"context"
	"sort"
	"strconv"
	"strings"

	"bergerie/ai/tournament"
	"bergerie/save/record"
	"bergerie/ui/internal/bots"
	"bergerie/ui/internal/dialog"
	"bergerie/ui/internal/flow"
	"bergerie/ui/internal/keys"
	"bergerie/ui/internal/shell"
	"bergerie/ui/internal/task"
	"bergerie/ui/internal/text"
	"bergerie/ui/internal/widget"
	"bergerie/ui/internal/wording"
)

// Tournaments is the window of one game's tournament. That goes on while the window is closed.
type Tournaments struct {
	shell      *shell.Shell
	controller *flow.Controller
	bots       *bots.Registry
	window     *dialog.Window
	panel      *widget.Panel
	live       live
	inPlay     *inPlay

	current *tournament.Tournament
	job     *task.Job
	// standings is the event loop's own copy, so that it always agrees with the list of games.
	standings *tournament.Standings
	// ranked is nil when a result has come in since the screen was last drawn.
	ranked []tournament.Standing
	// played is in order of number, as the rows of games are.
	played []playedGame
	games  *dialog.Table
}

type playedGame struct {
	number int
	record record.Record
}

// NewTournaments returns the window, with no tournament yet.
func NewTournaments(s *shell.Shell, controller *flow.Controller, registry *bots.Registry) *Tournaments {
	const maxPanelHeight = 11
	t := &Tournaments{shell: s, controller: controller, bots: registry}
	t.panel = widget.NewPanel(&s.Look, widget.NewText(&s.Look, t.writeBrief))
	t.panel.DisplacesKeys, t.panel.MaxHeight = true, maxPanelHeight
	return t
}

// Open shows the tournament, or asks for one with the setup of the controller's real game.
func (t *Tournaments) Open() {
	if t.current == nil {
		t.choose()
		return
	}
	t.fill() // The language may have changed.
	t.window = t.shell.Dialogs.Open("Tournament", 72, t.games, widget.NewText(&t.shell.Look, t.writeStandings), t.games)
	t.window.Keys = func() []keys.Binding {
		return []keys.Binding{
			{Keys: "Enter", Label: "watch the game"},
			{Keys: "w", Label: "watch live", Disabled: keys.Unless(t.job.Active(), keys.Hidden), Handler: t.window.Closing(t.goLive)},
			{Keys: "s", Label: "stop", Disabled: keys.Unless(t.job.Active(), keys.Hidden), Handler: t.stop},
			{Keys: "n", Label: "new tournament", Handler: t.window.Closing(t.choose)},
		}
	}
}

func (t *Tournaments) stop() {
	t.job.Cancel()
	t.endLive()
}

func (t *Tournaments) start(options tournament.Options) error {
	playing := &inPlay{games: map[int]tournament.Result{}}
	options.OnMove = playing.note
	// With no class and no records, this returns at once.
	current, err := tournament.Prepare(context.Background(), options)
	if err != nil {
		return err
	}
	t.job.Cancel()
	t.current = current
	t.standings = current.Standings()
	t.ranked = nil
	t.played = nil
	t.inPlay = playing
	t.games = t.shell.Dialogs.NewTable()
	t.job = t.shell.Runner.Start(func(job *task.Job) func() {
		defer current.Close()
		err := current.Run(job.Context(), func(result tournament.Result) {
			job.Post(func() { t.add(result) })
		})
		return func() {
			t.endLive()
			t.shell.Warn(err)
		}
	})
	return nil
}

func (t *Tournaments) add(result tournament.Result) {
	t.inPlay.forget(result.Number)
	t.standings.Add(result)
	t.ranked = nil
	game := playedGame{result.Number, result.Record()}
	// Games are played at the same time, and end in any order.
	place := sort.Search(len(t.played), func(i int) bool { return t.played[i].number > game.number })
	t.played = append(t.played, game)
	if place == len(t.played)-1 {
		t.games.AddRow(t.row(game))
		return
	}
	copy(t.played[place+1:], t.played[place:])
	t.played[place] = game
	selected, _ := t.games.GetSelection()
	t.fill()
	// The selection stays on its game, unless it is still at the top.
	if selected > 1 && selected > place {
		t.games.Select(selected+1, 0)
	}
}

func (t *Tournaments) fill() {
	rows := make([]dialog.Row, len(t.played))
	for i, game := range t.played {
		rows[i] = t.row(game)
	}
	t.games.SetCells([][]string{t.shell.All("#", "Players", "Result")}, 3, nil, rows...)
}

func (t *Tournaments) row(game playedGame) dialog.Row {
	cells := []string{strconv.Itoa(game.number), pairing(t.shell, game.record.Seats, 10), wording.ResultOfMatch(t.shell, game.record)}
	return dialog.Row{Cells: cells, Handler: func() { t.watch(game.record) }}
}

func (t *Tournaments) watch(rec record.Record) {
	t.window.Close()
	controller := show(t.shell, rec)
	controller.StartReplay(rec, 0)
	controller.Resume()
	t.shell.Say("Press T to go back to the tournament.")
}

func (t *Tournaments) rankedRows() []tournament.Standing {
	if t.ranked == nil {
		t.ranked = t.standings.Ranked()
	}
	return t.ranked
}

func (t *Tournaments) writeStandings(w *widget.Writer) {
	w.Print(w.T("Game %d of %d, tournament no. %d", t.standings.Played(), t.current.Total(), t.current.Seed)+"  ", widget.Plain)
	w.Bar(t.standings.Played(), t.current.Total())
	lines := text.Columns(wording.StandingRows(w, t.rankedRows()), 2)
	w.Line(lines[0], w.Theme.Title)
	for _, line := range lines[1:] {
		w.Line(line, widget.Plain)
	}
	if note := wording.UnknownMarginNote(w, t.rankedRows()); note != "" {
		w.Paragraph(note, widget.Plain)
	}
	// A verdict waits for the end: one that was tried after each game would be wrong far more often than one time in twenty.
	if t.standings.Played() == t.current.Total() || !t.job.Active() {
		for _, comparison := range t.standings.Comparisons(t.current.Gauntlet) {
			w.Paragraph(strings.Join(wording.Comparison(w, comparison), " "), widget.Plain)
		}
	}
	w.Line("", widget.Plain)
}
