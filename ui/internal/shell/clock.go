package shell

import (
	"bergerie/ui/internal/keys"
	"bergerie/ui/internal/task"
)

// Clock steps, runs and paces the turns of one simulation.
type Clock struct {
	shell *Shell
	step  func()
	pace  task.Pace
	next  *task.Job
	// isPaused tells a tick that its own step has paused the clock.
	isPaused bool
	// isPostponed is true while a turn waits for the dialogs to close.
	isPostponed bool
}

// NewClock returns a paused clock. step may pause it.
func (s *Shell) NewClock(step func()) *Clock {
	c := &Clock{shell: s, step: step}
	c.pace.Change(2) // A turn here is less to take in than a move.
	s.Dialogs.OnEmptied(c.uncover)
	return c
}

// Running reports whether turns follow one another by themselves.
func (c *Clock) Running() bool { return c.next.Active() || c.isPostponed }

// Pause stops the clock.
func (c *Clock) Pause() {
	c.isPaused = true
	c.isPostponed = false
	c.next.Cancel()
}

func (c *Clock) uncover() {
	if c.isPostponed {
		c.isPostponed = false
		c.next = c.shell.Runner.After(c.pace.Delay(), c.tick)
	}
}

func (c *Clock) tick() {
	if c.shell.Dialogs.Top() != nil {
		c.isPostponed = true
		return
	}
	c.isPaused = false
	c.step()
	if !c.isPaused {
		c.next = c.shell.Runner.After(c.pace.Delay(), c.tick)
	}
}

// Keys returns the bindings that work the clock.
func (c *Clock) Keys() []keys.Binding {
	run := keys.Binding{Keys: "Space", Label: "run", Description: "run or pause", Handler: c.tick}
	if c.Running() {
		run.Label, run.Handler = "pause", c.Pause
	}
	once := func() {
		c.Pause()
		c.step()
	}
	return keys.Grouped(keys.Play,
		keys.Binding{Keys: "n", Aliases: "Enter", Label: "next turn", Description: "next turn; Enter too", Handler: once},
		run,
		keys.Speed("", c.changePace),
	)
}

func (c *Clock) changePace(notches int) {
	c.pace.Change(notches)
	notch, max := c.pace.Notch()
	c.shell.Say("Speed %d of %d.", notch, max)
}
