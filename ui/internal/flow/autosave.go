package flow

import (
	"bergerie/board"
	"bergerie/save"
	"bergerie/ui/internal/task"
)

const errNotKept board.Reason = "the game goes on unsaved: %v"

// autosave is the saving of the real game as it is played.
type autosave struct {
	keeper *save.Keeper
	// kept describes the game as the disk has it.
	kept version
	// written is closed when the latest write is done.
	written chan struct{}
	failing bool
}

// version tells one state of a game from the one before.
type version struct {
	plies, comments int
	seats           [2]save.Seat
	assisted        bool
}

func versionOf(record save.Record) version {
	return version{len(record.Moves), len(record.Comments), record.Seats, record.Assisted}
}

// switchAutosave sets the old game aside, and starts on one that was read from origin, or is new.
func (c *Controller) switchAutosave(m *match, origin string) {
	c.Flush()
	// To load a saved copy of the game in progress is not to abandon it.
	if old := c.autosave.keeper; old != nil && c.game().record.ID != m.record.ID {
		c.host.Warn(old.SetAside())
	}
	c.autosave = autosave{keeper: c.host.Store.Keeper(origin)}
	if origin != "" {
		c.autosave.kept = versionOf(m.played())
	}
}

// keep saves the real game if it has changed, away from the event loop. It first waits
// for the write before, so that the disk is never more than one move behind the screen.
func (c *Controller) keep() {
	m, a := c.game(), &c.autosave
	now := versionOf(m.played())
	// A game in which only the machine has moved is no game to offer at the next start.
	isUnstarted := a.kept.plies == 0 && (m.ply == 0 || !m.canUndo() && m.mode != Over)
	if now == a.kept || isUnstarted || m.endedElsewhere {
		return
	}
	c.Flush()
	keeper, record, written := a.keeper, m.snapshot(), make(chan struct{})
	a.kept = now
	a.written = written
	c.host.Runner.Start(func(*task.Job) func() {
		defer close(written)
		err := keeper.Keep(record)
		return func() {
			// Once is enough to say it, and again when a score is at stake.
			if err != nil && (!a.failing || record.Outcome.Over) {
				c.host.Warn(errNotKept.With(err))
			}
			a.failing = err != nil
		}
	})
}

// Flush waits until the disk has the latest move.
func (c *Controller) Flush() {
	if c.autosave.written != nil {
		<-c.autosave.written
	}
}
