package duel

import (
	"time"

	"bergerie/board"
	"bergerie/save"
	"bergerie/ui/internal/flow"
	"bergerie/ui/internal/task"
)

const errNotKept board.Reason = "the game goes on unsaved: %v"

// keeping is the automatic saving of the game on the table.
type keeping struct {
	// keeper is nil for a game that is not worth keeping, such as a puzzle.
	keeper *save.Keeper
	// finished is true while a game that was over when it was loaded stays over:
	// it was not played here, so it earns no score.
	finished bool
	written  chan struct{} // closed when the latest write is done
	failing  bool
}

func (t *Table) keep() { t.keepMatch(t.Match) }

// keepMatch saves the game away from the event loop. It first waits for the write
// before, so that the disk is never more than one move behind the screen.
func (t *Table) keepMatch(m *flow.Match) {
	k := &t.keeping
	if k.finished = k.finished && (m.Over() || m.IsReplay()); k.keeper == nil || k.finished || m.IsReplay() {
		return
	}
	if len(m.Played()) == 1 && !m.CanUndo() && !m.Over() && k.written == nil {
		return // the machine's opening alone is no game to offer at the next start
	}
	t.flush()
	keeper, record, written := k.keeper, t.snapshot(m), make(chan struct{})
	k.written = written
	t.Shell.Runner.Start(func(*task.Job) func() {
		defer close(written)
		err := keeper.Keep(record)
		return func() {
			// Once is enough to say it, and again when a score is at stake.
			if err != nil && (!k.failing || record.Outcome.Over) {
				t.Shell.Warn(errNotKept.With(err))
			}
			k.failing = err != nil
		}
	})
}

// Assist marks the game as played with help, on the disk too. Help with a replay
// of the game in progress is help with that game.
func (t *Table) Assist() {
	match := t.Match
	if match.IsReplay() && match.Whole().ID == t.live.Record().ID {
		match = t.live
	}
	before := match.Record().Assisted
	if match.Assist(); match.Record().Assisted != before {
		t.keepMatch(match)
	}
}

// flush waits until the disk has the latest move.
func (t *Table) flush() {
	if t.keeping.written != nil {
		<-t.keeping.written
	}
}

// Snapshot returns the game as it stands, sharing no memory with the match.
func (t *Table) Snapshot() save.Record { return t.snapshot(t.Match) }

func (t *Table) snapshot(m *flow.Match) save.Record {
	record := m.Whole()
	record.Moves = append([]string(nil), record.Moves...)
	record.Comments = append([]save.Comment(nil), record.Comments...)
	if !m.IsReplay() && !t.keeping.finished {
		record.Date = time.Now().Truncate(time.Second)
	}
	return record
}
