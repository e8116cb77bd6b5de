package robots

import (
	"bergerie/board"
	"bergerie/board/ints"
)

func (g *grid) Size() board.Size { return g.size }

func (g *grid) Normalize(c board.Cell) board.Cell {
	if !g.wraps || g.size.Contains(c) {
		return c
	}
	return board.Cell{X: ints.Wrap(c.X, g.size.Width), Y: ints.Wrap(c.Y, g.size.Height)}
}

func (g *grid) Legal(c board.Cell) bool { return g.wraps || g.size.Contains(c) }
func (g *grid) Free(c board.Cell) bool  { return g.Legal(c) && !g.isTaken(g.Normalize(c)) }

func (g *grid) At(c board.Cell) ID {
	c = g.Normalize(c)
	if !g.size.Contains(c) {
		return 0
	}
	if g.cells == nil {
		g.cells = make([]ID, g.size.Width*g.size.Height)
		for _, id := range g.order {
			g.cells[g.members[id].at.Y*g.size.Width+g.members[id].at.X] = id
		}
	}
	return g.cells[c.Y*g.size.Width+c.X]
}

func (g *grid) Distance(a, b board.Cell) int {
	dx, dy := ints.Abs(a.X-b.X), ints.Abs(a.Y-b.Y)
	if g.wraps {
		if dx >= g.size.Width || dy >= g.size.Height {
			dx, dy = dx%g.size.Width, dy%g.size.Height
		}
		dx, dy = ints.Min(dx, g.size.Width-dx), ints.Min(dy, g.size.Height-dy)
	}
	return dx*dx + dy*dy
}

var neighbours = [8]board.Cell{{X: -1, Y: -1}, {Y: -1}, {X: 1, Y: -1}, {X: -1}, {X: 1}, {X: -1, Y: 1}, {Y: 1}, {X: 1, Y: 1}}

// adjacentOnAxis returns n and the coordinates next to it on an axis, in rising order and without
// repeats.
func (g *grid) adjacentOnAxis(n, length int) (near [3]int, count int) {
	for _, other := range [5]int{0, n - 1, n, n + 1, length - 1} {
		gap := ints.Abs(other - n)
		if 0 <= other && other < length && (gap <= 1 || g.wraps && gap == length-1) && (count == 0 || other > near[count-1]) {
			near[count] = other
			count++
		}
	}
	return near, count
}

// scanAround puts the free cells around one in g.free, and counts them and those that are taken.
func (g *grid) scanAround(centre board.Cell) (free, taken int) {
	centre = g.Normalize(centre)
	if 0 < centre.X && centre.X < g.size.Width-1 && 0 < centre.Y && centre.Y < g.size.Height-1 {
		// Away from the edges no branch is needed: a taken cell is just written over.
		for _, step := range &neighbours {
			cell := centre.Add(step)
			i := uint(cell.Y*g.size.Width + cell.X)
			g.free[free&7] = cell
			free += int(^g.taken[i/64] >> (i % 64) & 1)
		}
		return free, len(neighbours) - free
	}
	xs, columns := g.adjacentOnAxis(centre.X, g.size.Width)
	ys, rows := g.adjacentOnAxis(centre.Y, g.size.Height)
	for _, y := range ys[:rows] {
		for _, x := range xs[:columns] {
			switch cell := (board.Cell{X: x, Y: y}); {
			case cell == centre:
			case g.isTaken(cell):
				taken++
			default:
				g.free[free] = cell
				free++
			}
		}
	}
	return free, taken
}

func (g *grid) FreeAround(c board.Cell) []board.Cell {
	free, _ := g.scanAround(c)
	return g.free[:free]
}

func (g *grid) HasNeighbour(c board.Cell) bool {
	_, taken := g.scanAround(c)
	return taken > 0
}
