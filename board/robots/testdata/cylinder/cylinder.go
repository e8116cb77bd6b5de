// Package cylinder adds a shape of world.
package cylinder

import (
	"bergerie/board"
	"bergerie/board/ints"
	"bergerie/board/robots"
)

// cylinder joins its left edge to its right, and ends at the top and the bottom.
type cylinder struct{ size board.Size }

func (w cylinder) Legal(cell board.Cell) bool { return 0 <= cell.Y && cell.Y < w.size.Height }

func (w cylinder) Normalize(cell board.Cell) board.Cell {
	return board.Cell{X: ints.Wrap(cell.X, w.size.Width), Y: cell.Y}
}

func (w cylinder) Distance(a, b board.Cell) int {
	dx := ints.Min(ints.Wrap(a.X-b.X, w.size.Width), ints.Wrap(b.X-a.X, w.size.Width))
	dy := a.Y - b.Y
	return dx*dx + dy*dy
}

func newCylinder(size board.Size) robots.Geometry { return cylinder{size} }

func init() {
	robots.RegisterShape(robots.Shape{Name: "cylinder", French: "cylindre", New: newCylinder})
}
