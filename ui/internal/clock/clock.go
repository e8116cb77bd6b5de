// Package clock steps, runs and paces a simulation. It belongs to the event loop.
package clock

import (
	"bergerie/ui/internal/keys"
	"bergerie/ui/internal/lang"
	"bergerie/ui/internal/shell"
	"bergerie/ui/internal/task"
)

// Clock plays the turns of one simulation.
type Clock struct {
	shell *shell.Shell
	step  func()
	over  func() lang.Text
	pace  task.Pace
	next  *task.Job
}

// New returns a paused clock. over says why there can be no further turn, or nothing.
func New(s *shell.Shell, step func(), over func() lang.Text) *Clock {
	c := &Clock{shell: s, step: step, over: over}
	c.pace.Change(2) // a turn here is less to take in than a move
	return c
}

// Running reports whether turns follow one another by themselves.
func (c *Clock) Running() bool { return c.next.Active() }

// Pause stops the clock.
func (c *Clock) Pause() { c.next.Cancel() }

func (c *Clock) tick() {
	if c.step(); c.over() == "" {
		c.next = c.shell.Runner.After(c.pace.Delay(), c.tick)
	}
}

// Keys returns the bindings that work the clock.
func (c *Clock) Keys() []keys.Binding {
	run := keys.Binding{Keys: "Space", Label: "run", Help: "run or pause", Why: c.over(), Do: c.tick}
	if c.Running() {
		run.Label, run.Do = "pause", c.Pause
	}
	once := func() {
		c.Pause()
		c.step()
	}
	return []keys.Binding{
		{Keys: "n Enter", Label: "next turn", Help: "next turn; Enter too", Why: c.over(), Do: once},
		run,
		keys.Pace("", c.changePace),
	}
}

func (c *Clock) changePace(notches int) {
	c.pace.Change(notches)
	notch, most := c.pace.Notch()
	c.shell.Say("Speed %d of %d.", notch, most)
}
