package robots

import (
	"bergerie/board"
	"bergerie/board/ints"
)

// torus is a world in which what leaves one side comes back on the other.
type torus struct{ size board.Size }

func (*torus) Legal(board.Cell) bool { return true }

func (w *torus) Normalize(cell board.Cell) board.Cell {
	return board.Cell{X: ints.Wrap(cell.X, w.size.Width), Y: ints.Wrap(cell.Y, w.size.Height)}
}

func (w *torus) Distance(a, b board.Cell) int {
	dx := shortWay(a.X-b.X, w.size.Width)
	dy := shortWay(a.Y-b.Y, w.size.Height)
	return dx*dx + dy*dy
}

// shortWay returns the length of an offset on an axis that wraps.
func shortWay(offset, length int) int {
	gap := ints.Abs(offset)
	if gap >= length { // Division is slow, and seldom needed.
		gap %= length
	}
	return ints.Min(gap, length-gap)
}
