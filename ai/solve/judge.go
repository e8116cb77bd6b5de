package solve

// judge works out the verdicts of a chunk's shapes with their highest row at y.
func (p *proof) judge(y int, c *chunk, layer, below []verdict) {
	// odd is 1 if the lamb, to move, is at an odd depth.
	odd := ((p.family.wolves+1)*y + c.depths + p.phase) & 1
	var onBoard [windowRows + 1]uint64
	for i := range onBoard {
		if row := y - (2*i + 1 - odd); row >= 0 {
			onBoard[i] = p.lanes[row&1]
		}
	}
	moves := c.moves
	for i, degree := range c.degrees {
		s, result := &p.graphs[y&1].shapes[c.first+i], &layer[c.first+i]
		own := moves[:degree]
		if moves = moves[degree:]; y < shapeRows-1 && s[y+1]|s[shapeRows-1] != 0 {
			*result = anywhere // it would stand off the board
			continue
		}
		// With the wolves to move, the lamb keeps the squares that it keeps after each move.
		kept := onBoard
		for _, move := range own {
			source, shift := layer, 0
			if move&1 != 0 {
				source, shift = below, odd
			}
			after := &source[move>>1]
			for row, squares := range after {
				kept[row+shift] &= squares
			}
			kept[windowRows] &= after[windowRows-1]
		}
		p.stepBack(&kept, s, y, odd, result)
	}
}

// stepBack finds the squares from which the lamb can step onto one that it keeps.
func (p *proof) stepBack(kept *[windowRows + 1]uint64, s *shape, y, odd int, result *verdict) {
	// A wolf's square is not one to step onto. As one to step from it counts for
	// the lamb, which keeps that wolf from stepping onto it.
	if kept[0] &^= s[1-odd]; odd == 1 {
		kept[1] &^= s[2]
	}
	result[0] = ^uint64(0) // level with the highest wolf, the lamb is through
	for row := 1 - odd; row < windowRows; row++ {
		if result[row] = 0; 2*row+odd <= y {
			result[row] = p.touching(kept[row+odd-1]|kept[row+odd], y+odd+1)
		}
	}
	result[1-odd] |= s[2-odd]
	if result[windowRows-1] != 0 {
		result[windowRows-1] = ^uint64(0)
	}
}
