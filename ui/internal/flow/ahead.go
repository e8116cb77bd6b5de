package flow

import (
	"context"
	"time"

	"bergerie/ai"
	"bergerie/board"
	"bergerie/save/record"
	"bergerie/ui/internal/task"
)

// autoplayDelay is quick, and still lets the eye follow the pieces.
const autoplayDelay = 15 * time.Millisecond

const errQueuedMove board.Message = "your move %s is not played: %v"

// Guide gives a human's next move, or false to hand the game back. It is called away from the event loop.
type Guide func(ctx context.Context, state board.State, progress func(ai.Progress)) (Step, bool)

// Step is a guide's move.
type Step struct {
	Move string
	// Unchecked tells that the guide could not make sure that the move keeps the result, and ShortOfMemory that memory is why.
	Unchecked, ShortOfMemory bool
}

// Steps counts the moves that a guide has given.
type Steps struct {
	All, Unchecked int
	ShortOfMemory  bool
}

// ahead holds what a human has asked for beyond the present turn. Any other command drops it.
type ahead struct {
	// queued is a move that was entered while the machine was thinking.
	queued string

	guide      Guide
	handedBack func(Steps)
	// firstPly is the ply at which the guide took over.
	firstPly int
	steps    Steps
}

// UserSide returns the side whose moves the user enters: the one to move or, while a machine thinks against a human, the other.
func (c *Controller) UserSide() board.Side {
	m := c.front()
	if m.isUnattended() || m.isHumanToMove() {
		return m.state.Turn()
	}
	return m.state.Turn().Other()
}

// Queued returns the move that waits for the machine's answer, or "".
func (c *Controller) Queued() string { return c.ahead.queued }

// Unqueue drops that move.
func (c *Controller) Unqueue() { c.ahead.queued = "" }

// queue keeps one move, in place of any before it. Whether it is legal can only be told later.
func (c *Controller) queue(text string) error {
	moves, err := record.Moves(c.State(), text)
	if err != nil || len(moves) != 1 || !isOneMove(c.State(), moves[0]) {
		return c.NotYourTurn()
	}
	c.ahead = ahead{queued: moves[0]}
	return nil
}

func (c *Controller) playQueued(m *match) {
	move := c.ahead.queued
	c.ahead.queued = ""
	if move == "" || m.outcome().Over {
		return
	}
	play := m.play
	if m.remote != nil {
		play = func(move string) error { return c.playRemote(m, move) }
	}
	if err := play(move); err != nil {
		if c.host.MoveName != nil {
			move = c.host.MoveName(move)
		}
		c.host.Warn(errQueuedMove.With(board.Excerpt(move), err))
		return
	}
	c.hold(m)
}

// Autoplay has a guide play the humans' moves at speed. If the guide itself ends that,
// handedBack is called with the count of its moves.
func (c *Controller) Autoplay(guide Guide, handedBack func(Steps)) {
	if !c.allows(Autoplay) {
		return
	}
	c.ahead = ahead{guide: guide, handedBack: handedBack, firstPly: c.front().ply}
	if c.front().isHumanToMove() {
		c.think()
	}
}

// IsAutoplaying reports whether a guide plays the humans' moves.
func (c *Controller) IsAutoplaying() bool { return c.ahead.guide != nil }

// Steps counts the moves of the guide that is playing.
func (c *Controller) Steps() Steps { return c.ahead.steps }

// StopAutoplay hands the game back. A machine that is thinking still answers.
func (c *Controller) StopAutoplay() {
	if c.IsAutoplaying() {
		c.changed()
	}
}

func (c *Controller) askGuide(m *match) {
	t, guide, state := &c.thinking, c.ahead.guide, m.state.Clone()
	t.delay = c.host.Runner.After(autoplayDelay, c.playChoice)
	t.search = c.host.Runner.Start(func(job *task.Job) func() {
		step, ok := guide(job.Context(), state, t.reporter(job))
		if !ok {
			return c.handBack
		}
		return func() {
			c.ahead.steps.All++
			if step.Unchecked {
				c.ahead.steps.Unchecked++
				c.ahead.steps.ShortOfMemory = step.ShortOfMemory
			}
			t.choice = ai.Choice{Move: step.Move}
			c.playChoice()
		}
	})
}

func (c *Controller) handBack() {
	ended := c.ahead
	c.ahead = ahead{}
	// If nothing has changed, the view keeps its selection and its hint.
	if c.front().ply == ended.firstPly {
		c.think()
	} else {
		c.changed()
	}
	ended.handedBack(ended.steps)
}
