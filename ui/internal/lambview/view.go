// Package lambview is wolf and lamb on the screen. The view draws the board and gives hints. Each
// other thing that it does, such as a lesson or a review, is a mode with a file of its own.
package lambview

import (
	"bergerie/ai/coach"
	"bergerie/ai/roster"
	"bergerie/board"
	"bergerie/board/games"
	"bergerie/board/lamb"
	"bergerie/ui/internal/duelview"
	"bergerie/ui/internal/flow"
	"bergerie/ui/internal/keys"
	"bergerie/ui/internal/shell"
	"bergerie/ui/internal/widget"
)

// prompts tells each side how to move, with the board as it starts and turned round.
var prompts = map[bool][2]board.Message{
	false: {
		"Get the lamb to the top row: two arrows make a step (↑ then →), or click.",
		"Trap the lamb: ← → pick a wolf; ↓ then ← or → moves it. Or click.",
	},
	true: {
		"Get the lamb to the far row: two arrows make a step (↓ then →), or click.",
		"Trap the lamb: ← → pick a wolf; ↑ then ← or → moves it. Or click.",
	},
}

var defaultSize = board.Size{Width: 8, Height: 8}

var aims = [2]board.Message{"the lamb: slip past the wolves to the top", "the wolves: keep a line and trap the lamb"}

type view struct {
	*duelview.View
	selection *duelview.Selection
	hinter    *duelview.Hinter
	position  lamb.Position
	// usersTurn is the position with the user's side to move, for a move entered while the machine thinks.
	usersTurn lamb.Position
	// isOnLamb is true once b has brought the lamb into view.
	isOnLamb, isTurned bool

	coach         *coach.Coach
	analysis      analysis
	analysisPanel *widget.Panel
	warning       warning
	modes         []mode
	placing       *placing
}

// Tab returns the game's tab. Unless flags have chosen a game, it opens on the placing of the lamb.
func Tab(descriptor *games.Descriptor, start duelview.Start) shell.Tab {
	return shell.Tab{
		Name: descriptor.Name, Title: descriptor.Title, Rules: descriptor.Rules, ScreenHelp: screenHelp,
		Open: func(s *shell.Shell) shell.View { return newView(s, descriptor, start) },
	}
}

func newView(s *shell.Shell, descriptor *games.Descriptor, start duelview.Start) *view {
	v := &view{coach: coach.New()}
	s.AtExit(func() error {
		v.coach.Close()
		return nil
	})
	v.View = duelview.New(s, start, duelview.Config{
		Descriptor: descriptor, Legend: legend, Prompt: v.prompt, Grid: v.grid, Click: v.click, Changed: v.changed, NewGame: v.newGame,
		FirstOpponent: roster.LevelName(1), Aims: aims, Machines: machines, Offers: []keys.Binding{{Keys: "u", Label: "review"}},
		MoveMark: v.moveMark, WriteInfo: v.writeMethod, FrenchName: "loup",
	})
	v.selection = duelview.NewSelection(v.View, v)
	v.selection.Walk = v.walk
	v.hinter = duelview.NewHinter(v.selection, v.newAdviser)
	v.analysisPanel = v.newPanel(v.writeAnalysis)
	v.warning.v = v
	v.placing = &placing{newBaseMode(v)}
	v.addMode(v.placing)
	for _, create := range modeMakers {
		v.addMode(create(v))
	}
	defer v.warning.recall()
	if start.Game != nil {
		v.Begin(start, "")
		return v
	}
	setup, last := lamb.DefaultSetup(defaultSize), v.Remembered()
	if last.Game != nil {
		setup = setupOf(last.Game)
	}
	s.Warn(v.startGame(setup, last.Seats))
	return v
}

func (v *view) newPanel(write func(*widget.Writer)) *widget.Panel {
	return widget.NewPanel(&v.Shell.Look, widget.NewText(&v.Shell.Look, write))
}

func (v *view) addMode(m mode) {
	v.modes = append(v.modes, m)
	v.AddMode(m)
}

func (v *view) changed() {
	v.position = v.Flow.State().(*lamb.State).Position()
	v.usersTurn = withTurn(v.position, v.Flow.UserSide())
	keepsHint := v.hinter.Refresh()
	v.refreshAnalysis()
	v.warning.changed()
	if !keepsHint && !v.selection.Refresh() {
		v.follow()
	}
}

// earlierMove returns the move that was played some plies ago.
func (v *view) earlierMove(plies int) (lamb.Move, bool) {
	played := v.Flow.Record().Moves
	if len(played) < plies {
		return lamb.Move{}, false
	}
	move, err := lamb.ParseMove(played[len(played)-plies])
	return move, err == nil
}

func (v *view) prompt() board.Message {
	if !v.Flow.Record().Seats[lamb.Lamb].IsHuman() && v.placing.refusal() == "" {
		if v.isTurned {
			return "← → pick a wolf; ↑ then ← or → moves it. w starts the lamb elsewhere."
		}
		return "← → pick a wolf; ↓ then ← or → moves it. w starts the lamb elsewhere."
	}
	return prompts[v.isTurned][v.position.Turn()]
}

func (v *view) Status() string {
	switch {
	case v.placing.IsActive() || v.LinkStatus() != "":
	case v.warning.status() != "":
		return v.warning.status()
	case v.hinter.Status() != "":
		return v.hinter.Status()
	case v.analysisStatus() != "" && !v.Flow.IsAutoplaying():
		return v.analysisStatus()
	}
	return v.View.Status()
}

// keypad holds the steps of 7, 9, 1 and 3.
var keypad = [4]board.Cell{{X: -1, Y: -1}, {X: 1, Y: -1}, {X: -1, Y: 1}, {X: 1, Y: 1}}

func (v *view) Keys() []keys.Binding {
	// On AZERTY the top row gives è ç & ". With NumLock off the keypad gives Home, PgUp, End and PgDn.
	step := keys.Binding{
		Keys: "7 9 1 3", Aliases: `è ç & " Home PgUp End PgDn`,
		Description: "step the selected piece diagonally, as on a keypad", Group: keys.Play,
		Disabled: v.Flow.Refusal(flow.Move), IndexHandler: func(index int) { v.selection.Step(keypad[index]) },
	}
	if _, hidesRows := v.Board().Scrolls(); hidesRows {
		// Two of those keys then scroll by a page.
		step.Aliases = `è ç & " Home 9 End`
	}
	moving := keys.Join([]keys.Binding{v.placing.askKey()}, v.selection.Keys(), []keys.Binding{step, v.routineKey()}, v.viewKeys())
	return append([]keys.Binding{v.warning.skipKey()}, v.KeysWith(moving, v.coachKeys())...)
}

// Paste implements shell.Paster.
func (v *view) Paste(text string) error {
	if v.placing.IsActive() {
		return v.placing.paste(text)
	}
	return v.selection.Play(text)
}

func (v *view) click(cell board.Cell) {
	if v.placing.IsActive() {
		v.Shell.Warn(v.placing.beginOn(cell))
	} else {
		v.selection.Press(v.aimedAt(cell))
	}
}
