package solve

import (
	"context"
	"math/bits"

	"bergerie/board"
)

// chunkShapes is the most shapes that a thread takes at a time.
const chunkShapes = 2048

// graph is the shapes of a family whose highest row has one parity, and the moves among them.
type graph struct {
	shapes []shape
	slots  []uint32 // a hash table of shape numbers, plus one
	// tiers holds the shapes by the sum of their depths, deepest first. A move
	// that keeps the highest row leads to the tier before.
	tiers [][]chunk
}

// chunk is some shapes of one tier.
type chunk struct {
	first, depths int
	degrees       []uint8 // the number of moves of each shape
	// moves holds twice the number of the shape that each leads to, plus one if the
	// move empties the highest row, and so leads to the other graph.
	moves []uint32
}

// countShapes returns the number of shapes for each sum of depths, and in all.
func countShapes(ctx context.Context, f family, parity int) (counts []int, total int) {
	counts = make([]int, (shapeRows-1)*f.wolves)
	f.each(ctx, parity, func(_ shape, depths int) { counts[depths]++; total++ })
	return counts, total
}

func newGraph(ctx context.Context, f family, parity int, counts []int) *graph {
	g, next, total := &graph{}, make([]int, len(counts)), 0
	for depths := len(counts) - 1; depths >= 0; depths-- {
		var tier []chunk
		next[depths] = total
		for left := counts[depths]; left > 0; {
			size := (left-1)%chunkShapes + 1
			tier = append(tier, chunk{first: total, depths: depths, degrees: make([]uint8, size)})
			total, left = total+size, left-size
		}
		g.tiers = append(g.tiers, tier)
	}
	g.shapes, g.slots = make([]shape, total), make([]uint32, 2*total+1)
	f.each(ctx, parity, func(s shape, depths int) {
		g.shapes[next[depths]] = s
		next[depths]++
	})
	for number := 0; number < total && (number%chunkShapes != 0 || ctx.Err() == nil); number++ {
		*g.slot(&g.shapes[number]) = uint32(number + 1)
	}
	return g
}

// slot returns where a shape's number is kept, or would be.
func (g *graph) slot(s *shape) *uint32 {
	hash := board.Mix(board.Mix(board.Mix(s[0])+s[1]) + s[2])
	for at := int(hash >> 32 * uint64(len(g.slots)) >> 32); ; at++ {
		if at == len(g.slots) {
			at = 0
		}
		if slot := &g.slots[at]; *slot == 0 || g.shapes[*slot-1] == *s {
			return slot
		}
	}
}

// link finds the moves of a chunk's shapes that stay in the family.
func (p *proof) link(parity int, c *chunk) {
	var scratch [8 * chunkShapes]uint32
	moves, own, other := scratch[:0], p.graphs[parity], p.graphs[1-parity]
	for i := range c.degrees {
		s, before := own.shapes[c.first+i], len(moves)
		room := p.family.runs - s.stretches()
		for depth := 0; depth < shapeRows-1; depth++ {
			row, below := s[depth], s[depth+1]
			movers := row
			if room < 2 {
				// From inside a stretch to a square with no neighbour adds two stretches.
				movers &= ^(row << 1 & (row >> 1)) | p.touching(below<<1|below>>1, parity+depth+1)
			}
			for ; movers != 0; movers &= movers - 1 {
				wolf := movers & -movers
				for targets := p.touching(wolf, parity+depth) &^ below; targets != 0; targets &= targets - 1 {
					next, g, drop := s, own, uint32(0)
					next[depth], next[depth+1] = row^wolf, below|1<<uint(bits.TrailingZeros64(targets))
					if next.stretches() > p.family.runs {
						continue
					}
					if next[0] == 0 {
						next, g, drop = shape{next[1], next[2]}, other, 1
					}
					if number := *g.slot(&next); number != 0 {
						moves = append(moves, (number-1)<<1|drop)
					}
				}
			}
		}
		c.degrees[i] = uint8(len(moves) - before)
	}
	c.moves = append([]uint32(nil), moves...)
}
