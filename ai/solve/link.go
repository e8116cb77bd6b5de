package solve

import "context"

// linkAll finds the moves of every shape.
func (p *proof) linkAll(ctx context.Context, progress *progressCounter) {
	for parity, g := range p.graphs {
		for depths := range g {
			t := &g[depths]
			shareOut(ctx, len(t.chunks), func(i int) { p.link(parity, depths, t.chunks[i]) })
			progress.add(linkCost * t.count)
			p.held += t.bytes()
		}
	}
}

// link finds the moves of a chunk's shapes that stay in the family.
func (p *proof) link(parity, depths int, c *chunk) {
	var scratch [8 * chunkShapes]uint32
	var descentScratch [2 * chunkShapes]descent
	moves, descents := scratch[:0], descentScratch[:0]
	c.degrees = make([]uint8, len(c.shapes))
	for i := range c.shapes {
		s := &c.shapes[i]
		before := len(moves)
		moves = p.appendMoves(moves, s, parity, depths)
		c.degrees[i] = uint8(len(moves) - before)
		if s[0]&(s[0]-1) == 0 {
			descents = p.appendDescents(descents, uint32(i), s, parity)
		}
	}
	c.moves = append([]uint32(nil), moves...)
	c.descents = append([]descent(nil), descents...)
}

func (p *proof) appendMoves(moves []uint32, s *shape, parity, depths int) []uint32 {
	spareRuns := p.family.maxRuns - s.stretches()
	for depth := 0; depth < shapeRows-1; depth++ {
		row, below := s[depth], s[depth+1]
		// A move adds a stretch if it starts inside one, and another if it ends with no neighbour.
		inside, beside := row&(row<<1)&(row>>1), below<<1|below>>1
		movers := row
		if spareRuns < 2 {
			movers &= ^inside | p.lanes.Touching(beside&^below, parity+depth+1)
		}
		for ; movers != 0; movers &= movers - 1 {
			wolf := movers & -movers
			for targets := p.lanes.Touching(wolf, parity+depth) &^ below; targets != 0; targets &= targets - 1 {
				next := *s
				next[depth] = row ^ wolf
				next[depth+1] = below | targets&-targets
				if next[0] == 0 || next.stretches() > p.family.maxRuns {
					continue
				}
				if number, found := p.graphs[parity][depths+1].find(&next); found {
					moves = append(moves, number)
				}
			}
		}
	}
	return moves
}

// appendDescents adds the moves of a wolf that is alone on the highest row.
func (p *proof) appendDescents(descents []descent, from uint32, s *shape, parity int) []descent {
	for targets := p.lanes.Touching(s[0], parity) &^ s[1]; targets != 0; targets &= targets - 1 {
		next := shape{s[1] | targets&-targets, s[2]}
		if p.family.isMirrored() {
			next = p.family.mirrorShape(next)
		}
		if to, found := p.graphs[p.parity(parity+1)][next.depths()].find(&next); found {
			descents = append(descents, descent{from, to})
		}
	}
	return descents
}

// dropMoves frees the moves, which a finished proof does not need.
func (p *proof) dropMoves() {
	for _, g := range p.graphs {
		for depths := range g {
			for _, c := range g[depths].chunks {
				p.held -= c.moveBytes()
				c.degrees, c.moves, c.descents = nil, nil, nil
			}
		}
	}
}
