package robotsview

import (
	"bergerie/board"
	"bergerie/save"
	"bergerie/ui/internal/robotlab"
	"bergerie/ui/internal/shell"
)

const (
	errNotKept board.Message = "the world of robots goes on unsaved: %v"
	errLost    board.Message = "the world of robots could not be saved: %v"
	errRescued board.Message = "the world of robots could not be saved: %v\nThere is a copy of it in %s"
)

// SaveError implements shell.Saver.
func (v *view) SaveError() error {
	if v.keepErr != nil {
		return errNotKept.With(v.keepErr)
	}
	return nil
}

// Kept implements shell.Saver.
func (v *view) Kept() board.Message {
	if v.isKept {
		return "Your world of robots is kept: the next start goes on with it."
	}
	return ""
}

// keep has the lab written, away from the event loop.
func (v *view) keep() {
	keeper := v.keeper
	v.isKept = true
	keeper.Set(v.lab.Text)
	var err error
	v.shell.Runner.Write(func() error {
		err = keeper.Sync()
		return nil // At the exit it is keepAtExit that tries again, and says so.
	}, func(error) {
		if keeper == v.keeper {
			v.keepErr = err
		}
	})
}

// discard removes the files of a world that is replaced, after the writes so far.
func (v *view) discard(keeper *save.WorldKeeper) {
	v.shell.Runner.Write(func() error {
		keeper.Discard()
		return nil
	}, func(error) {})
}

// keepAtExit also keeps the turn. If it fails, it leaves a scenario among the system's temporary files.
func (v *view) keepAtExit() error {
	if !v.isKept {
		return nil
	}
	v.keeper.Set(v.lab.Text)
	err := v.keeper.Sync()
	if err == nil {
		return nil
	}
	path, rescueErr := save.Rescue(save.ScenarioText(v.run.World))
	if rescueErr != nil {
		return errLost.With(err)
	}
	return errRescued.With(err, path)
}

// readKept reads a kept world, and leaves it at turn 0.
func readKept(store save.Store, path string) (w workspace, warnings []error, err error) {
	w.isKept = true
	w.keeper, warnings, err = store.ResumeWorld(path, func(text string) (err error) {
		w.lab, w.run, err = robotlab.Parse(text)
		return err
	})
	return w, warnings, err
}

// latestKept returns the world that was kept last. It names any damaged file that it passes over.
func (v *view) latestKept() (w workspace, warnings []error, found bool) {
	for _, entry := range v.shell.Store.KeptWorlds() {
		w, warnings, err := readKept(v.shell.Store, entry.Path)
		if err == nil {
			return w, warnings, true
		}
		v.shell.Warn(shell.ErrDamaged.With(err))
	}
	return workspace{}, nil, false
}

// resume brings a kept world to the turn that it was left at.
func (v *view) resume() {
	v.isResumed = true
	if v.lab.Turn > 0 {
		v.replay(v.lab, func() {})
	}
}
