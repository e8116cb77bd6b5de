package duel

import (
	"strconv"
	"time"

	"github.com/gdamore/tcell/v2"

	"bergerie/ai"
	"bergerie/ai/arena"
	"bergerie/ai/roster"
	"bergerie/board"
	"bergerie/save"
	"bergerie/ui/internal/dialog"
	"bergerie/ui/internal/keys"
	"bergerie/ui/internal/score"
	"bergerie/ui/internal/task"
	"bergerie/ui/internal/text"
	"bergerie/ui/internal/widget"
)

const errTournament board.Reason = "choose two players or more, 1 to 100 games, and 1 to 60000 ms a move"

// tournament is one among built-in players. It goes on while its window is closed.
type tournament struct {
	*arena.Tournament
	job       *task.Job
	standings *arena.Standings
	ranked    []arena.Standing
	games     dialog.List
	window    *dialog.Window
}

func (t *Table) openTournament() {
	if t.tournament == nil {
		t.chooseTournament()
		return
	}
	t.tournament.window = &dialog.Window{Title: "Tournament", Width: 72, Body: t.tournament, Keys: t.tournamentKeys}
	t.Shell.Open(t.tournament.window)
}

func (t *Table) tournamentKeys() []keys.Binding {
	running := t.tournament
	return []keys.Binding{
		{Shown: "Enter", Label: "watch the game"},
		{Keys: "s", Label: "stop", Why: keys.Unless(running.job.Active(), keys.Silent), Do: running.job.Cancel},
		{Keys: "n", Label: "new tournament", Do: running.window.Closing(t.chooseTournament)},
	}
}

func (t *Table) chooseTournament() {
	game := t.Match.Game().Name()
	names := roster.Names(game)
	var fields []dialog.Field
	for _, name := range names {
		fields = append(fields, &dialog.Choice{Name: name, Options: t.Shell.All("plays", "sits out")})
	}
	gameCount, moveTime, seedField := dialog.NewEntry("Games for each pair", "4", ""), dialog.NewEntry("Milliseconds a move", "50", ""), dialog.NewEntry("Seed", "", "a new one")
	t.Shell.Open(dialog.Form("Tournament", append(fields, gameCount, moveTime, seedField), func() error {
		rules, milliseconds := &arena.Tournament{Deal: t.face.Dealer(), Seed: t.Shell.NextSeed()}, 0
		for i, name := range names {
			if name := name; fields[i].(*dialog.Choice).Chosen == 0 {
				rules.Entrants = append(rules.Entrants, arena.BuiltIn(name, func(seed uint64) (ai.Player, error) { return roster.New(game, name, seed) }))
			}
		}
		if err := dialog.FirstError(gameCount.Number(&rules.Games), moveTime.Number(&milliseconds), seedField.Seed(&rules.Seed)); err != nil {
			return err
		}
		if len(rules.Entrants) < 2 || rules.Games < 1 || rules.Games > 100 || milliseconds < 1 || milliseconds > 60000 {
			return errTournament
		}
		rules.MoveTime = time.Duration(milliseconds) * time.Millisecond
		t.startTournament(rules)
		return nil
	}))
}

func (t *Table) startTournament(rules *arena.Tournament) {
	if t.tournament != nil {
		t.tournament.job.Cancel()
	}
	running := &tournament{Tournament: rules, standings: arena.NewStandings(rules)}
	running.job = t.Shell.Runner.Start(func(job *task.Job) func() {
		err := rules.Run(job.Context(), func(r arena.Result) error {
			job.Post(func() { t.enter(running, r) })
			return nil
		})
		return func() { t.Shell.Warn(err) }
	})
	t.tournament = running
	t.openTournament()
}

func (t *Table) enter(running *tournament, r arena.Result) {
	running.standings.Add(r)
	record := score.RecordOf(running.Tournament, r)
	line := text.PadLeft(strconv.Itoa(r.Number), 4) + "  " + text.Pad(pairing(record.Seats, 10), 18) + t.Shell.T(score.Result(record))
	running.games.Rows = append(running.games.Rows, dialog.Row{Text: line, Pick: func() { t.watch(running, record) }})
	running.ranked = nil
}

func (t *Table) watch(running *tournament, record save.Record) {
	running.window.Close()
	t.replay(record)
	t.Match.Resume()
	t.Shell.Say("Press T to go back to the tournament.")
}

func (r *tournament) Height(widget.Canvas) int { return len(r.Entrants) + 12 }

func (r *tournament) Draw(c widget.Canvas) {
	x := c.Print(0, 0, c.T("Game %d of %d, seed %d", r.standings.Played(), r.Total(), r.Seed), c.Theme.Text) + 2
	c.Sub(x, 0, c.Width, 1).Bar(0, r.standings.Played(), r.Total())
	if r.ranked == nil {
		r.ranked = r.standings.Ranked()
	}
	lines := score.StandingLines(&c.Catalogue, r.ranked)
	c.Print(0, 2, lines[0], c.Theme.Title)
	for y, line := range lines[1:] {
		c.Print(0, 3+y, line, c.Theme.Text)
	}
	c.Rule(len(lines)+3, c.T("Games"))
	r.games.Draw(c.Below(len(lines) + 4))
}

func (r *tournament) Key(event *tcell.EventKey) { r.games.Key(event) }
