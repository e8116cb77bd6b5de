package hunt

import (
	"math/bits"

	"bergerie/board/ints"
)

// maxRaceRows is the maximum distance below the highest wolf at which a race is checked.
const maxRaceRows = 8

// lambWinsRace reports whether the lamb has a way straight up on which no wolf can
// arrive in time. That is a certain win, however far away the top is.
func (b *bitboard) lambWinsRace() bool {
	y := int(b.lamb.y)
	if b.high-y > maxRaceRows {
		return false
	}
	wolfMoves := 1
	if b.lambsTurn {
		wolfMoves = 0
	}
	for reach := b.lamb.bit(); y < b.high; y, wolfMoves = y+1, wolfMoves+1 {
		var threatened uint64
		for from := ints.Min(b.high, y+1+wolfMoves); from > y; from-- {
			threatened = b.dark.Touching(threatened, from+1) | b.rows[from]
		}
		reach = b.dark.Touching(reach, y) &^ threatened
		if reach == 0 {
			return false
		}
	}
	return true
}

// gaps counts the squares of the pack's lowest row that lie open from above.
func (b *bitboard) gaps() int {
	open := b.dark[b.high&1] &^ b.rows[b.high]
	for y := b.high; y > b.low && open != 0; y-- {
		open = b.dark.Touching(open, y) &^ b.rows[y-1]
	}
	return bits.OnesCount64(open)
}

// freePath returns the number of steps in which the lamb would draw level with
// the highest wolf if the wolves stood still, and false if they fence it in.
func (b *bitboard) freePath() (steps int, open bool) {
	y, reach := int(b.lamb.y), b.lamb.bit()
	if y >= b.high {
		return 0, true
	}
	// Below the pack nothing is in the way, so the flood starts just under it.
	for ; y < b.low-1; y, steps = y+1, steps+1 {
		reach = b.dark.Touching(reach, y)
	}
	floor := ints.Max(0, b.low-2)
	flooded := b.flooded[1:]
	for row := floor; row <= b.high+1; row++ {
		b.flooded[row] = 0
	}
	flooded[y] = reach
	// Each step reaches rows of one parity from rows of the other.
	for highest := y; flooded[b.high] == 0; {
		steps++
		y++
		var grown uint64
		for row := floor + (floor+y)&1; row <= ints.Min(highest+1, b.high); row += 2 {
			next := b.dark.Touching(b.flooded[row]|flooded[row+1], row+1) &^ b.rows[row] &^ flooded[row]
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
