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
	// isPaused lets tick see that the step that it ran has paused the clock.
	isPaused bool
	// isPostponed is true while a turn waits for the dialogs to close.
	isPostponed bool
}

// NewClock returns a paused clock. The function step plays one turn, and may pause the clock.
func (s *Shell) NewClock(step func()) *Clock {
	c := &Clock{shell: s, step: step}
	c.pace.Change(2) // A simulation starts faster than a board game, since its turns are easier to follow.
	s.Dialogs.OnEmptied(c.resumeIfPostponed)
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

func (c *Clock) resumeIfPostponed() {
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

// Keys returns the bindings that run, pause, step and pace the clock. Two of them have a label:
// Space, and then the pace while the clock runs, or the single step while it does not.
func (c *Clock) Keys() []keys.Binding {
	run := keys.Binding{Keys: "Space", Label: "run", Description: "run or pause", Handler: c.tick}
	once := keys.Binding{Keys: "n", Aliases: "Enter", Label: "next turn", Description: "next turn; Enter too", Handler: c.stepOnce}
	speed := keys.Speed("", c.changePace)
	if c.Running() {
		run.Label, run.Handler = "pause", c.Pause
		once.Label = ""
	} else {
		speed.Label = ""
	}
	return keys.Grouped(keys.Play, run, once, speed)
}

func (c *Clock) stepOnce() {
	c.Pause()
	c.step()
}

func (c *Clock) changePace(notches int) {
	c.pace.Change(notches)
	notch, max := c.pace.Notch()
	c.shell.Say("Speed %d of %d.", notch, max)
}
