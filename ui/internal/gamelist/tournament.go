package gamelist

import (
	"sort"
	"strconv"
	"time"

	"github.com/rivo/tview"

	"bergerie/ai/arena"
	"bergerie/ai/roster"
	"bergerie/board"
	"bergerie/board/games"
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
	"bergerie/ui/report"
)

const errTournament board.Message = "choose two players or more, 1 to 100 games, and 1 to 60000 ms a move"

// Tournaments is the window of one game's tournament. That goes on while the window is closed.
type Tournaments struct {
	shell      *shell.Shell
	controller *flow.Controller
	bots       *bots.Registry
	window     *dialog.Window
	panel      *widget.Panel
	live       live
	inPlay     *inPlay

	rules     *arena.Tournament
	job       *task.Job
	standings *arena.Standings
	// ranked is nil when a result has come in since the last picture.
	ranked []arena.Standing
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
	if t.rules == nil {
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

func (t *Tournaments) choose() {
	dialogs := &t.shell.Dialogs
	game, _ := t.controller.Setup()
	names := append(roster.Names(game.Name()), t.bots.Names()...)
	var fields []dialog.Field
	for _, name := range names {
		fields = append(fields, dialogs.NewCheckbox(wording.MachineName(t.shell, name)))
	}
	newBot := NewBotEntry(dialogs)
	gameCount := dialogs.NewEntry("Games for each pair", "4", "")
	moveTime := dialogs.NewEntry("Milliseconds a move", "", "50, or 1000 with a bot")
	seed := dialogs.NewEntry("Seed", "", "a new one")
	dialogs.Form("Tournament", append(fields, newBot, gameCount, moveTime, seed), func() error {
		rules := &arena.Tournament{Deal: games.Of(game).Dealer(game), Seed: t.shell.NextSeed()}
		for i, name := range names {
			if fields[i].(*tview.Checkbox).IsChecked() {
				rules.Entrants = append(rules.Entrants, t.entrant(game.Name(), name))
			}
		}
		if err := t.enterBot(rules, game.Name(), newBot.Value()); err != nil {
			return err
		}
		if err := dialog.FirstError(gameCount.Number(&rules.Games), seed.Seed(&rules.Seed)); err != nil {
			return err
		}
		milliseconds := defaultMilliseconds(rules.Entrants)
		if err := moveTime.Number(&milliseconds); err != nil && moveTime.Value() != "" {
			return err
		}
		if len(rules.Entrants) < 2 || rules.Games < 1 || rules.Games > 100 || milliseconds < 1 || milliseconds > 60000 {
			return errTournament
		}
		rules.MoveTime = time.Duration(milliseconds) * time.Millisecond
		t.start(rules)
		t.goLive()
		return nil
	})
}

// defaultMilliseconds is short for built-in players, who heed it, and the command's default for bots, which may not.
func defaultMilliseconds(entrants []*arena.Entrant) int {
	for _, entrant := range entrants {
		if len(entrant.Command()) > 0 {
			return int(bots.DefaultMoveTime / time.Millisecond)
		}
	}
	return 50
}

// NewBotEntry returns the field in which an outside bot is entered.
func NewBotEntry(dialogs *dialog.Stack) *dialog.Entry {
	return dialogs.NewEntry("Outside bot", "", "NAME=COMMAND; has your rights")
}

func (t *Tournaments) entrant(game, name string) *arena.Entrant {
	if bot := t.bots.Find(name); bot != nil {
		return bot
	}
	opponent, _ := roster.Opponent(game, name) // The name is the roster's own.
	return arena.NewEntrant(name, opponent)
}

// enterBot adds the bot that a field describes, if any, in place of an entrant of its name.
func (t *Tournaments) enterBot(rules *arena.Tournament, game, text string) error {
	if text == "" {
		return nil
	}
	bot, err := bots.Parse(game, text)
	if err != nil {
		return err
	}
	t.bots.Add(bot)
	for i, other := range rules.Entrants {
		if other.Name == bot.Name {
			rules.Entrants[i] = bot
			return nil
		}
	}
	rules.Entrants = append(rules.Entrants, bot)
	return nil
}

func (t *Tournaments) start(rules *arena.Tournament) {
	t.job.Cancel()
	t.rules = rules
	t.standings = arena.NewStandings(rules)
	t.ranked = nil
	t.played = nil
	t.inPlay = &inPlay{games: map[int]arena.Result{}}
	rules.Moved = t.inPlay.note
	t.games = t.shell.Dialogs.NewTable()
	t.job = t.shell.Runner.Start(func(job *task.Job) func() {
		err := rules.Run(job.Context(), func(result arena.Result) error {
			job.Post(func() { t.add(result) })
			return nil
		})
		return func() {
			t.endLive()
			t.shell.Warn(err)
		}
	})
}

func (t *Tournaments) add(result arena.Result) {
	t.inPlay.forget(result.Number)
	t.standings.Add(result)
	t.ranked = nil
	game := playedGame{result.Number, report.TournamentRecord(t.rules, result)}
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

func (t *Tournaments) rankedRows() []arena.Standing {
	if t.ranked == nil {
		t.ranked = t.standings.Ranked()
	}
	return t.ranked
}

func (t *Tournaments) writeStandings(w *widget.Writer) {
	w.Print(w.T("Game %d of %d, seed %d", t.standings.Played(), t.rules.Total(), t.rules.Seed)+"  ", widget.Plain)
	w.Bar(t.standings.Played(), t.rules.Total())
	lines := text.Columns(wording.StandingRows(w, t.rankedRows()), 2)
	w.Line(lines[0], w.Theme.Title)
	for _, line := range append(lines[1:], "") {
		w.Line(line, widget.Plain)
	}
}
