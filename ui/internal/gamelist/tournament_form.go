package gamelist

import (
	"time"

	"github.com/rivo/tview"

	"bergerie/ai/arena"
	"bergerie/ai/roster"
	"bergerie/ai/tournament"
	"bergerie/board"
	"bergerie/board/games"
	"bergerie/ui/internal/dialog"
	"bergerie/ui/internal/wording"
)

const errTournament board.Message = "choose two players or more, 1 to 100 games, and 1 to 60000 ms a move"

// builtInMoveTime is short because built-in players heed their limit. A bot may not, and gets the usual second.
const builtInMoveTime = 50 * time.Millisecond

// NewBotEntry returns the field in which an outside bot is entered.
func NewBotEntry(dialogs *dialog.Stack) *dialog.Entry {
	return dialogs.NewEntry("Outside bot", "", "NAME=COMMAND; has your rights")
}

// tournamentForm holds the fields that describe a new tournament.
type tournamentForm struct {
	game board.Game
	// names lists the built-in players and then the known bots, each of which has one of the boxes.
	names                         []string
	boxes                         []*tview.Checkbox
	newBot, games, moveTime, seed *dialog.Entry
}

// choose asks for a new tournament, with the setup of the controller's real game.
func (t *Tournaments) choose() {
	dialogs := &t.shell.Dialogs
	game, _ := t.controller.Setup()
	form := &tournamentForm{
		game:     game,
		names:    append(roster.Names(game.Name()), t.bots.Names()...),
		newBot:   NewBotEntry(dialogs),
		games:    dialogs.NewEntry("Games for each pair", "4", ""),
		moveTime: dialogs.NewEntry("Milliseconds a move", "", "50, or 1000 with a bot"),
		seed:     dialogs.NewEntry("Tournament no.", "", "a new one"),
	}
	var fields []dialog.Field
	for _, name := range form.names {
		box := dialogs.NewCheckbox(wording.ScreenName(t.shell, name))
		form.boxes = append(form.boxes, box)
		fields = append(fields, box)
	}
	dialogs.Form("Tournament", append(fields, form.newBot, form.games, form.moveTime, form.seed), func() error {
		options, err := t.readForm(form)
		if err != nil {
			return err
		}
		if err := t.start(options); err != nil {
			return err
		}
		t.goLive()
		return nil
	})
}

func (t *Tournaments) readForm(form *tournamentForm) (tournament.Options, error) {
	options := tournament.Options{Deal: games.Of(form.game).Dealer(form.game), Seed: t.shell.NextSeed()}
	names, err := t.chosenNames(form)
	if err != nil {
		return options, err
	}
	milliseconds := int(builtInMoveTime.Milliseconds())
	for _, name := range names {
		if bot := t.bots.Find(name); bot != nil {
			options.Entrants = append(options.Entrants, bot)
			milliseconds = int(arena.DefaultMoveTime.Milliseconds())
		} else {
			options.Players = append(options.Players, name)
		}
	}
	if err := dialog.FirstError(form.games.Number(&options.Games), form.seed.Seed(&options.Seed)); err != nil {
		return options, err
	}
	if err := form.moveTime.Number(&milliseconds); err != nil && form.moveTime.Value() != "" {
		return options, err
	}
	if len(names) < 2 || options.Games < 1 || options.Games > 100 || milliseconds < 1 || milliseconds > 60000 {
		return options, errTournament
	}
	options.Limits = arena.Limits{MoveTime: time.Duration(milliseconds) * time.Millisecond, ReadyTime: arena.DefaultReadyTime}
	return options, nil
}

// chosenNames returns the players that are checked, and enters the form's new bot in place of any of its name.
func (t *Tournaments) chosenNames(form *tournamentForm) ([]string, error) {
	var names []string
	for i, box := range form.boxes {
		if box.IsChecked() {
			names = append(names, form.names[i])
		}
	}
	if form.newBot.Value() == "" {
		return names, nil
	}
	bot, err := t.bots.Enter(form.game.Name(), form.newBot.Value())
	if err != nil {
		return nil, err
	}
	if dialog.IndexOf(names, bot.Name) < 0 {
		names = append(names, bot.Name)
	}
	return names, nil
}
