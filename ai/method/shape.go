package method

import (
	"sort"
	"strings"

	"bergerie/board"
	"bergerie/board/lamb"
)

// The method is for one board and one number of wolves.
const (
	side   = 8
	topRow = side - 1
	pack   = side / 2
)

var size = board.Size{Width: side, Height: side}

// Shape is where the wolves stand, in reading order, once they are shifted up until the rearmost
// is on the top row. A shift by an odd number of rows also mirrors them, to keep to the dark squares.
type Shape [pack]board.Cell

func newShape(wolves []board.Cell) Shape {
	sort.Slice(wolves, func(i, j int) bool { return before(wolves[i], wolves[j]) })
	var s Shape
	copy(s[:], wolves)
	return s
}

func before(a, b board.Cell) bool {
	if a.Y != b.Y {
		return a.Y > b.Y
	}
	return a.X < b.X
}

func (s Shape) String() string {
	var names []string
	for _, wolf := range s {
		names = append(names, lamb.SquareName(wolf))
	}
	return strings.Join(names, " ")
}

// Has reports whether a wolf stands on c.
func (s Shape) Has(c board.Cell) bool {
	for _, wolf := range s {
		if wolf == c {
			return true
		}
	}
	return false
}

func (s Shape) rows() int { return s[0].Y - s[pack-1].Y + 1 }

func (s Shape) after(m lamb.Move) Shape {
	for i, wolf := range s {
		if wolf == m.From {
			s[i] = m.To
		}
	}
	moved := newShape(s[:])
	next, _ := shapeOf(moved[:])
	return next
}

// shift is the number of rows from the board's squares up to a shape's.
type shift int

func (by shift) cell(c board.Cell) board.Cell {
	if by%2 != 0 {
		c.X = side - 1 - c.X
	}
	c.Y += int(by)
	return c
}

func (by shift) move(m lamb.Move) lamb.Move {
	return lamb.Move{From: by.cell(m.From), To: by.cell(m.To)}
}

// shapeOf takes the wolves in reading order.
func shapeOf(wolves []board.Cell) (Shape, shift) {
	by := shift(topRow - wolves[0].Y)
	var shifted []board.Cell
	for _, wolf := range wolves {
		shifted = append(shifted, by.cell(wolf))
	}
	return newShape(shifted), by
}

// line is the shape of the start.
func line() Shape { return newShape(lamb.DarkSquares(size, topRow)) }

// advanceMove returns the move of the plain advance, if s is one of its shapes: from the wolf
// on the edge to the far one, each steps away from that edge.
func advanceMove(s Shape) (lamb.Move, bool) {
	start := line()
	current := start
	for i := pack - 1; i >= 0; i-- {
		wolf := start[i]
		move := lamb.Move{From: wolf, To: board.Cell{X: wolf.X - 1, Y: wolf.Y - 1}}
		if current == s {
			return move, true
		}
		current = current.after(move)
	}
	return lamb.Move{}, false
}
