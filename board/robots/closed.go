package robots

import "bergerie/board"

// closed is a world that ends at its edges.
type closed struct{ size board.Size }

func (w *closed) Legal(cell board.Cell) bool { return w.size.Contains(cell) }

func (*closed) Normalize(cell board.Cell) board.Cell { return cell }

func (*closed) Distance(a, b board.Cell) int {
	dx, dy := a.X-b.X, a.Y-b.Y
	return dx*dx + dy*dy
}
