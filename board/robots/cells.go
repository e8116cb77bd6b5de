package robots

import "bergerie/board"

func (g *grid) Size() board.Size { return g.size }

// Normalize, like Legal, asks the geometry only about cells beyond the edges, which saves most calls.
func (g *grid) Normalize(c board.Cell) board.Cell {
	if g.size.Contains(c) {
		return c
	}
	return g.geometry.Normalize(c)
}

func (g *grid) Legal(c board.Cell) bool { return g.size.Contains(c) || g.geometry.Legal(c) }

func (g *grid) Free(c board.Cell) bool {
	if g.size.Contains(c) {
		return !g.isTaken(c)
	}
	return g.geometry.Legal(c) && !g.isTaken(g.geometry.Normalize(c))
}

func (g *grid) Distance(a, b board.Cell) int { return g.geometry.Distance(a, b) }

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

var neighbours = [8]board.Cell{{X: -1, Y: -1}, {Y: -1}, {X: 1, Y: -1}, {X: -1}, {X: 1}, {X: -1, Y: 1}, {Y: 1}, {X: 1, Y: 1}}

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
	return g.scanAtEdge(centre)
}

// scanAtEdge is scanAround where the geometry says which cells are neighbours.
func (g *grid) scanAtEdge(centre board.Cell) (free, taken int) {
	cells := g.free[:0]
	for _, step := range &neighbours {
		cell := centre.Add(step)
		if !g.Legal(cell) {
			continue
		}
		cell = g.Normalize(cell)
		switch {
		case cell == centre:
		case g.isTaken(cell):
			taken++
		default:
			cells = insertInReadingOrder(cells, cell)
		}
	}
	return len(cells), taken
}

// insertInReadingOrder adds a cell unless it is there: in a narrow world, two steps may lead to one cell.
func insertInReadingOrder(cells []board.Cell, cell board.Cell) []board.Cell {
	i := len(cells)
	for i > 0 && (cells[i-1].Y > cell.Y || cells[i-1].Y == cell.Y && cells[i-1].X > cell.X) {
		i--
	}
	if i > 0 && cells[i-1] == cell {
		return cells
	}
	cells = append(cells, cell)
	copy(cells[i+1:], cells[i:])
	cells[i] = cell
	return cells
}

func (g *grid) FreeAround(c board.Cell) []board.Cell {
	free, _ := g.scanAround(c)
	return g.free[:free]
}

func (g *grid) HasNeighbour(c board.Cell) bool {
	_, taken := g.scanAround(c)
	return taken > 0
}
