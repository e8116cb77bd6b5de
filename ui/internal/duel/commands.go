package duel

import (
	"bergerie/ui/internal/dialog"
	"bergerie/ui/internal/keys"
	"bergerie/ui/internal/lang"
)

// WhyNoHuman says why no human can move in this game, or nothing. It stays
// empty during a machine's answer, so that the panel of keys does not flicker.
func (t *Table) WhyNoHuman() lang.Text {
	return keys.First(
		t.whyNotLive(),
		keys.Unless(!t.Match.Over(), "The game is over: R for a rematch, n for a new game."),
		keys.Unless(!t.Match.Unattended(), "The machine plays both sides: press t to take one."),
	)
}

// GameKeys returns the bindings that act on the game as a whole, with the game's own for coaching.
func (t *Table) GameKeys(coaching ...keys.Binding) []keys.Binding {
	m := t.Match
	players := lang.Text("players")
	if t.onlyHumans() && m.Paused() && len(m.Played()) == 0 {
		players = "play against the machine"
	}
	playing := []keys.Binding{
		{Keys: "R", Label: "rematch", Help: "rematch, with the same players", Why: keys.Unless(m.Over(), "The game is not over yet."), Do: t.rematch},
		{Keys: "t", Label: players, Help: "players: human or machine, name and level", Do: t.openPlayers},
		{Keys: "n", Label: "new game", Help: "new game", Do: t.confirmNewGame},
		{Keys: "c", Label: "swap sides", Help: "change sides, at any moment", Do: t.changeSides},
		{Keys: "e", Label: "undo", Help: "undo", Why: keys.Unless(m.CanUndo(), "There is no move to undo."), Do: t.confirmUndo},
		{Keys: "r", Label: "redo", Help: "redo", Why: keys.Unless(len(m.Ahead()) > 0, "There is no move to redo."), Do: m.Redo},
	}
	for i := range playing {
		playing[i].Why = keys.First(t.whyNotLive(), playing[i].Why)
	}
	// Undo and redo come and go, so they stand last, where they push nothing along.
	playing, undoing := playing[:len(playing)-2], playing[len(playing)-2:]
	tournament := []keys.Binding{{Keys: "T", Help: "tournament of built-in players", Do: t.openTournament}}
	return keys.Join(t.replayKeys(), t.machineKeys(), playing, coaching, t.fileKeys(), undoing, tournament)
}

func (t *Table) machineKeys() []keys.Binding {
	m := t.Match
	running := m.Unattended() && !m.Over() || m.IsReplay()
	pause := keys.Binding{
		Keys: "Space", Label: "pause", Help: "pause or go on; tell a thinking machine to move now",
		Why: keys.Unless(!m.Over() && !m.HumansTurn(), keys.Silent), Do: m.Pause,
	}
	switch {
	case m.IsReplay() && m.Paused():
		pause.Label, pause.Do, pause.Why = "play", t.playReplay, ""
	case m.Paused():
		pause.Label, pause.Do = "go on", m.Resume
	case t.thinksAtLength():
		pause.Label, pause.Do = "move now", m.MoveNow
	case !running:
		pause.Label, pause.Do = "", m.MoveNow
	}
	return []keys.Binding{pause, keys.Pace(keys.Unless(running, "The speed is for replays, and for when the machine plays itself."), m.Pace.Change)}
}

// thinksAtLength reports whether the machine is at work that shows progress.
func (t *Table) thinksAtLength() bool {
	progress, thinking := t.Match.Thinking()
	return thinking && progress.Done > 0
}

func (t *Table) onlyHumans() bool {
	seats := t.Match.Seats()
	return seats[0].IsHuman() && seats[1].IsHuman()
}

func (t *Table) changeSides() {
	t.Match.ChangeSides()
	if t.onlyHumans() {
		t.Shell.Say("Sides changed. To play against the machine, press t.")
	} else {
		t.Shell.Say("Sides changed.")
	}
}

func (t *Table) confirmUndo() {
	t.Hide()
	t.Shell.Open(dialog.Confirm("Undo", t.Shell.T("Take back the last move?"), t.Match.Undo))
}

func (t *Table) confirmNewGame() {
	t.Shell.Open(dialog.Confirm("New game", t.Shell.T("Leave this game and start a new one?"), t.face.NewGame))
}

func (t *Table) rematch() { t.Deal(t.face.Dealer(), t.Match.Seats()) }
