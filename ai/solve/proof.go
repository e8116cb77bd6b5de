package solve

import (
	"context"
	"math/bits"

	"bergerie/ai/internal/lane"
	"bergerie/board"
	"bergerie/board/ints"
	"bergerie/board/lamb"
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
	lanes  lane.Masks
	// graphs has one graph for each parity of the highest row. On an even width there is only the
	// first, and a formation whose highest row is odd is seen in a mirror.
	graphs []graph
	// layers is the number of heights of the highest wolf that have been judged.
	// If there are fewer layers than rows, the last two repeat from there up.
	layers int
	bands  [verdictBands]bandSet
	held   int64 // bytes, apart from the bands
}

// typicalLayers is about the number of layers after which they repeat.
const typicalLayers = 2*windowRows + 2

// linkCost is the number of layers that take as long to judge as a shape's moves take to find.
const linkCost = 5

// prove works out where the wolves win within a family. It returns nil if ctx ends first, or if
// the proof would take more than the given bytes of memory.
func prove(ctx context.Context, counted *census, size board.Size, phase int, memory int64, progress *progressCounter) *proof {
	if counted.bytes(size.Height) > memory || ctx.Err() != nil {
		return nil
	}
	p := &proof{family: counted.family, size: size, phase: phase}
	p.lanes = lane.MasksFor(size.Width)
	p.graphs = make([]graph, p.family.graphs())
	progress.begin(counted.shapes() * (len(p.graphs)*linkCost + ints.Min(size.Height, typicalLayers)))
	inParallel(len(p.graphs), func(parity int) { p.graphs[parity] = newGraph(ctx, counted, parity) })
	if ctx.Err() != nil {
		return nil
	}
	p.linkAll(ctx, progress)
	for b := range p.bands {
		p.bands[b].expect(0)
		if !p.bands[b].reserve(ctx) {
			return nil
		}
	}
	work := newWorkspace(ctx, p.graphs)
	for repeats := false; p.layers < size.Height && !repeats; p.layers++ {
		same, done := p.addLayer(ctx, work, memory-work.bytes(), progress)
		if !done {
			return nil
		}
		// Once the bottom of the board is out of the window, a layer depends only on what it reads
		// of the one below. So the next layer would equal the one before this, and so on.
		repeats = same && p.layers > 2*windowRows
	}
	p.dropMoves()
	return p
}

// addLayer judges every shape one row higher than before, and reports whether the verdicts that the
// next layer reads are the same as two rows below. It is not done if ctx ends first, or if the proof
// outgrows some bytes.
func (p *proof) addLayer(ctx context.Context, work *workspace, memory int64, progress *progressCounter) (same, done bool) {
	y := p.layers
	g := p.graphs[p.parity(y)]
	same = true
	// A tier is stored while the next is judged, since storing has too few parts to keep the threads busy.
	var judged []*chunk
	for depths := len(g) - 1; depths >= -1; depths-- {
		var next tier
		if depths >= 0 {
			next = g[depths]
		}
		work.swap()
		p.makeRoom(judged)
		var added [verdictBands]int64
		var differs [verdictBands]bool
		bands := bandsOnBoard(y) * ints.Sign(len(judged))
		shareOut(ctx, bands+len(next.chunks), func(task int) {
			// One thread numbers each band, so the numbers do not depend on how many threads there are.
			if task < bands {
				added[task], differs[task] = p.keepBand(ctx, task, judged, work)
				return
			}
			i := task - bands
			p.judge(y, depths, next.chunks[i], work.tier[i][:], work.before)
			p.compare(next.chunks[i], work.tier[i][:], work.drafts[i])
		})
		for b := range added {
			p.held += added[b]
			same = same && !differs[b]
		}
		if ctx.Err() != nil || p.bytes() > memory {
			return false, false
		}
		progress.add(next.count)
		judged = next.chunks
	}
	return same, true
}

// bytes returns about how much memory the proof takes.
func (p *proof) bytes() int64 {
	total := p.held
	for i := range p.bands {
		total += p.bands[i].bytes()
	}
	return total
}

// parity tells which graph holds the shapes whose highest row is y.
func (p *proof) parity(y int) int { return y & (len(p.graphs) - 1) }

// covers reports whether the proof shows that the wolves win a position with the lamb to move.
func (p *proof) covers(position *lamb.Position) bool {
	s, high, ok := shapeOf(position)
	return ok && p.coversShape(s, high, position.Lamb())
}

// coversShape is covers, without the cost of making a position and finding its shape.
func (p *proof) coversShape(s shape, high int, at board.Cell) bool {
	if p.holdsWin(s, high, at) {
		return true
	}
	if p.size.Width&1 == 0 || p.family.spareWolves() >= 0 {
		return false
	}
	// An odd width is its own mirror image, but the lean family with one wolf too few is not.
	for depth, row := range s {
		lanes := bits.OnesCount64(p.lanes[(high-depth)&1])
		s[depth] = bits.Reverse64(row) >> uint(64-lanes)
	}
	return p.holdsWin(s, high, board.Cell{X: p.size.Width - 1 - at.X, Y: at.Y})
}

// holdsWin looks up the verdict of one shape.
func (p *proof) holdsWin(s shape, high int, at board.Cell) bool {
	if at.Y >= high {
		return false
	}
	lane := at.X / 2
	if p.family.isMirrored() && high&1 == 1 {
		s = p.family.mirrorShape(s)
		lane = p.size.Width/2 - 1 - lane
	}
	t := &p.graphs[p.parity(high)][s.depths()]
	number, found := t.find(&s)
	if !found {
		return false // The shape is not in the family.
	}
	y := high
	if last := p.layers - 1; y > last {
		y = last - (y-last)&1
	}
	row := ints.Min((high-at.Y)/2, windowRows-1)
	lambMayWin := p.bandOf(t, number, y, row/bandRows)[row%bandRows]
	return lambMayWin>>uint(lane)&1 == 0
}
