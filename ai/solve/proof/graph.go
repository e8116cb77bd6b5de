package proof

import (
	"context"

	"bergerie/ai/solve/internal/work"
	"bergerie/board/ints"
	"bergerie/board/yield"
)

const (
	// chunkShapes is the maximum number of shapes that a thread takes at a time.
	chunkShapes = 2048
	// tagBits leaves numbers for 67 million shapes in a tier, many times what the largest family has.
	tagBits    = 6
	shapeBytes = 8 * shapeRows
)

// graph is the shapes of a family whose highest row has one parity, and the moves among them, in
// tiers by the sum of their depths. A move that keeps the highest row leads to the next tier.
type graph []tier

// tier numbers its shapes from 0. It is small enough for work on it to stay in the processor's cache.
type tier struct {
	count  int
	chunks []*chunk
	// slots is a hash table of shape numbers, plus one, each above a tag: some bits of the shape's hash,
	// which rule out most other shapes without a look at them.
	slots numberPages
}

// chunk is a page of a tier, which one thread works on.
type chunk struct {
	shapes   []shape
	degrees  []uint8  // the number of moves of each shape, descents apart
	moves    []uint32 // the number of the shape that each leads to, in the next tier
	descents []descent
	// layers[y] gives the verdicts of the shapes with their highest row at y. Only the heights
	// of the graph's parity are filled.
	layers [][verdictBands]column
}

// descent is a move that empties the highest row, and so leads to the layer below. It is from a
// shape of its chunk, to a shape of a tier.
type descent struct{ from, to uint32 }

// newGraph lists and numbers the shapes. Their moves are added later, by link.
// It is incomplete if ctx ends first.
func newGraph(ctx context.Context, counted *Census, parity int) graph {
	f := counted.family
	g := make(graph, len(counted.counts[parity]))
	room := append([]int(nil), counted.counts[parity]...)
	if f.isMirrored() {
		for depths := range room {
			room[depths] += counted.stacked[1][depths]
		}
	}
	counted.listings[parity].each(ctx, func(s shape) {
		depths := s.depths()
		g[depths].add(s, room[depths])
	})
	work.ShareOut(ctx, len(g), func(depths int) { g[depths].index(ctx, room[depths]) })
	if !f.isMirrored() || ctx.Err() != nil {
		return g
	}
	// Two wolves on one file are taken from the top down, whichever way the board is seen. So such
	// a shape may be in the family while its mirror image is not, and the graph must serve for both.
	counted.listings[1].each(ctx, func(s shape) {
		if s.isStacked() {
			depths := s.depths()
			g[depths].addIfNew(f.mirrorShape(s), room[depths])
		}
	})
	return g
}

// add numbers a shape, in a tier that will hold no more than room.
func (t *tier) add(s shape, room int) {
	if t.count%chunkShapes == 0 {
		t.chunks = append(t.chunks, &chunk{shapes: make([]shape, 0, ints.Min(room-t.count, chunkShapes))})
	}
	last := t.chunks[len(t.chunks)-1]
	last.shapes = append(last.shapes, s)
	t.count++
}

func (t *tier) addIfNew(s shape, room int) {
	if slot, tag := t.slot(&s); *slot == 0 {
		t.add(s, room)
		*slot = uint32(t.count)<<tagBits | tag
	}
}

// index makes the hash table, with space for room shapes.
func (t *tier) index(ctx context.Context, room int) {
	t.slots = newNumberPages(ctx, room+room/2)
	for i, c := range t.chunks {
		if yield.Err(ctx) != nil {
			return
		}
		for j := range c.shapes {
			slot, tag := t.slot(&c.shapes[j])
			*slot = uint32(i*chunkShapes+j+1)<<tagBits | tag
		}
	}
}

// find returns a shape's number, or false if it is not in the family.
func (t *tier) find(s *shape) (number uint32, found bool) {
	if t.count == 0 {
		return 0, false
	}
	slot, _ := t.slot(s)
	return *slot>>tagBits - 1, *slot != 0
}

// slot returns the place in the hash table that holds a shape's number, or the empty place where
// it would go, and the shape's tag.
func (t *tier) slot(s *shape) (slot *uint32, tag uint32) {
	const tagMask = 1<<tagBits - 1
	hash := stir(stir(stir(s[0])+s[1]) + s[2])
	tag = uint32(hash) & tagMask
	length := t.slots.length()
	for at := firstSlot(hash, length); ; at++ {
		if at == length {
			at = 0
		}
		slot = t.slots.at(at)
		if *slot == 0 || *slot&tagMask == tag && t.holds(*slot>>tagBits-1, s) {
			return slot, tag
		}
	}
}

func (t *tier) holds(number uint32, s *shape) bool {
	held := &t.chunks[number/chunkShapes].shapes[number%chunkShapes]
	return held[0] == s[0] && held[1] == s[1] && held[2] == s[2]
}

func (t *tier) bytes() int64 {
	total := 4 * int64(t.slots.length())
	for _, c := range t.chunks {
		total += int64(shapeBytes*cap(c.shapes)) + c.moveBytes()
	}
	return total
}

func (c *chunk) moveBytes() int64 { return int64(cap(c.degrees) + 4*cap(c.moves) + 8*cap(c.descents)) }

// linkAll finds the moves of every shape.
func (p *Proof) linkAll(ctx context.Context, progress *work.Progress) {
	for parity, g := range p.graphs {
		for depths := range g {
			t := &g[depths]
			work.ShareOut(ctx, len(t.chunks), func(i int) { p.link(parity, depths, t.chunks[i]) })
			progress.Add(linkCost * t.count)
			p.held += t.bytes()
		}
	}
}

// link finds the moves of a chunk's shapes that stay in the family.
func (p *Proof) link(parity, depths int, c *chunk) {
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

func (p *Proof) appendMoves(moves []uint32, s *shape, parity, depths int) []uint32 {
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
func (p *Proof) appendDescents(descents []descent, from uint32, s *shape, parity int) []descent {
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
func (p *Proof) dropMoves() {
	for _, g := range p.graphs {
		for depths := range g {
			for _, c := range g[depths].chunks {
				p.held -= c.moveBytes()
				c.degrees, c.moves, c.descents = nil, nil, nil
			}
		}
	}
}
