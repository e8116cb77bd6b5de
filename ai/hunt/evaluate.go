package hunt

import (
	"math/bits"

	"bergerie/board/ints"
)

// The weights of the heuristics, in points for the lamb. docs/levels.md explains each.
var (
	pathWeight    = 600 // divided by the length of the path, plus one
	barrierWeight = 0
	openWeight    = 40
	climbWeight   = 12
	freedomWeight = 4
	spreadWeight  = 60
	laneWeight    = 80
	breakWeight   = 15
	gapWeight     = 20
	blockedWeight = 4
	behindWeight  = 40
)

// evaluate estimates how good a position is for the lamb.
func (f *field) evaluate() int {
	lambY := int(f.lamb.y)
	score := climbWeight*ints.Min(lambY-f.low, 1) + freedomWeight*f.freedom()
	score -= barrierWeight * ints.Min(f.high-lambY, 3)
	if steps, open := f.freePath(); open {
		score += pathWeight/(steps+1) + ints.Max(0, openWeight-steps)
	}
	score += spreadWeight * ints.Max(0, f.high-f.low-1)
	score += laneWeight * bits.OnesCount64(f.dark[1]&^f.lanesHeld())
	score += gapWeight * f.gaps()
	for y := f.low; y <= f.high; y++ {
		row := f.rows[y]
		score += breakWeight * bits.OnesCount64(row&^(row<<1))
		score += blockedWeight * f.blocked(y)
		if y < lambY {
			score += behindWeight * bits.OnesCount64(row)
		}
	}
	return score
}

// freedom counts the squares that the lamb can step to.
func (f *field) freedom() int {
	y := int(f.lamb.y)
	around := f.touching(f.lamb.bit(), y)
	count := bits.OnesCount64(around &^ f.rows[y+1])
	if y > 0 {
		count += bits.OnesCount64(around &^ f.rows[y-1])
	}
	return count
}

// blocked counts the wolves of row y that cannot move.
func (f *field) blocked(y int) int {
	if y == 0 {
		return bits.OnesCount64(f.rows[0])
	}
	return bits.OnesCount64(f.rows[y] &^ f.touching(f.vacant(y-1), y-1))
}
