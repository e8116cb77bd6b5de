package solve

import (
	"context"

	"bergerie/board"
	"bergerie/board/ints"
	"bergerie/board/lamb"
	"bergerie/board/yield"
)

// windowRows is the number of the lamb's rows that a verdict holds. The lamb is on
// every other row, so it reaches twice as far under the highest wolf.
const windowRows = 6

// verdict has a bit for each square from which the lamb, to move, may beat one formation. Row i is
// at depth 2i or 2i+1 under the highest wolf.
//
// The last row is all ones or all zeros, and stands for every row beyond it too. That lets a
// distant lamb come back on any file. It only helps the lamb, so a win for the wolves is still
// proved, and it makes every height cost the same.
type verdict [windowRows]uint64

var lambWinsEverywhere = verdict{^uint64(0), ^uint64(0), ^uint64(0), ^uint64(0), ^uint64(0), ^uint64(0)}

// proof knows where the wolves win while keeping to a family, against any play by the lamb.
type proof struct {
	family family
	size   board.Size
	phase  int
	lanes  [2]uint64 // a bit for each lane that exists, on even and on odd rows
	graphs [2]*graph
	// layers[y] gives each shape whose highest row is y the number of its verdict.
	// If there are fewer layers than rows, the last two repeat from there up.
	layers   []numberPages
	verdicts verdictSet
}

// typicalLayers is about the number of layers after which they repeat.
const typicalLayers = 2*windowRows + 4

// proofBytesPerShape estimates the memory that a proof takes for each shape of one graph:
// two graphs, two layers being worked on, and the finished layers.
const proofBytesPerShape = 2*(8*shapeRows+8+1+4*4) + 2*8*windowRows + 4*typicalLayers

// prove works out where the wolves win within a family. It returns nil if ctx ends first, or if
// the proof would take more than the given bytes of memory.
func prove(ctx context.Context, counted *census, size board.Size, phase int, memory int64, progress *progressCounter) *proof {
	p := &proof{family: counted.family, size: size, phase: phase}
	p.lanes = [2]uint64{1<<uint((size.Width+1)/2) - 1, 1<<uint(size.Width/2) - 1}
	shapes, totals := counted.shapes(), counted.totals
	memory -= counted.bytes()
	if memory < 0 || ctx.Err() != nil {
		return nil
	}
	// Finding a shape's moves takes about as long as judging it on this many layers.
	const linkCost = 4
	progress.begin(shapes * (2*linkCost + ints.Min(size.Height, typicalLayers)))
	inParallel(2, func(parity int) { p.graphs[parity] = newGraph(ctx, p.family, parity, counted.counts[parity]) })
	if ctx.Err() != nil {
		return nil
	}
	for parity, g := range p.graphs {
		g.eachChunk(ctx, func(c *chunk) {
			p.link(parity, c)
			progress.add(linkCost * len(c.degrees))
		})
	}
	work := [2]verdictPages{newVerdictPages(ctx, totals[0]), newVerdictPages(ctx, totals[1])}
	for y := 0; y < size.Height && !p.repeats(); y++ {
		p.graphs[y&1].eachChunk(ctx, func(c *chunk) {
			p.judge(y, c, work[y&1], work[1-y&1])
			progress.add(len(c.degrees))
		})
		if y > typicalLayers {
			memory -= 4 * int64(shapes)
		}
		if ctx.Err() != nil || p.verdicts.bytes() > memory {
			return nil
		}
		layer := p.verdicts.number(ctx, work[y&1], totals[y&1], memory)
		if layer == nil {
			return nil
		}
		p.layers = append(p.layers, layer)
	}
	return p
}

// bytes returns about how much memory the proof takes.
func (p *proof) bytes() int64 {
	return int64(p.graphs[0].count)*proofBytesPerShape + p.verdicts.bytes()
}

// repeats reports whether the last layer equals the one two rows below, and is too high for the
// bottom of the board to affect it. Every higher layer then repeats too.
func (p *proof) repeats() bool {
	last := len(p.layers) - 1
	if last < 2*windowRows+2 {
		return false
	}
	for i, page := range p.layers[last] {
		yield.Now()
		if *page != *p.layers[last-2][i] {
			return false
		}
	}
	return true
}

// touching returns the squares of either adjacent row that touch some squares of row y.
func (p *proof) touching(squares uint64, y int) uint64 {
	if y&1 == 0 {
		return (squares | squares>>1) & p.lanes[1]
	}
	return (squares | squares<<1) & p.lanes[0]
}

// covers reports whether the proof shows that the wolves win a position with the lamb to move.
func (p *proof) covers(position *lamb.Position) bool {
	s, high, ok := shapeOf(position)
	at := position.Lamb()
	if !ok || at.Y >= high {
		return false
	}
	number := *p.graphs[high&1].slot(&s)
	if number == 0 {
		return false // The shape is not in the family.
	}
	y := high
	if last := len(p.layers) - 1; y > last {
		y = last - (y-last)&1
	}
	row := ints.Min((high-at.Y)/2, windowRows-1)
	lambMayWin := p.verdicts.at(*p.layers[y].at(number - 1))[row]
	return lambMayWin>>uint(at.X/2)&1 == 0
}
