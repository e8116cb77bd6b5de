package robotlab

import (
	"bergerie/board"
	"bergerie/board/ints"
	"bergerie/board/robots"
)

// NoRobot is the kind of a Change that empties its cell.
const NoRobot = -1

// Edit is what one undo takes back: some changes, made at the end of a turn.
type Edit struct {
	Turn    int
	Changes []Change
}

// Change says what a cell is to hold.
type Change struct {
	Cell board.Cell
	// Kind is a place among robots.Kinds, or NoRobot.
	Kind    int
	Heading robots.Heading
	Speed   int
}

// Content returns the change that would leave a cell as it is.
func Content(world robots.World, cell board.Cell) Change {
	id := world.At(cell)
	if id == 0 {
		return Change{Cell: cell, Kind: NoRobot}
	}
	robot := world.Robot(id)
	return Change{cell, robots.KindOf(robot), robot.Heading(), robot.Speed()}
}

// NewRobot returns the change that puts a new robot of a kind on a cell.
func NewRobot(kind int, cell board.Cell) Change {
	robot := robots.Kinds()[kind].New()
	return Change{cell, kind, robot.Heading(), robot.Speed()}
}

// Apply makes the change. A robot that is of the right kind already keeps its place in the turn, and its memory.
func (c Change) Apply(world robots.World) error {
	if id := world.At(c.Cell); id != 0 && robots.KindOf(world.Robot(id)) != c.Kind {
		world.Remove(id)
	}
	if c.Kind == NoRobot {
		return nil
	}
	if world.At(c.Cell) == 0 {
		robot := robots.Kinds()[c.Kind].New()
		robot.PutAt(c.Cell)
		if err := world.Add(robot); err != nil {
			return err
		}
	}
	robot := world.Robot(world.At(c.Cell))
	robot.Face(c.Heading)
	robot.SetSpeed(c.Speed)
	return nil
}

// Row lists the cells from one to another. Each shares a side with the next,
// since a robot could step through a wall whose cells meet at a corner.
func Row(from, to board.Cell) []board.Cell {
	width, height := ints.Abs(to.X-from.X), ints.Abs(to.Y-from.Y)
	cells := []board.Cell{from}
	for cell := from; cell != to; {
		across, down := ints.Abs(cell.X-from.X), ints.Abs(cell.Y-from.Y)
		// The straight line leaves this cell by whichever side it reaches first.
		if (2*across+1)*height < (2*down+1)*width {
			cell.X += ints.Sign(to.X - from.X)
		} else {
			cell.Y += ints.Sign(to.Y - from.Y)
		}
		cells = append(cells, cell)
	}
	return cells
}
