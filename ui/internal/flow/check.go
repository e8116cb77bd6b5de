package flow

import "bergerie/board"

const errOneMove board.Message = "play one move at a time here"

// SetChecking says whether a human's moves in a real game are held until Accept or Reject,
// as they always are in a puzzle or a lesson.
func (c *Controller) SetChecking(on bool) {
	c.isChecking = on
	if !on && c.Mode().IsRealGame() {
		c.Accept()
	}
}

// IsChecking reports what SetChecking was last told.
func (c *Controller) IsChecking() bool { return c.isChecking }

// IsHeld reports whether the last move waits for Accept or Reject. The machine does not answer it meanwhile.
func (c *Controller) IsHeld() bool { return c.front().isHeld() }

// Accept lets the game go on from a move that is held.
func (c *Controller) Accept() {
	if m := c.front(); m.isHeld() {
		m.heldPly = 0
		c.advanced()
	}
}

// AcceptAndAnswer is Accept for an exercise whose view chooses the machine's reply.
func (c *Controller) AcceptAndAnswer(reply string) {
	if m := c.front(); m.isHeld() {
		m.script = append(m.snapshot().Moves, reply)
		c.Accept()
	}
}

// Reject takes back a move that is held, for good.
func (c *Controller) Reject() {
	if m := c.front(); m.isHeld() {
		m.heldPly = 0
		m.seek(m.ply - 1)
		m.record = m.played()
		c.changed()
	}
}

// hold is called after a move that a human entered. A real game's result is not held up.
func (c *Controller) hold(m *match) {
	m.heldPly = 0
	if m.mode.IsExercise() || c.isChecking && !m.outcome().Over && m.remote == nil {
		m.heldPly = m.ply
	}
}

func (m *match) isHeld() bool { return m.heldPly > 0 && m.heldPly == m.ply }
