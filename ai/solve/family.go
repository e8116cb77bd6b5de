package solve

import (
	"context"
	"math/bits"

	"bergerie/board/ints"
	"bergerie/board/lamb"
	"bergerie/board/yield"
)

// shapeRows is the number of rows that a formation of a family may span.
const shapeRows = 3

// shape is a formation wherever it stands on the board: its rows from the highest
// down, with a bit for each lane. Lane i is files 2i and 2i+1.
type shape [shapeRows]uint64

// shapeOf returns a position's shape and its highest row, or false if it spans too many rows.
func shapeOf(p *lamb.Position) (s shape, high int, ok bool) {
	wolves := p.Wolves()
	high = wolves[0].Y
	for _, wolf := range wolves {
		if high-wolf.Y >= shapeRows {
			return s, high, false
		}
		s[high-wolf.Y] |= 1 << uint(wolf.X/2)
	}
	return s, high, true
}

// stretches counts the unbroken lines of wolves along the rows.
func (s *shape) stretches() int {
	return bits.OnesCount64(s[0]&^(s[0]<<1)) + bits.OnesCount64(s[1]&^(s[1]<<1)) + bits.OnesCount64(s[2]&^(s[2]<<1))
}

// family is the set of shapes that the wolves keep to in a proof. Taken in file
// order the wolves fall into runs: neighbours on one row, two files apart.
type family struct {
	width, wolves int
	maxRuns       int
	// A stray is a wolf outside its own lane. It is never more than one lane away.
	maxStrays int
	// A kink is a join between two runs that is not a plain step of one row.
	maxKinks int
	// At most maxLongRuns runs hold more than maxShortRun wolves.
	maxLongRuns, maxShortRun int
}

// familyFor returns the family to try, or false if none is worth trying. The limits
// come from trial: a narrow board can afford a rich family, which covers more of
// the positions that people reach, and a wide one needs the leanest that still wins.
func familyFor(width, wolves int) (family, bool) {
	f := family{width: width, wolves: wolves, maxRuns: 5, maxStrays: 1, maxKinks: 1, maxLongRuns: 5}
	switch {
	case wolves <= 7:
		f.maxStrays, f.maxKinks = wolves, wolves
	case wolves <= 10:
		f.maxStrays, f.maxKinks = 2, 2
	case wolves > 16:
		f.maxLongRuns, f.maxShortRun = 3, 2
	}
	return f, 0 <= f.spareWolves() && f.spareWolves() <= 1
}

// spareWolves is the number of wolves beyond one for each lane.
func (f family) spareWolves() int { return f.wolves - (f.width+1)/2 }

// partialShape is a shape whose wolves are being placed, from the left.
type partialShape struct {
	shape                         shape
	placed, depths                int // wolves, and the sum of their depths under the highest row
	lastX, lastDepth              int
	runs, strays, kinks, longRuns int
}

// each calls visit with every shape whose highest row has a given parity, and
// the sum of its wolves' depths.
func (f family) each(ctx context.Context, parity int, visit func(s shape, depths int)) {
	lister := &shapeLister{family: f, ctx: ctx, parity: parity, visit: visit}
	lister.addRun(partialShape{lastX: -1, lastDepth: shapeRows})
}

// shapeLister holds the state of one call of family.each.
type shapeLister struct {
	family
	ctx    context.Context
	parity int
	visit  func(shape, int)
}

// addRun adds a run to a partial shape in every way that the family allows.
func (l *shapeLister) addRun(s partialShape) {
	if s.runs == 2 && yield.Err(l.ctx) != nil {
		return
	}
	if s.placed == l.wolves {
		if s.shape[0] != 0 {
			l.visit(s.shape, s.depths)
		}
		return
	}
	ownLane := s.placed
	for x := ints.Max(ints.Max(0, s.lastX), 2*(ownLane-l.spareWolves()-1)); x <= 2*ownLane+3; x++ {
		for depth := (x + l.parity) & 1; depth < shapeRows; depth += 2 {
			across, down := x-s.lastX, ints.Abs(depth-s.lastDepth)
			if across == 0 && depth <= s.lastDepth || across == 2 && down == 0 {
				continue // The wolf would be out of order, or would belong to the last run.
			}
			next := s
			next.runs++
			if s.placed > 0 && (down != 1 || across > 3) {
				next.kinks++
			}
			if next.kinks <= l.maxKinks {
				l.tryRunLengths(next, x, depth)
			}
		}
	}
}

// tryRunLengths tries each length for a run that starts on a file and at a depth.
func (l *shapeLister) tryRunLengths(s partialShape, x, depth int) {
	stray := x/2 > s.placed || x/2 < s.placed-l.spareWolves()
	if left := l.wolves - s.placed; s.runs == l.maxRuns && left > l.maxShortRun+1 && x+2*(left-1) < l.width && !stray {
		// The last run takes all that are left; the loop need only place the end of it.
		skipped := left - l.maxShortRun - 1
		s.shape[depth] |= (1<<uint(skipped) - 1) << uint(x/2)
		s.placed += skipped
		s.depths += skipped * depth
		x += 2 * skipped
	}
	for length := 1; s.placed < l.wolves && x < l.width; length, x = length+1, x+2 {
		s.shape[depth] |= 1 << uint(x/2)
		s.placed++
		s.depths += depth
		s.lastX, s.lastDepth = x, depth
		if stray {
			s.strays++
		}
		if length == l.maxShortRun+1 {
			s.longRuns++
		}
		if s.strays > l.maxStrays || s.longRuns > l.maxLongRuns {
			return
		}
		if s.runs < l.maxRuns || s.placed == l.wolves {
			l.addRun(s)
		}
	}
}
