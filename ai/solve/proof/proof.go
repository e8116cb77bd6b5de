// Package proof shows that the wolves win on boards that are too large for a table, up to 100×100.
//
// If the wolves win while they keep to a small family of formations, they win, since the lamb is not restricted. If they
// fail, nothing is proved. A proof gives the winner, and no distance.
//
// # The family
//
// A lane is a pair of files, 2i and 2i+1, and is wolf i's own. With one wolf more than the lanes, lane i-1 is its own too, and
// with one fewer, lane i+1. Taken in file order, the wolves fall into runs of neighbours on one row. A stray is a wolf one lane
// from its own, and a kink is a join between two runs other than a plain step of one row. A member of the family (family.go)
// spans at most three rows, and has at most:
//
//	wolves                      up to 7   8 to 10   11 to 16   17 or more   17 or more, one short
//	runs                        5         5         5          5            4
//	runs of more than 2 wolves  5         5         5          3            3
//	strays, and kinks           any       2         1          1            0
//
// These limits come from trial. On an even width, the mirror image of a member is a member too. Wolves that are one short, on
// an odd width, are tried only up to height 4: the family has proved no start at the even heights from 6 to 20.
//
// # The method
//
// The pass is that of a table of winners (see package table), with a bit for each square that says "the lamb may win here".
// A formation's bits are its verdict (judge.go). These devices make it small:
//
//   - Shapes. A shape is a formation wherever it stands. Shapes and the moves among them are listed once (census.go,
//     graph.go), and then judged a layer at a time, for each height of the highest wolf, from the bottom up.
//   - A window. Only 12 rows under the highest wolf are kept. The last stands for all below it, and a lamb there may come
//     back on any file. That only helps the lamb, so the proof stands.
//   - Free height. Once the bottom is out of the window, a layer depends only on the shapes of one or two rows in the layer
//     below. When their verdicts equal those two rows down, all higher layers repeat, and the work stops: after 16 layers
//     on 100×100.
//   - A mirror. On an even width, a mirror turns odd rows into even ones, so one list of shapes and moves serves for both.
//   - Tiers. A move adds one to the sum of the wolves' depths, unless it empties the highest row. Shapes with one sum make a
//     tier, and only two tiers of whole verdicts are held at a time. One is stored while the next is judged (verdicts.go).
//   - Bands. A finished verdict is cut into three bands, each stored as its number among the distinct ones, in as few bits
//     as will do (bands.go). On 100×100, 16 layers of 2.0 million shapes have under a million distinct bands.
//
// # Why width is not free
//
// Each width has its own proof, and nothing is claimed beyond 100 files. Height is free because a layer is a function of the
// one below, so one repeat settles all the others. Width has no such recurrence. A run's length is both a distance that the
// lamb must travel and a stock of moves that the wolves must spend before the line is level again. A verdict may turn on how
// the two compare, so replacing a long run by a shorter one is not known to be sound. The number of shapes grows about as
// the square of the width.
//
// # Playing by a proof
//
// Replies (replies.go) gives the strategy that package verify walks, and line.go brings a scattered pack back into the family.
// The tests of package solve compare proofs with tables, and play every reply of the lamb against them.
package proof

import (
	"context"
	"math/bits"

	"bergerie/ai/internal/lane"
	"bergerie/ai/solve/internal/work"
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

// Proof knows where the wolves win while keeping to a family, against any play by the lamb.
type Proof struct {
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

// Prove works out where the wolves win within the family of a census, in the games of one phase (see table.Scope).
// It returns nil if ctx ends first, or if the proof would take more than maxBytes.
func Prove(ctx context.Context, counted *Census, size board.Size, phase int, maxBytes int64, progress *work.Progress) *Proof {
	if counted.LeastBytes(size.Height) > maxBytes || ctx.Err() != nil {
		return nil
	}
	p := &Proof{family: counted.family, size: size, phase: phase}
	p.lanes = lane.MasksFor(size.Width)
	p.graphs = make([]graph, p.family.graphs())
	progress.Begin(counted.shapes() * (len(p.graphs)*linkCost + ints.Min(size.Height, typicalLayers)))
	work.InParallel(len(p.graphs), func(parity int) { p.graphs[parity] = newGraph(ctx, counted, parity) })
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
	space := newWorkspace(ctx, p.graphs)
	for repeats := false; p.layers < size.Height && !repeats; p.layers++ {
		same, done := p.addLayer(ctx, space, maxBytes-space.bytes(), progress)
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
func (p *Proof) addLayer(ctx context.Context, space *workspace, maxBytes int64, progress *work.Progress) (same, done bool) {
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
		space.swap()
		p.makeRoom(judged)
		var added [verdictBands]int64
		var differs [verdictBands]bool
		bands := bandsOnBoard(y) * ints.Sign(len(judged))
		work.ShareOut(ctx, bands+len(next.chunks), func(task int) {
			// One thread numbers each band, so the numbers do not depend on how many threads there are.
			if task < bands {
				added[task], differs[task] = p.keepBand(ctx, task, judged, space)
				return
			}
			i := task - bands
			p.judge(y, depths, next.chunks[i], space.tier[i][:], space.before)
			p.compare(next.chunks[i], space.tier[i][:], space.drafts[i])
		})
		for b := range added {
			p.held += added[b]
			same = same && !differs[b]
		}
		if ctx.Err() != nil || p.Bytes() > maxBytes {
			return false, false
		}
		progress.Add(next.count)
		judged = next.chunks
	}
	return same, true
}

// Bytes returns about how much memory the proof takes.
func (p *Proof) Bytes() int64 {
	total := p.held
	for i := range p.bands {
		total += p.bands[i].bytes()
	}
	return total
}

// Free lets go of the proof's memory. The proof must not be used afterwards.
func (p *Proof) Free() { *p = Proof{} }

// parity tells which graph holds the shapes whose highest row is y.
func (p *Proof) parity(y int) int { return y & (len(p.graphs) - 1) }

// Covers reports whether the proof shows that the wolves win a position with the lamb to move.
func (p *Proof) Covers(position *lamb.Position) bool {
	s, high, ok := shapeOf(position)
	return ok && p.coversShape(s, high, position.Lamb())
}

// coversShape is Covers, without the cost of making a position and finding its shape.
func (p *Proof) coversShape(s shape, high int, at board.Cell) bool {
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
func (p *Proof) holdsWin(s shape, high int, at board.Cell) bool {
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
