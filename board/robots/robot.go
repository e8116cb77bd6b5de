// Package robots simulates robots that take turns to move on a grid.
//
// A Robot only says where it wants to go. The World checks the move and makes it, so a faulty
// robot cannot break the rules. Each kind of robot and each shape of world has a file of its own.
// Register and RegisterShape add others; docs/robots.md has examples. Cell {0, 0} is the top left.
package robots

import (
	"bergerie/board"
	"bergerie/board/ints"
)

// MaxSpeed is the maximum number of times that a robot acts in a turn.
const MaxSpeed = 9

// Heading is the way that a robot faces. Its zero value is east.
type Heading int

// The headings, each a quarter turn to the right of the one before.
const (
	East Heading = iota
	South
	West
	North
)

// Turned returns the heading after some quarter turns to the right, or to the left if negative.
func (h Heading) Turned(quarters int) Heading { return (h + Heading(quarters)) & 3 }

// Step returns the offset of the cell ahead.
func (h Heading) Step() board.Cell { return [4]board.Cell{{X: 1}, {Y: 1}, {X: -1}, {Y: -1}}[h&3] }

func (h Heading) String() string { return [4]string{"east", "south", "west", "north"}[h&3] }

// Robot is what lives in a world. Embedding Body gives all of it but Kind and Next.
type Robot interface {
	// Kind returns the name that the robot's kind is registered under.
	Kind() string
	// Next says where the robot wants to go, and why: its own cell or one of the
	// eight around it. It may turn meanwhile.
	Next(Surroundings, *board.Dice) (to board.Cell, why board.Reason)

	Position() board.Cell
	PutAt(board.Cell)
	MoveBy(offset board.Cell)
	Heading() Heading
	Face(Heading)
	Speed() int
	SetSpeed(int)
}

// Body is a robot's position, heading and speed. Its zero value faces east at speed 1.
// Once a robot is in a world, only the world's own record of its position counts.
type Body struct {
	position   board.Cell
	heading    Heading
	extraSpeed int // speed beyond 1
}

// Position implements Robot.
func (b *Body) Position() board.Cell { return b.position }

// PutAt implements Robot.
func (b *Body) PutAt(cell board.Cell) { b.position = cell }

// MoveBy implements Robot.
func (b *Body) MoveBy(offset board.Cell) { b.position = b.position.Add(offset) }

// Heading implements Robot.
func (b *Body) Heading() Heading { return b.heading }

// Face implements Robot.
func (b *Body) Face(heading Heading) { b.heading = heading & 3 }

// Speed implements Robot.
func (b *Body) Speed() int { return b.extraSpeed + 1 }

// SetSpeed implements Robot. It takes the nearest speed from 0 to MaxSpeed.
func (b *Body) SetSpeed(speed int) { b.extraSpeed = ints.Clamp(speed, 0, MaxSpeed) - 1 }

// Ahead returns the cell that the robot faces.
func (b *Body) Ahead() board.Cell { return b.position.Add(b.heading.Step()) }

// TurnUntil turns by some quarters at a time until the cell ahead is open, and
// returns how often it turned. After four turns it gives up, facing as before.
func (b *Body) TurnUntil(quarters int, open func(board.Cell) bool) (turns int, found bool) {
	for ; turns < 4; turns++ {
		if open(b.Ahead()) {
			return turns, true
		}
		b.heading = b.heading.Turned(quarters)
	}
	return turns, false
}
