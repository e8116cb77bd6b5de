package robots

import (
	"fmt"

	"bergerie/board"
	"bergerie/board/ints"
	"bergerie/board/yield"
)

// Deed is one act of one robot.
type Deed struct {
	Robot    ID
	From, To board.Cell
	Why      board.Reason
	// Fault, if not nil, is why the world kept the robot where it was.
	Fault error
}

// Run plays some turns and returns the world. In a turn the robots act one after
// another, in the order they were added. report, if not nil, is called for every act.
func Run(world World, turns int, dice *board.Dice, report func(Deed)) World {
	if world.Count() == 0 {
		yield.Now() // Otherwise it is the robots' acts that yield.
		return world
	}
	for ; turns > 0; turns-- {
		for i, count := 0, world.Count(); i < count; i++ {
			world.Act(world.Nth(i), dice, report)
		}
	}
	return world
}

// Act ends a robot's turn at its first fault.
func (g *grid) Act(id ID, dice *board.Dice, report func(Deed)) {
	for act, speed := 0, 1; act < speed; act++ {
		g.meter.Add(1)
		m := &g.members[id]
		from := m.at
		why, fault := g.actOnce(id, dice, &speed, act == 0)
		if speed > 0 && report != nil {
			report(Deed{Robot: id, From: from, To: m.at, Why: why, Fault: fault})
		}
		if fault != nil {
			return
		}
	}
}

// actOnce asks a robot for a move, and makes it if it is legal. On the first act of a turn it also
// reads the robot's speed. Every call of the robot's own code is here, because any of them may
// panic or return a wrong answer.
func (g *grid) actOnce(id ID, dice *board.Dice, speed *int, first bool) (why board.Reason, fault error) {
	m := &g.members[id]
	defer func() {
		if cause := recover(); cause != nil {
			fault = ErrPanic.With(fmt.Sprint(cause))
			restorePosition(m)
		}
	}()
	m.robot.PutAt(m.at)
	if first {
		*speed = ints.Clamp(m.robot.Speed(), 0, MaxSpeed)
		if *speed == 0 {
			return "", nil
		}
	}
	to, why := m.robot.Next(g.view, dice)
	to = g.Normalize(to)
	if to != m.at {
		fault = g.checkFree(to)
		if fault == nil && !g.isOneStep(m.at, to) {
			fault = ErrTooFar.With(to.X+1, to.Y+1)
		}
		if fault == nil {
			g.set(m.at, 0)
			g.set(to, id)
			m.at = to
		}
	}
	m.robot.PutAt(m.at)
	return why, fault
}

// isOneStep asks the geometry only about a step that may cross an edge.
func (g *grid) isOneStep(from, to board.Cell) bool {
	return ints.Abs(from.X-to.X) <= 1 && ints.Abs(from.Y-to.Y) <= 1 || g.Distance(from, to) <= 2
}

// restorePosition tells a robot that has panicked where it really is.
func restorePosition(m *member) {
	defer func() { _ = recover() }() // Only the first panic is reported.
	m.robot.PutAt(m.at)
}
