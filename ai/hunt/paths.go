package hunt

import (
	"math/bits"

	"bergerie/board/ints"
)

// raceRows is how far below the highest wolf a race is worth checking.
const raceRows = 8

// outruns reports whether the lamb has a way straight up on which no wolf can
// arrive in time. That is a certain win, however far away the top is.
func (f *field) outruns() bool {
	y := int(f.lamb.y)
	if f.high-y > raceRows {
		return false
	}
	wolfMoves := 1
	if f.lambsTurn {
		wolfMoves = 0
	}
	for reach := f.lamb.bit(); y < f.high; y, wolfMoves = y+1, wolfMoves+1 {
		var threatened uint64
		for from := ints.Min(f.high, y+1+wolfMoves); from > y; from-- {
			threatened = f.touching(threatened, from+1) | f.rows[from]
		}
		if reach = f.touching(reach, y) &^ threatened; reach == 0 {
			return false
		}
	}
	return true
}

// gaps counts the squares of the pack's lowest row that lie open from above.
func (f *field) gaps() int {
	open := f.dark[f.high&1] &^ f.rows[f.high]
	for y := f.high; y > f.low && open != 0; y-- {
		open = f.touching(open, y) &^ f.rows[y-1]
	}
	return bits.OnesCount64(open)
}

// freePath returns the number of steps in which the lamb would draw level with
// the highest wolf if the wolves stood still, and false if they fence it in.
func (f *field) freePath() (steps int, open bool) {
	y, reach := int(f.lamb.y), f.lamb.bit()
	if y >= f.high {
		return 0, true
	}
	// Below the pack nothing is in the way, so the flood starts just under it.
	for ; y < f.low-1; y, steps = y+1, steps+1 {
		reach = f.touching(reach, y)
	}
	floor := ints.Max(0, f.low-2)
	flooded := f.flooded[1:]
	for row := floor; row <= f.high+1; row++ {
		f.flooded[row] = 0
	}
	flooded[y] = reach
	// Each step reaches rows of one parity from rows of the other.
	for highest := y; flooded[f.high] == 0; {
		steps, y = steps+1, y+1
		var grown uint64
		for row := floor + (floor+y)&1; row <= ints.Min(highest+1, f.high); row += 2 {
			next := f.touching(f.flooded[row]|flooded[row+1], row+1) &^ f.rows[row] &^ flooded[row]
			if next != 0 {
				flooded[row] |= next
				highest = ints.Max(highest, row)
			}
			grown |= next
		}
		if grown == 0 {
			return 0, false
		}
	}
	return steps, true
}
