package solve

// judge works out the verdicts of a chunk's shapes with their highest row at y.
func (p *proof) judge(y int, c *chunk, layer, below verdictPages) {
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
		s := p.graphs[y&1].shapes.at(uint32(c.first + i))
		result := layer.at(uint32(c.first + i))
		shapeMoves := moves[:degree]
		moves = moves[degree:]
		if y < shapeRows-1 && s[y+1]|s[shapeRows-1] != 0 {
			*result = lambWinsEverywhere // Part of the shape would be below the board.
			continue
		}
		// With the wolves to move, a square is good for the lamb if it is good after every move.
		good := onBoard
		for _, move := range shapeMoves {
			source, shift := layer, 0
			if move&1 != 0 {
				source, shift = below, odd
			}
			after := source.at(move >> 1)
			for row, squares := range after {
				good[row+shift] &= squares
			}
			good[windowRows] &= after[windowRows-1]
		}
		p.stepBack(&good, s, y, odd, result)
	}
}

// stepBack finds the squares from which the lamb can step onto one that is good for it.
func (p *proof) stepBack(good *[windowRows + 1]uint64, s *shape, y, odd int, result *verdict) {
	// The lamb cannot step onto a wolf's square. In the result, that square is marked as good
	// for the lamb, so that no proof relies on a wolf stepping onto the lamb.
	good[0] &^= s[1-odd]
	if odd == 1 {
		good[1] &^= s[2]
	}
	result[0] = ^uint64(0) // A lamb that is level with the highest wolf is through.
	for row := 1 - odd; row < windowRows; row++ {
		result[row] = 0
		if 2*row+odd <= y {
			result[row] = p.touching(good[row+odd-1]|good[row+odd], y+odd+1)
		}
	}
	result[1-odd] |= s[2-odd]
	if result[windowRows-1] != 0 {
		result[windowRows-1] = ^uint64(0)
	}
}
