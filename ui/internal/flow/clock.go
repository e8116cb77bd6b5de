package flow

import (
	"time"

	"bergerie/ai/stopwatch"
	"bergerie/board"
	"bergerie/board/ints"
	"bergerie/save/record"
)

// Terms are how a new game is played, apart from its setup and its players.
type Terms struct {
	Clock   record.TimeControl
	IsMatch bool
}

// TermsOf returns those of a record.
func TermsOf(rec record.Record) Terms { return Terms{Clock: rec.Clock, IsMatch: rec.Match.Game > 0} }

// ApplyTo returns a record with no moves under the terms.
func (t Terms) ApplyTo(rec record.Record) record.Record {
	rec.Clock, rec.Match = t.Clock, record.Match{}
	if t.IsMatch {
		rec.Match.Game = 1
	}
	return rec
}

// Terms returns those of the next new game.
func (c *Controller) Terms() Terms { return c.terms }

// SetTerms says how the next new games are played.
func (c *Controller) SetTerms(terms Terms) { c.terms = terms }

// clock counts the time of the real game.
type clock struct {
	stopwatch stopwatch.Stopwatch
	// running is the game whose time has been running since the stopwatch was last read, or nil.
	running *match
	// timer is not a job, since it lasts as long as the game does.
	timer *time.Timer
}

// IsClockRunning reports whether the real game's time is being counted. In a game
// on this machine, it is not while the game is paused or something stands in front of it.
func (c *Controller) IsClockRunning() bool {
	m := c.game()
	if m.mode != Playing || !m.played().IsClockStarted() {
		return false
	}
	if m.remote != nil {
		return m.remote.IsConnected
	}
	isCovered := c.host.IsCovered != nil && c.host.IsCovered()
	return m == c.front() && !m.paused && !m.isHeld() && !isCovered
}

// chargeClock gives the side to move the time since the last call. A machine is never charged more than its budget.
func (c *Controller) chargeClock() {
	lap, m := c.clock.stopwatch.Lap(), c.game()
	if c.clock.running != m {
		return
	}
	m.record.Spent += lap
	if !m.record.Seats[m.state.Turn()].IsHuman() && m.record.Spent > m.budget() {
		m.record.Spent = m.budget()
	}
}

// budget returns the time that a machine may take for this move. It is at most half of what it has, so that its flag never falls.
func (m *match) budget() time.Duration {
	const movesAhead = 30
	rec := m.played()
	rec.Spent = 0
	left, _ := rec.TimeLeft()
	budget := time.Duration(ints.Min64(int64(left/movesAhead+rec.Clock.Increment), int64(left/2)))
	return budget.Truncate(time.Millisecond)
}

// endOnTime ends a game whose flag has fallen, and reports whether it did. Over the network, that is for the host's end to do.
func (c *Controller) endOnTime() bool {
	m := c.game()
	if m.remote != nil || m.mode != Playing || !m.isHumanToMove() || !m.played().HasFlagFallen() {
		return false
	}
	m.end(board.Outcome{Over: true, Winner: m.state.Turn().Other(), Why: board.OutOfTime})
	c.changed()
	return true
}

// windClock notes whether the time now runs, and has tick called when the screen next needs to change.
func (c *Controller) windClock() {
	k, m := &c.clock, c.game()
	if k.timer != nil {
		k.timer.Stop()
	}
	k.running = nil
	delay := stopwatch.Period
	if c.IsClockRunning() {
		k.running = m
		left, _ := m.played().TimeLeft()
		if part := left % time.Second; part > 0 && part < delay {
			delay = part
		}
	}
	// Nothing tells of a dialog that opens, so a clock that only waits for one is looked at too.
	if m.mode == Playing && m.played().IsClockStarted() && !m.paused || k.running != nil {
		k.timer = time.AfterFunc(delay, func() { c.host.Runner.Post(c.tick) })
	}
}

func (c *Controller) tick() {
	c.chargeClock()
	if !c.endOnTime() {
		c.windClock()
	}
}

// stopClock is for the exit. The time of the move in hand stays spent.
func (c *Controller) stopClock() {
	if c.clock.timer != nil {
		c.clock.timer.Stop()
	}
	if len(c.matches) == 0 {
		return
	}
	c.chargeClock()
	if m, a := c.game(), c.autosave(); m.remote == nil && m.played().IsClockStarted() && differs(a.kept, m.played()) {
		a.kept = m.snapshot()
		a.keeper.Write(a.kept)
	}
}
