package solve

import (
	"bergerie/board"
	"bergerie/board/ints"
	"bergerie/board/lamb"
)

// plainSpan bounds the wolves' moves without a search.
func (d *distances) plainSpan(formation []int, at int) span {
	movesLeft := d.movesLeft(formation)
	if d.winner == lamb.Wolves {
		return span{0, movesLeft}
	}
	row := d.squares[at].cell.Y
	climb := d.size.Height - 2 - row
	highest := d.squares[formation[d.wolves-1]].cell.Y
	// The lamb alone can block one wolf, at an edge. Any other that is stuck has a wolf on
	// every row below it, so those are on rows 0, 1, 2... at best.
	untilStuck := movesLeft - highest - d.wolves*(d.wolves-1)/2
	plain := span{ints.Clamp(untilStuck, 0, climb), movesLeft}
	if d.climbsFreely(formation, d.squares[at].cell, highest) {
		plain.most = ints.Min(climb, movesLeft)
	}
	return plain
}

// climbsFreely reports whether the lamb, to move, can climb past the highest wolf on squares that
// no wolf reaches in time. It is lambWinsRace, made quick enough for a search.
func (d *distances) climbsFreely(formation []int, from board.Cell, highest int) bool {
	if highest-from.Y > maxRaceRows {
		return false
	}
	// Bit i is for the square that the lamb reaches with i of its steps to the right.
	reached := uint32(1)
	for steps := 1; from.Y+steps <= highest && reached != 0; steps++ {
		left := from.X - steps
		between := func(first, last int) uint32 {
			low := ints.Max(first-left+1, 0) / 2
			end := ints.Clamp(last-left+2, 0, 2*steps+2) / 2
			return (1<<uint(end) - 1) >> uint(low) << uint(low)
		}
		reached = (reached | reached<<1) & between(0, d.size.Width-1)
		for _, s := range formation {
			wolf := d.squares[s].cell
			if drop := wolf.Y - from.Y - steps; 0 <= drop && drop < steps {
				reached &^= between(wolf.X-drop, wolf.X+drop)
			}
		}
	}
	return reached != 0
}
