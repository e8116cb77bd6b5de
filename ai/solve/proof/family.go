package proof

import (
	"math/bits"

	"bergerie/board"
	"bergerie/board/ints"
	"bergerie/board/lamb"
)

// shapeRows is the number of rows that a formation of a family may span.
const shapeRows = 3

// shape is a formation wherever it stands on the board: its rows from the highest
// down, with a bit for each lane. Lane i is files 2i and 2i+1.
type shape [shapeRows]uint64

// shapeOf returns a position's shape and its highest row, or false if it spans too many rows.
func shapeOf(p *lamb.Position) (s shape, high int, ok bool) { return shapeOfWolves(p.Wolves()) }

// shapeOfWolves is shapeOf for wolves in any order.
func shapeOfWolves(wolves []board.Cell) (s shape, high int, ok bool) {
	for _, wolf := range wolves {
		high = ints.Max(high, wolf.Y)
	}
	for _, wolf := range wolves {
		if high-wolf.Y >= shapeRows {
			return s, high, false
		}
		s[high-wolf.Y] |= laneBit(wolf.X)
	}
	return s, high, true
}

// stretches counts the unbroken lines of wolves along the rows.
func (s *shape) stretches() int {
	return bits.OnesCount64(s[0]&^(s[0]<<1)) + bits.OnesCount64(s[1]&^(s[1]<<1)) + bits.OnesCount64(s[2]&^(s[2]<<1))
}

// depths returns the sum of the wolves' depths under the highest row.
func (s *shape) depths() int { return bits.OnesCount64(s[1]) + 2*bits.OnesCount64(s[2]) }

// isStacked reports whether two wolves stand on one file.
func (s *shape) isStacked() bool { return s[0]&s[2] != 0 }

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
// The board's height must suit the family too.
func familyFor(width, wolves int) (family, bool) {
	f := family{width: width, wolves: wolves, maxRuns: 5, maxStrays: 1, maxKinks: 1, maxLongRuns: 5}
	switch {
	case wolves <= 7:
		f.maxStrays, f.maxKinks = wolves, wolves
	case wolves <= 10:
		f.maxStrays, f.maxKinks = 2, 2
	case wolves > 16 && f.spareWolves() < 0:
		// Each wolf has two lanes of its own, which multiplies the shapes.
		f.maxRuns, f.maxStrays, f.maxKinks = 4, 0, 0
		f.maxLongRuns, f.maxShortRun = 3, 2
	case wolves > 16:
		f.maxLongRuns, f.maxShortRun = 3, 2
	}
	spare := f.spareWolves()
	return f, spare == 0 || spare == 1 || spare == -1 && width%2 == 1
}

// spareWolves is the number of wolves beyond one for each lane. It is -1 if they are one short.
func (f family) spareWolves() int { return f.wolves - (f.width+1)/2 }

// maxShortHeight is the greatest height at which wolves that are one short have been found to win.
const maxShortHeight = 4

// HasFamily reports whether some wolves have a family on a board of some width. Without one there is no proof.
func HasFamily(width, wolves int) bool {
	_, found := familyFor(width, wolves)
	return found
}

// suits reports whether the family is worth trying on a board of some height.
func (f family) suits(height int) bool { return f.spareWolves() >= 0 || height <= maxShortHeight }

// ownLanes returns the first and the last lane in which a wolf is no stray. Wolves count from 0, on the left.
func (f family) ownLanes(wolf int) (first, last int) {
	return wolf - ints.Max(f.spareWolves(), 0), wolf + ints.Max(-f.spareWolves(), 0)
}

// isMirrored reports whether a mirror turns even rows into odd ones, so that one graph serves for both.
func (f family) isMirrored() bool { return f.width%2 == 0 }

// graphs returns the number of graphs in a proof.
func (f family) graphs() int { return 1 + f.width%2 }

// mirror reverses the squares of a row, on a board of even width.
func (f family) mirror(squares uint64) uint64 { return bits.Reverse64(squares) >> uint(64-f.width/2) }

func (f family) mirrorShape(s shape) shape {
	return shape{f.mirror(s[0]), f.mirror(s[1]), f.mirror(s[2])}
}
