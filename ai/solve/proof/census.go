package proof

import (
	"context"

	"bergerie/ai/solve/internal/work"
	"bergerie/board"
	"bergerie/board/ints"
	"bergerie/board/yield"
)

// Census counts the shapes of a family, which takes little memory and tells how much a proof needs.
type Census struct {
	family family
	// There is one of each of these for each parity of the highest row.
	listings [2]listing
	counts   [2][]int // of the shapes with each sum of depths
	stacked  [2][]int // of those among them that have two wolves on one file
	totals   [2]int
}

// TakeCensus counts the shapes of some wolves on a board, or returns nil if no proof is worth trying there.
// The census is incomplete if ctx ends first.
func TakeCensus(ctx context.Context, size board.Size, wolves int) *Census {
	f, found := familyFor(size.Width, wolves)
	if !found || !f.suits(size.Height) {
		return nil
	}
	c := &Census{family: f}
	work.InParallel(2, func(parity int) {
		tiers := (shapeRows-1)*f.wolves + 1
		counts, stacked, total := make([]int, tiers), make([]int, tiers), 0
		c.listings[parity] = newListing(ctx, f, parity)
		c.listings[parity].each(ctx, func(s shape) {
			counts[s.depths()]++
			if s.isStacked() {
				stacked[s.depths()]++
			}
			total++
		})
		c.counts[parity], c.stacked[parity], c.totals[parity] = counts, stacked, total
	})
	return c
}

// shapes returns the number of shapes in the larger listing.
func (c *Census) shapes() int { return ints.Max(c.totals[0], c.totals[1]) }

// LeastBytes returns a low estimate of the memory that a proof takes on a board of some height.
func (c *Census) LeastBytes(height int) int64 {
	const graphBytes, layerBytes = shapeBytes + 6 + 1 + 3*4, 3 // the shape, its slot and its moves; its verdict
	return int64(c.shapes()) * int64(c.family.graphs()*graphBytes+ints.Min(height, typicalLayers)*layerBytes)
}

// EnoughBytes returns a high estimate of the same. It allows for pages that are only partly used, which are most of a small proof.
func (c *Census) EnoughBytes(height int) int64 {
	const tierBytes, otherBytes = 8 * pageLength, 1 << 20
	return 3*c.LeastBytes(height) + int64(c.family.graphs()*len(c.counts[0]))*tierBytes + otherBytes
}

// placing is all that matters of the wolves placed so far, from the left, for where the others may go.
type placing struct {
	placed, lastX, lastDepth      int16
	runs, strays, kinks, longRuns int16
	length                        int16 // of the last run, counted only until it is long
	hasTop                        bool  // whether a wolf is on the highest row
}

// branch adds some wolves to a shape. The shape is whole if no branches follow.
type branch struct {
	wolves shape
	next   []branch
}

// listing spells out the shapes of a family whose highest row has one parity: each is a path through
// its branches. Equal placings share their branches, so it is small, and it has no dead ends.
type listing []branch

// lister holds the state of one call of newListing.
type lister struct {
	family
	ctx    context.Context
	parity int
	known  map[placing][]branch
}

// newListing leaves shapes out if ctx ends first.
func newListing(ctx context.Context, f family, parity int) listing {
	l := &lister{family: f, ctx: ctx, parity: parity, known: map[placing][]branch{}}
	return l.branches(placing{lastX: -1, lastDepth: shapeRows})
}

// branches returns every way to go on from a placing that leads to a whole shape.
func (l *lister) branches(from placing) []branch {
	found, known := l.known[from]
	if known || len(l.known)%256 == 0 && yield.Err(l.ctx) != nil {
		return found
	}
	first, last := l.ownLanes(int(from.placed))
	for x := ints.Max(ints.Max(0, int(from.lastX)), 2*(first-1)); x <= 2*(last+1)+1 && x < l.width; x++ {
		for depth := (x + l.parity) & 1; depth < shapeRows; depth += 2 {
			if b, ok := l.branchTo(from, x, depth); ok {
				found = append(found, b)
			}
		}
	}
	l.known[from] = found
	return found
}

// branchTo returns the branch that puts the next wolf on a file and at a depth, if there is one.
func (l *lister) branchTo(from placing, x, depth int) (b branch, ok bool) {
	to, allowed := l.place(from, x, depth)
	if !allowed {
		return b, false
	}
	if int(to.placed) == l.wolves {
		ok = to.hasTop
	} else {
		b.next = l.branches(to)
		ok = len(b.next) > 0
	}
	if len(b.next) == 1 {
		b = b.next[0] // There is no choice, so one branch does for both.
	}
	b.wolves[depth] |= 1 << uint(x/2)
	return b, ok
}

// place adds a wolf to a placing, and reports whether the family allows it.
func (f family) place(s placing, x, depth int) (placing, bool) {
	across, down := x-int(s.lastX), ints.Abs(depth-int(s.lastDepth))
	if across == 0 && depth <= int(s.lastDepth) {
		return s, false // The wolf would be out of order.
	}
	if across != 2 || down != 0 {
		s.runs++
		s.length = 0
		if s.placed > 0 && (down != 1 || across > 3) {
			s.kinks++
		}
	}
	if int(s.length) == f.maxShortRun {
		s.longRuns++
	}
	if int(s.length) <= f.maxShortRun {
		s.length++
	}
	if first, last := f.ownLanes(int(s.placed)); x/2 < first || x/2 > last {
		s.strays++
	}
	s.placed++
	s.lastX, s.lastDepth = int16(x), int16(depth)
	s.hasTop = s.hasTop || depth == 0
	return s, int(s.runs) <= f.maxRuns && int(s.kinks) <= f.maxKinks && int(s.strays) <= f.maxStrays && int(s.longRuns) <= f.maxLongRuns
}

// each calls visit with every shape, until ctx ends.
func (l listing) each(ctx context.Context, visit func(shape)) {
	visited := 0
	var follow func(branches []branch, top, middle, bottom uint64) bool
	follow = func(branches []branch, top, middle, bottom uint64) bool {
		for i := range branches {
			b := &branches[i]
			if b.next != nil {
				if !follow(b.next, top|b.wolves[0], middle|b.wolves[1], bottom|b.wolves[2]) {
					return false
				}
				continue
			}
			visit(shape{top | b.wolves[0], middle | b.wolves[1], bottom | b.wolves[2]})
			visited++
			if visited%pageLength == 0 && yield.Err(ctx) != nil {
				return false
			}
		}
		return true
	}
	follow(l, 0, 0, 0)
}
