package flow

import (
	"time"

	"bergerie/ai"
	"bergerie/ai/roster"
	"bergerie/board"
	"bergerie/ui/internal/task"
)

const (
	// answerDelay lets a human see their own move before the machine answers.
	answerDelay = 150 * time.Millisecond
	// exerciseDelay is longer, since the move is being talked about.
	exerciseDelay = 450 * time.Millisecond
)

// thinking is the pending move, of a machine or of a replay.
type thinking struct {
	search, delay *task.Job
	choice        ai.Choice
	progress      ai.Progress
	// isHurried is true once the user has cut the search short.
	isHurried bool
	// postponed, if not nil, plays the move once the dialogs have closed.
	postponed func()
}

// MachineMove is a move that a machine played, and what it rested on.
type MachineMove struct {
	ai.Choice
	// Ply is the number of moves after it.
	Ply int
	// IsHurried tells that the user cut its search short.
	IsHurried bool
}

// reporter returns the function by which a job tells of its progress, from any goroutine.
func (t *thinking) reporter(job *task.Job) func(ai.Progress) {
	return func(progress ai.Progress) { job.Post(func() { t.progress = progress }) }
}

// IsPaused reports whether the moves of an unattended game are held back.
func (c *Controller) IsPaused() bool { return c.front().paused }

// Pause holds back a game that no human plays, or stops the clock, and drops the move that the machine is working on.
func (c *Controller) Pause() {
	if c.front().canPause() {
		c.chargeClock()
		c.front().paused = true
		c.keep()
		c.think()
		c.windClock()
	}
}

// Resume lets the moves go on. A replay that has ended starts again.
func (c *Controller) Resume() {
	m := c.front()
	if m.mode == Replay && m.ply == len(m.record.Moves) {
		m.seek(0)
	}
	m.paused = false
	c.changed()
}

// MoveNow tells a thinking machine to play the best move that it has. A bot cannot be told.
func (c *Controller) MoveNow() {
	if !c.isBotToMove() {
		c.thinking.isHurried = c.thinking.search.Active()
		c.thinking.search.Hurry()
	}
	c.thinking.delay.Hurry()
}

// Progress returns how far the machine has got with long work. Its Done is 0 if there is none.
func (c *Controller) Progress() ai.Progress { return c.thinking.progress }

// LastMachineMove returns a side's last move if a machine played it in this run, and otherwise the zero value.
func (c *Controller) LastMachineMove(side board.Side) MachineMove {
	m := c.front()
	if last := m.machineMoves[side]; last.Ply <= m.ply && last.Ply >= m.ply-1 {
		return last
	}
	return MachineMove{}
}

// think drops any pending move and, if one is due, starts on the next.
func (c *Controller) think() {
	m, t := c.front(), &c.thinking
	t.search.Cancel()
	t.delay.Cancel()
	t.progress = ai.Progress{}
	t.isHurried = false
	t.postponed = nil
	switch {
	case m.mode == Replay && m.ply == len(m.record.Moves):
		m.paused = true
	case m.paused:
	case m.mode == Replay:
		t.delay = c.host.Runner.After(c.Pace.Delay(), c.stepReplay)
	case m.mode != Playing && !m.mode.IsExercise() || m.outcome().Over:
		c.ahead = ahead{}
	case m.isHeld() || m.remote != nil:
	case !m.isHumanToMove() && m.ply < len(m.script):
		t.choice = ai.Choice{Move: m.script[m.ply]}
		t.delay = c.host.Runner.After(exerciseDelay, c.playChoice)
	case !m.isHumanToMove():
		c.search(m)
	case c.IsAutoplaying():
		c.askGuide(m)
	}
}

// search asks the machine for its move, which is played once the search and the delay are both over.
func (c *Controller) search(m *match) {
	machine, err := c.machineFor(m)
	if err != nil {
		c.fail(err)
		return
	}
	t, delay := &c.thinking, answerDelay
	if m.isUnattended() {
		delay = c.Pace.Delay()
	} else if c.IsAutoplaying() {
		delay = autoplayDelay
	} else if m.mode.IsExercise() {
		delay = exerciseDelay
	}
	record, state, isBot := m.played(), m.state.Clone(), c.isBotToMove()
	limit := c.timeToThink(m)
	if record.Clock.IsOn() && delay > m.budget() {
		delay = m.budget()
	}
	t.delay = c.host.Runner.After(delay, c.playChoice)
	t.search = c.host.Runner.Start(func(job *task.Job) func() {
		choice, err := machine.choose(job.Context(), record, ai.Request{State: state, Limit: limit, Progress: t.reporter(job)})
		if err != nil && isBot {
			return func() { c.forfeit(err) }
		}
		if err != nil {
			return func() { c.fail(err) }
		}
		return func() {
			t.choice = choice
			t.progress = ai.Progress{}
			c.playChoice()
		}
	})
}

// timeToThink returns the limit of a machine's search. It is 0, for the machine's usual time, unless the clock leaves less.
func (c *Controller) timeToThink(m *match) time.Duration {
	// But for the top level, a built-in player takes from once to twice this by itself.
	const usualTime = 500 * time.Millisecond
	if !m.record.Clock.IsOn() {
		return 0
	}
	budget, seat := m.budget()+time.Millisecond, m.record.Seats[m.state.Turn()]
	switch {
	case c.isBot(seat) && budget >= c.host.BotMoveTime:
		return 0
	case c.isBot(seat), roster.Level(seat.Machine) == roster.Levels, budget < usualTime:
		return budget
	case budget < 2*usualTime:
		return usualTime
	}
	return 0
}

// postpones keeps a move for Uncover if a dialog is open, and reports whether it did.
func (c *Controller) postpones(play func()) bool {
	if c.host.IsCovered == nil || !c.host.IsCovered() {
		return false
	}
	c.thinking.postponed = play
	return true
}

// Uncover says that the dialogs have closed. A move that waited for that is played after
// a moment, unless the answer to the dialog changes the game.
func (c *Controller) Uncover() {
	if t := &c.thinking; t.postponed != nil {
		t.delay = c.host.Runner.After(answerDelay, t.postponed)
		t.postponed = nil
	}
}

func (c *Controller) stepReplay() {
	if m := c.front(); !c.postpones(c.stepReplay) {
		m.seek(m.ply + 1)
		c.changed()
	}
}

func (c *Controller) playChoice() {
	m, t := c.front(), &c.thinking
	if t.search.Active() || t.delay.Active() || c.postpones(c.playChoice) {
		return
	}
	c.chargeClock()
	side := m.state.Turn()
	if err := m.play(t.choice.Move); err != nil {
		c.fail(err)
		return
	}
	m.machineMoves[side] = MachineMove{Choice: t.choice, Ply: m.ply, IsHurried: t.isHurried}
	c.playQueued(m)
	c.advanced()
}

// fail pauses the game, so that the machine is not asked again until the user says so.
func (c *Controller) fail(err error) {
	c.front().paused = true
	c.ahead = ahead{}
	c.think()
	c.host.Warn(err)
}
