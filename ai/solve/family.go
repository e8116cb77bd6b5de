package solve

import (
	"context"
	"math/bits"

	"bergerie/board/ints"
	"bergerie/board/lamb"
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
	runs          int // the most runs
	// strays is the most wolves out of their own lane, and none is further than the next.
	strays int
	// kinks is the most joins between runs that are not a plain step of one row.
	kinks int
	// At most longRuns runs hold more than shortRun wolves.
	longRuns, shortRun int
}

// familyFor returns the family to try, or false if none is worth trying. The limits
// come from trial: a narrow board can afford a rich family, which covers more of
// the positions that people reach, and a wide one needs the leanest that still wins.
func familyFor(width, wolves int) (family, bool) {
	f := family{width: width, wolves: wolves, runs: 5, strays: 1, kinks: 1, longRuns: 5}
	switch {
	case wolves <= 7:
		f.strays, f.kinks = wolves, wolves
	case wolves <= 10:
		f.strays, f.kinks = 2, 2
	case wolves > 16:
		f.longRuns, f.shortRun = 3, 2
	}
	return f, 0 <= f.spare() && f.spare() <= 1
}

// spare is the number of wolves beyond one for each lane.
func (f family) spare() int { return f.wolves - (f.width+1)/2 }

// sketch is a shape that has its first wolves.
type sketch struct {
	shape                         shape
	placed, depths                int // wolves, and the sum of their depths under the highest row
	lastX, lastDepth              int
	runs, strays, kinks, longRuns int
}

// each calls visit with every shape whose highest row has a given parity, and
// the sum of its wolves' depths.
func (f family) each(ctx context.Context, parity int, visit func(s shape, depths int)) {
	w := &walk{family: f, ctx: ctx, parity: parity, visit: visit}
	w.extend(sketch{lastX: -1, lastDepth: shapeRows})
}

// walk is one pass over a family.
type walk struct {
	family
	ctx    context.Context
	parity int
	visit  func(shape, int)
}

// extend adds a run to a sketch in every way that the family allows.
func (f *walk) extend(s sketch) {
	if s.runs == 2 && f.ctx.Err() != nil {
		return
	}
	if s.placed == f.wolves {
		if s.shape[0] != 0 {
			f.visit(s.shape, s.depths)
		}
		return
	}
	ownLane := s.placed
	for x := ints.Max(ints.Max(0, s.lastX), 2*(ownLane-f.spare()-1)); x <= 2*ownLane+3; x++ {
		for depth := (x + f.parity) & 1; depth < shapeRows; depth += 2 {
			across, down := x-s.lastX, ints.Abs(depth-s.lastDepth)
			if across == 0 && depth <= s.lastDepth || across == 2 && down == 0 {
				continue // out of order, or the same run
			}
			next := s
			if next.runs++; s.placed > 0 && (down != 1 || across > 3) {
				next.kinks++
			}
			if next.kinks <= f.kinks {
				f.lengthen(next, x, depth)
			}
		}
	}
}

// lengthen tries each length for a run that starts on a file and at a depth.
func (f *walk) lengthen(s sketch, x, depth int) {
	stray := x/2 > s.placed || x/2 < s.placed-f.spare()
	if left := f.wolves - s.placed; s.runs == f.runs && left > f.shortRun+1 && x+2*(left-1) < f.width && !stray {
		// The last run takes all that are left; the loop need only place the end of it.
		skipped := left - f.shortRun - 1
		s.shape[depth] |= (1<<uint(skipped) - 1) << uint(x/2)
		s.placed, s.depths, x = s.placed+skipped, s.depths+skipped*depth, x+2*skipped
	}
	for length := 1; s.placed < f.wolves && x < f.width; length, x = length+1, x+2 {
		s.shape[depth] |= 1 << uint(x/2)
		s.placed, s.depths, s.lastX, s.lastDepth = s.placed+1, s.depths+depth, x, depth
		if stray {
			s.strays++
		}
		if length == f.shortRun+1 {
			s.longRuns++
		}
		if s.strays > f.strays || s.longRuns > f.longRuns {
			return
		}
		if s.runs < f.runs || s.placed == f.wolves {
			f.extend(s)
		}
	}
}
