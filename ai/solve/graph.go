package solve

import (
	"context"
	"math/bits"

	"bergerie/board"
	"bergerie/board/ints"
	"bergerie/board/yield"
)

// maxChunkShapes is the maximum number of shapes that a thread takes at a time.
const maxChunkShapes = 2048

// graph is the shapes of a family whose highest row has one parity, and the moves among them.
type graph struct {
	count  int
	shapes shapePages
	slots  numberPages // a hash table of shape numbers, plus one
	// tiers holds the shapes by the sum of their depths, deepest first. A move
	// that keeps the highest row leads to the tier before.
	tiers [][]chunk
}

// chunk is a range of shapes in one tier, which one thread works on.
type chunk struct {
	first, depths int
	degrees       []uint8 // the number of moves of each shape
	// moves holds twice the number of the shape that each leads to, plus one if the
	// move empties the highest row, and so leads to the other graph.
	moves []uint32
}

// census counts the shapes of a family, which takes no memory and tells how much a proof needs.
type census struct {
	family family
	// For each parity of the highest row, counts holds the number for each sum of depths.
	counts [2][]int
	totals [2]int
}

func takeCensus(ctx context.Context, f family) *census {
	c := &census{family: f}
	inParallel(2, func(parity int) {
		counts, total := make([]int, (shapeRows-1)*f.wolves), 0
		f.each(ctx, parity, func(_ shape, depths int) {
			counts[depths]++
			total++
		})
		c.counts[parity], c.totals[parity] = counts, total
	})
	return c
}

// shapes returns the number of shapes in the larger graph.
func (c *census) shapes() int { return ints.Max(c.totals[0], c.totals[1]) }

// bytes returns the memory that a proof takes, apart from its verdicts.
func (c *census) bytes() int64 { return int64(c.shapes()) * proofBytesPerShape }

// newGraph lists and numbers the shapes. Their moves are added later, by link.
// It returns nil if ctx ends first.
func newGraph(ctx context.Context, f family, parity int, counts []int) *graph {
	g := &graph{}
	next := make([]int, len(counts)) // the next free shape number in each tier
	total := 0
	for depths := len(counts) - 1; depths >= 0; depths-- {
		var tier []chunk
		next[depths] = total
		for left := counts[depths]; left > 0; {
			size := (left-1)%maxChunkShapes + 1
			tier = append(tier, chunk{first: total, depths: depths, degrees: make([]uint8, size)})
			total += size
			left -= size
		}
		g.tiers = append(g.tiers, tier)
	}
	g.count = total
	g.shapes = newShapePages(ctx, total)
	g.slots = newNumberPages(ctx, 2*total+1)
	if ctx.Err() != nil {
		return nil
	}
	f.each(ctx, parity, func(s shape, depths int) {
		*g.shapes.at(uint32(next[depths])) = s
		next[depths]++
	})
	for number := 0; number < total && (number%maxChunkShapes != 0 || yield.Err(ctx) == nil); number++ {
		*g.slot(g.shapes.at(uint32(number))) = uint32(number + 1)
	}
	return g
}

// slot returns the place in the hash table that holds a shape's number, or the empty place where
// it would go.
func (g *graph) slot(s *shape) *uint32 {
	hash := board.Mix(board.Mix(board.Mix(s[0])+s[1]) + s[2])
	length := g.slots.length()
	for at := uint32(hash >> 32 * uint64(length) >> 32); ; at++ {
		if at == length {
			at = 0
		}
		if slot := g.slots.at(at); *slot == 0 || *g.shapes.at(*slot - 1) == *s {
			return slot
		}
	}
}

// link finds the moves of a chunk's shapes that stay in the family.
func (p *proof) link(parity int, c *chunk) {
	var scratch [8 * maxChunkShapes]uint32
	moves := scratch[:0]
	own, other := p.graphs[parity], p.graphs[1-parity]
	for i := range c.degrees {
		s := *own.shapes.at(uint32(c.first + i))
		before := len(moves)
		spareRuns := p.family.maxRuns - s.stretches()
		for depth := 0; depth < shapeRows-1; depth++ {
			row, below := s[depth], s[depth+1]
			movers := row
			if spareRuns < 2 {
				// A move from inside a stretch to a square with no neighbour would add two stretches.
				movers &= ^(row << 1 & (row >> 1)) | p.touching(below<<1|below>>1, parity+depth+1)
			}
			for ; movers != 0; movers &= movers - 1 {
				wolf := movers & -movers
				for targets := p.touching(wolf, parity+depth) &^ below; targets != 0; targets &= targets - 1 {
					next := s
					g, emptiesTopRow := own, uint32(0)
					next[depth], next[depth+1] = row^wolf, below|1<<uint(bits.TrailingZeros64(targets))
					if next.stretches() > p.family.maxRuns {
						continue
					}
					if next[0] == 0 {
						next = shape{next[1], next[2]}
						g, emptiesTopRow = other, 1
					}
					if number := *g.slot(&next); number != 0 {
						moves = append(moves, (number-1)<<1|emptiesTopRow)
					}
				}
			}
		}
		c.degrees[i] = uint8(len(moves) - before)
	}
	c.moves = append([]uint32(nil), moves...)
}
