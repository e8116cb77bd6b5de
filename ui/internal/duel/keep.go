package duel

import (
	"time"

	"bergerie/board"
	"bergerie/save"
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

// keep saves the game away from the event loop. It first waits for the write
// before, so that the disk is never more than one move behind the screen.
func (t *Table) keep() {
	k := &t.keeping
	if k.finished = k.finished && (t.Match.Over() || t.Match.IsReplay()); k.keeper == nil || k.finished || t.Match.IsReplay() {
		return
	}
	if len(t.Match.Played()) == 1 && !t.Match.CanUndo() && !t.Match.Over() && k.written == nil {
		return // the machine's opening alone is no game to offer at the next start
	}
	t.flush()
	keeper, record, written := k.keeper, t.Snapshot(), make(chan struct{})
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

// Assist marks the game as played with help, on the disk too.
func (t *Table) Assist() {
	before := t.Match.Record().Assisted
	if t.Match.Assist(); t.Match.Record().Assisted != before {
		t.keep()
	}
}

// flush waits until the disk has the latest move.
func (t *Table) flush() {
	if t.keeping.written != nil {
		<-t.keeping.written
	}
}

// Snapshot returns the game as it stands, sharing no memory with the match.
func (t *Table) Snapshot() save.Record {
	record := t.Match.Whole()
	record.Moves = append([]string(nil), record.Moves...)
	record.Comments = append([]save.Comment(nil), record.Comments...)
	if !t.Match.IsReplay() && !t.keeping.finished {
		record.Date = time.Now().Truncate(time.Second)
	}
	return record
}
