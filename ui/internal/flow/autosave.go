package flow

import (
	"runtime"

	"bergerie/board"
	"bergerie/save"
	"bergerie/save/record"
	"bergerie/ui/internal/task"
)

const (
	errNotKept board.Message = "the game goes on unsaved: %v"
	errLost    board.Message = "the game could not be saved: %v"
	errRescued board.Message = "the game could not be saved: %v\nThere is a copy of it in %s"
)

// keeper is what autosave needs of a save.Keeper.
type keeper interface {
	Prepare(record.Record)
	Write(record.Record)
	Release(setAside bool)
	Sync() error
}

// autosave is the saving of one real game as it is played.
type autosave struct {
	keeper keeper
	// kept is the game as it was last handed to the keeper, or read.
	kept record.Record
	// hasChanged is false while kept is as it was read.
	hasChanged bool
	// written is closed when the system has that.
	written chan struct{}
	// waiting holds the game for the latest write until that starts. It is nil if that game is over.
	waiting chan record.Record
	// err says why the last try failed, or is nil.
	err error
}

// differs tells one state of a game from the one before.
func differs(a, b record.Record) bool {
	return len(a.Moves) != len(b.Moves) || len(a.Comments) != len(b.Comments) || a.Seats != b.Seats || a.Assisted != b.Assisted ||
		a.Outcome != b.Outcome || a.Spent != b.Spent
}

// SaveError says why a game is not on the disk, and is nil once a save has worked.
func (c *Controller) SaveError() error {
	if view := c.Remote(); view != nil && view.SaveError != nil {
		return view.SaveError
	}
	for _, a := range c.autosaves {
		if a.err != nil {
			return errNotKept.With(a.err)
		}
	}
	return nil
}

// Kept says that the real game is kept, and where. It is empty if there is nothing of it to keep.
func (c *Controller) Kept() board.Message {
	switch a := c.autosave(); {
	case c.Remote() != nil && c.Remote().HasFriend && (c.game().mode != Over || c.game().played().IsSecondGameDue()):
		return "Your game with your friend is kept: the same command, or the start card, picks it up."
	case c.Remote() != nil && c.game().mode == Over:
		return "Your game is kept in the archive of scores."
	case len(a.kept.Moves) == 0 || c.game().endedElsewhere:
		return ""
	case !a.hasChanged:
		return "Your game is kept as it was."
	case a.kept.IsSecondGameDue():
		return "Your match is kept: the next start offers its second game."
	case a.kept.Outcome.Over:
		return "Your game is kept in the archive of scores."
	}
	return "Your game is kept: the next start offers to go on with it."
}

func (c *Controller) autosave() *autosave { return c.autosaves[len(c.autosaves)-1] }

// switchAutosave sets the old game aside, and starts on one that was read from origin, or is new.
func (c *Controller) switchAutosave(m *match, origin string) {
	if len(c.autosaves) > 0 {
		// To load a saved copy of the game in progress is not to abandon it, and nobody abandons another's game.
		isAbandoned := c.game().record.ID != m.record.ID && c.isPlayersGame()
		c.write(func(keeper keeper) { keeper.Release(isAbandoned) })
	}
	a := &autosave{keeper: c.host.Store.Keeper(origin)}
	c.autosaves = append(c.autosaves, a)
	if origin != "" || m.endedElsewhere {
		rec := copyOf(m.record)
		a.kept = rec
		c.write(func(keeper keeper) { keeper.Prepare(rec) })
	}
}

// keep saves the real game if it has changed. A session saves its own.
func (c *Controller) keep() {
	m, a := c.game(), c.autosave()
	// A game in which only the machine has moved is no game to offer at the next start.
	isUnstarted := len(a.kept.Moves) == 0 && (m.ply == 0 || !m.canUndo() && m.mode != Over)
	if isUnstarted || m.endedElsewhere || m.remote != nil || !differs(a.kept, m.played()) {
		return
	}
	rec := m.snapshot()
	a.kept, a.hasChanged = rec, true
	if a.replaceWaiting(rec) {
		return
	}
	waiting := make(chan record.Record, 1)
	waiting <- rec
	a.waiting = waiting
	if rec.Outcome.Over {
		a.waiting = nil
	}
	c.write(func(keeper keeper) { keeper.Write(<-waiting) })
}

// replaceWaiting gives a later state of the game to a write that has not started, so that a slow disk does not
// fall ever further behind. An ending neither replaces nor is replaced: the keeper must see it, and its taking back.
func (a *autosave) replaceWaiting(rec record.Record) bool {
	if rec.Outcome.Over {
		return false
	}
	select {
	case <-a.waiting:
		a.waiting <- rec
		return true
	default:
		return false
	}
}

// write calls the keeper away from the event loop, after the call before, and then has every game that is not
// yet safe synced. The loop waits for none of it: on NFS, even closing a file waits for the server's disk.
func (c *Controller) write(call func(keeper)) {
	current, written := c.autosave(), make(chan struct{})
	before := current.written
	current.written = written
	c.host.Runner.Start(func(*task.Job) func() {
		defer close(written)
		if before != nil {
			<-before
		}
		call(current.keeper)
		return func() {}
	})
	runtime.Gosched() // The write goes before the drawing, so that a program that is killed has kept what it showed.
	for _, a := range c.autosaves {
		a := a
		var err error
		c.host.Runner.Write(func() error {
			<-written
			err = a.keeper.Sync()
			return nil // At the exit it is Close that tries again, and says so.
		}, func(error) { c.synced(a, written, err) })
	}
}

// synced forgets a game that was left, once all of it is safe.
func (c *Controller) synced(a *autosave, written chan struct{}, err error) {
	isLastTry := a.err != nil || a.written == written
	a.err = err
	for i, other := range c.autosaves[:len(c.autosaves)-1] {
		if other == a && err == nil && isLastTry {
			c.autosaves = append(c.autosaves[:i], c.autosaves[i+1:]...)
			return
		}
	}
}

// close tries once more. If that fails, it leaves a copy among the system's temporary files.
func (a *autosave) close() error {
	a.keeper.Release(false)
	err := a.keeper.Sync()
	if err == nil || a.kept.Game == nil {
		return err
	}
	path, rescueErr := save.Rescue(a.kept.Text())
	if rescueErr != nil {
		return errLost.With(err)
	}
	return errRescued.With(err, path)
}
