package robots

import (
	"fmt"

	"bergerie/board"
	"bergerie/board/ints"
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
// another, in the order they were added. report, if not nil, hears of every act.
func Run(world World, turns int, dice *board.Dice, report func(Deed)) World {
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
		deed := Deed{Robot: id, From: g.members[id].at, To: g.members[id].at}
		if g.attempt(&deed, dice, &speed, act == 0); speed > 0 && report != nil {
			report(deed)
		}
		if deed.Fault != nil {
			return
		}
	}
}

// attempt holds every call of the robot's own code, any of which may panic or lie.
func (g *grid) attempt(deed *Deed, dice *board.Dice, speed *int, first bool) {
	m := &g.members[deed.Robot]
	defer func() {
		if cause := recover(); cause != nil {
			deed.Fault = ErrPanic.With(fmt.Sprint(cause))
			putBack(m)
		}
	}()
	if m.robot.PutAt(m.at); first {
		if *speed = ints.Clamp(m.robot.Speed(), 0, MaxSpeed); *speed == 0 {
			return
		}
	}
	to, why := m.robot.Next(g.view, dice)
	if to, deed.Why = g.Normalize(to), why; to != m.at {
		if deed.Fault = g.checkFree(to); deed.Fault == nil && g.Distance(m.at, to) > 2 {
			deed.Fault = ErrTooFar.With(to.X+1, to.Y+1)
		}
		if deed.Fault == nil {
			g.set(m.at, 0)
			g.set(to, deed.Robot)
			m.at, deed.To = to, to
		}
	}
	m.robot.PutAt(m.at)
}

func putBack(m *member) {
	defer func() { _ = recover() }() // the first panic is the one reported
	m.robot.PutAt(m.at)
}

// Scatter adds robots on random free cells, with random headings: counts[i] of kind i.
func Scatter(world World, counts []int, dice *board.Dice) error {
	var free []board.Cell
	for y := 0; y < world.Size().Height; y++ {
		for x := 0; x < world.Size().Width; x++ {
			if cell := (board.Cell{X: x, Y: y}); world.Free(cell) {
				free = append(free, cell)
			}
		}
	}
	room := ints.Min(len(free), MaxRobots-world.Count())
	for left, i := room, 0; i < len(counts); i++ {
		if counts[i] < 0 || counts[i] > left {
			return ErrCrowd.With(room)
		}
		left -= counts[i]
	}
	for kind, count := range counts {
		for ; count > 0; count-- {
			robot, pick := kinds[kind].New(), dice.Roll(len(free))
			robot.PutAt(free[pick])
			robot.Face(Heading(dice.Roll(4)))
			free[pick], free = free[len(free)-1], free[:len(free)-1]
			if err := world.Add(robot); err != nil {
				return err
			}
		}
	}
	return nil
}
