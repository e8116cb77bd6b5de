package duel

import (
	"strconv"

	"bergerie/board"
	"bergerie/save"
	"bergerie/ui/internal/dialog"
	"bergerie/ui/internal/flow"
	"bergerie/ui/internal/keys"
	"bergerie/ui/internal/lang"
	"bergerie/ui/internal/shell"
)

const errPly board.Reason = "%q is not a ply of this game: type a number from 0 to %d"

// Replay shows a record in its game's tab. The game on that table waits behind it.
func Replay(s *shell.Shell, record save.Record) { tableOf(s, record).replay(record) }

func tableOf(s *shell.Shell, record save.Record) *Table {
	return s.Show(record.Game.Name()).(interface{ table() *Table }).table()
}

func (t *Table) table() *Table { return t }

func (t *Table) replay(record save.Record) {
	if !t.Match.IsReplay() {
		t.live = t.Match
	}
	t.show(flow.NewReplay(&t.host, record))
}

func (t *Table) leaveReplay() {
	t.show(t.live)
	if t.live = nil; !t.Match.Unattended() {
		t.Match.Resume()
		t.face.Changed() // the view may still be holding the machine back
	}
}

func (t *Table) whyNotLive() lang.Text {
	return keys.Unless(!t.Match.IsReplay(), "This is a replay: Enter plays on from here, Esc goes back to the game.")
}

func (t *Table) replayKeys() []keys.Binding {
	m, why := t.Match, keys.Unless(t.Match.IsReplay(), keys.Silent)
	return []keys.Binding{
		{
			Keys: "Left Right", Shown: "← →", Label: "step", Help: "replay: one move back, one move on", Why: why,
			Each: func(index int) { m.Seek(len(m.Played()) + 2*index - 1) },
		},
		{Keys: ":", Label: "go to", Help: "replay: go to a move", Why: why, Do: t.askPly},
		{
			Keys: "Home End", Shown: "Home End", Label: "first, last", Help: "replay: the first position, the last", Why: why,
			Each: func(index int) { m.Seek(index * len(m.Whole().Moves)) },
		},
		{Keys: "Enter", Label: "play on from here", Help: "replay: take over from this position, as a new game", Why: why, Do: t.takeOver},
		{Keys: "Esc", Label: "back to the game", Help: "replay: go back to the game", Why: why, Do: t.leaveReplay},
	}
}

func (t *Table) playReplay() {
	if len(t.Match.Ahead()) == 0 {
		t.Match.Seek(0)
	}
	t.Match.Resume()
}

func (t *Table) askPly() {
	m := t.Match
	m.Pause()
	t.Shell.Open(dialog.Prompt("Go to ply:", "", "its number, counting both sides' moves", func(answer string) {
		ply, err := strconv.Atoi(answer)
		if last := len(m.Whole().Moves); err != nil || ply < 0 || ply > last {
			t.Shell.Warn(errPly.With(board.Excerpt(answer), last))
			return
		}
		m.Seek(ply)
	}))
}

func (t *Table) takeOver() {
	if t.Match.State().Outcome().Over {
		t.Shell.Say("The game ends here: step back to play on.")
		return
	}
	t.PlayOn(t.Match.Record(), t.Match.State().Turn())
}

// PlayOn starts a new game from the end of a record, where it is a side's turn.
// If no human was playing, one takes that side.
func (t *Table) PlayOn(from save.Record, turn board.Side) {
	if !from.Seats[0].IsHuman() && !from.Seats[1].IsHuman() {
		from.Seats[turn].Machine = ""
	}
	record := t.NewRecord(from.Game, withKnownMachines(from))
	// A position that was handed over is no win of one's own.
	record.Moves, record.Comments, record.Assisted = from.Moves, from.Comments, len(from.Moves) > 0
	t.Start(record)
	t.keep()
}
