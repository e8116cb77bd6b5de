package duelview

import (
	"time"

	"bergerie/board"
	"bergerie/ui/internal/flow"
	"bergerie/ui/internal/gamelist"
	"bergerie/ui/internal/keys"
)

// KeysWith returns the shared bindings, among a game's own for moving and for coaching.
func (v *View) KeysWith(moving, coaching []keys.Binding) []keys.Binding {
	c := v.Flow
	// In an exercise, Esc leaves before it drops a selection.
	leave := keys.Binding{
		Keys: "Esc", Label: "back to the game", Description: "leave a replay, a puzzle or a lesson, and go back to the game",
		Group:    keys.Game,
		Disabled: keys.Unless(c.Refusal(flow.Leave) == "", keys.Hidden), Handler: v.leave,
	}
	undo := keys.Binding{Keys: "e", Label: "undo", Description: "undo", Disabled: c.Refusal(flow.Undo), Handler: v.confirmUndo}
	redo := keys.Binding{Keys: "r", Label: "redo", Description: "redo", Disabled: c.Refusal(flow.Redo), Handler: c.Redo}
	resign := keys.Binding{Keys: "X", Description: "resign", Disabled: c.Refusal(flow.Resign), Handler: v.confirmResignation}
	if c.IsRemoteInFront() {
		undo.Label, undo.Description, resign.Label = "ask to undo", "ask to undo", "resign"
	}
	undoing := keys.Grouped(keys.Game, undo, redo, resign)
	return keys.Join(
		v.answerKeys(), keysOf(v.modes...), []keys.Binding{leave, v.exchangeKey()}, moving, v.steppingKeys(), keysOf(Replay{v}),
		v.machineKeys(), keys.Grouped(keys.Coach, coaching...), v.gameKeys(), undoing, v.saveAnswers(), v.fileKeys(),
	)
}

// TypeKey returns the binding that asks for a move in notation.
func (v *View) TypeKey(disabled board.Message, play func(text string) error) keys.Binding {
	// The link may drop as a move is begun, whose letters must not then act as keys.
	if v.Flow.IsRemoteInFront() && v.Flow.Mode() == flow.Playing {
		disabled = ""
	}
	ask := func() {
		v.Shell.Dialogs.Prompt("Move:", "", v.config.Descriptor.Example, func(text string) { v.Shell.Warn(play(text)) })
	}
	return keys.Binding{
		Keys: ":", Description: "type a move, then Enter", Group: keys.Play, Disabled: disabled, Handler: ask,
	}
}

func (v *View) gameKeys() []keys.Binding {
	c := v.Flow
	newGame := keys.Binding{
		Keys: "n", Label: "new game", Description: "new game, on another board if you wish", Disabled: c.Refusal(flow.NewGame),
		IsMinor: c.Refusal(flow.Redo) == "", Handler: v.confirmNewGame,
	}
	players := keys.Binding{
		Keys: "t", Label: "players", Description: "players: your side, and a level or a friend", Disabled: c.Refusal(flow.ChangePlayers),
		IsMinor: !v.wantsOpponent() && c.Mode() != flow.Placing, Handler: v.openPlayers,
	}
	if !c.Mode().IsRealGame() {
		newGame.Label = ""
	}
	if v.wantsOpponent() {
		players.Label = "play the machine"
	}
	swap := keys.Binding{
		Keys: "c", Description: "change sides, at any moment", Disabled: c.Refusal(flow.ChangePlayers),
		Handler: v.changeSides,
	}
	return append(keys.Grouped(keys.Game, newGame, players, swap, v.linkKey()), v.againKeys()...)
}

func (v *View) machineKeys() []keys.Binding {
	c := v.Flow
	isWaiting := c.Mode() == flow.Placing || c.Mode() == flow.Seating || c.Record().Outcome.Over || c.IsHumansTurn()
	isRunning := c.Mode() == flow.Replay || c.IsUnattended() && !isWaiting
	canHurry := !isWaiting && !c.IsRemoteInFront()
	pause := keys.Binding{
		Keys: "Space", Label: "pause", Description: "pause or go on, with the clock; tell a thinking machine to move now", Group: keys.Play,
		Disabled: keys.Unless(isRunning || canHurry || c.IsClockRunning() && c.CanPause() || c.IsPaused(), keys.Hidden), Handler: c.Pause,
	}
	switch {
	case c.Mode() == flow.Replay && c.IsPaused():
		pause.Label, pause.Handler = "play", c.Resume
	case c.IsPaused():
		pause.Label, pause.Handler = "go on", c.Resume
	case c.Progress().Done > 0:
		pause.Label, pause.Handler = "move now", c.MoveNow
	case !isRunning && !c.CanPause():
		pause.Label, pause.Handler = "", c.MoveNow
	}
	return []keys.Binding{
		pause, keys.Speed(keys.Unless(isRunning, "The speed is for replays, and for when the machine plays itself."), c.Pace.Change),
	}
}

func (v *View) fileKeys() []keys.Binding {
	s, c := v.Shell, v.Flow
	return keys.Grouped(keys.Files,
		keys.Binding{Keys: "s", Description: "save under a name", Disabled: c.Refusal(flow.Save), Handler: v.askName},
		keys.Binding{
			Keys: "l", Description: "load a saved or an unfinished game",
			Handler: func() { gamelist.OpenSaves(s, false) },
		},
		keys.Binding{
			Keys: "v", Description: "replay this game; before a move or in a replay, a saved one", Handler: v.replay,
		},
		keys.Binding{Keys: "a", Description: "score archive", Handler: func() { gamelist.OpenScores(s) }},
		keys.Binding{Keys: "T", Description: "tournament of built-in players and bots", Handler: v.tournaments.Open},
	)
}

func (v *View) changeSides() {
	v.Flow.ChangeSides()
	switch {
	case v.Flow.Mode() == flow.Over:
		v.Shell.Say("Sides changed for the next game: R starts it.")
	case v.hasOnlyHumans():
		v.Shell.Say("Sides changed. To play against the machine, press t.")
	default:
		v.Shell.Say("Sides changed.")
	}
}

func (v *View) hasOnlyHumans() bool {
	seats := v.Flow.Record().Seats
	return seats[0].IsHuman() && seats[1].IsHuman()
}

func (v *View) confirmUndo() {
	if v.Flow.IsRemoteInFront() {
		v.Flow.Undo()
		return
	}
	// The dialog itself stops a clock.
	if v.Flow.IsUnattended() {
		v.Flow.Pause()
	}
	question := board.Message("Take back the last move?")
	if v.Flow.Record().Outcome.Why == board.Resignation {
		question = "Take back the resignation?"
	}
	if v.Flow.Record().Outcome.Why == board.OutOfTime {
		question = "Go on, with the time that this move began with?"
	}
	text := v.Shell.T(question)
	if v.Flow.HasJustEnded() {
		text += "\n" + v.Shell.T("The result stays in the scores.")
	}
	v.Shell.Dialogs.Confirm("Undo", text, v.Flow.Undo)
}

func (v *View) confirmNewGame() {
	v.Shell.Dialogs.Confirm("New game", v.Shell.T("Leave this game and start a new one?"), v.config.NewGame)
}

func (v *View) askName() {
	offered := v.Shell.Name(v.config.Descriptor.Name, v.config.FrenchName) + time.Now().Format("-0102-15h04")
	store := v.Shell.Store
	v.Shell.AskToSave(offered, store.CheckSaveName, func(name string, replace bool) (func() error, func()) {
		record := v.Flow.Snapshot()
		v.isSaveAnswered = v.isSaveAnswered || v.Flow.HasJustEnded()
		write := func() error { return store.Save(name, record, replace) }
		return write, func() {
			if record.Outcome.Over {
				v.savedAs = name
			}
		}
	})
}
