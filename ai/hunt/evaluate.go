package hunt

import (
	"math/bits"

	"bergerie/board/ints"
)

// The weights of the heuristics, in points for the lamb. docs/levels.md explains each.
const (
	pathWeight    = 250 // divided by the length of the path, plus one
	openWeight    = 130 // less the length of the path
	climbWeight   = 1
	freedomWeight = 17
	spreadWeight  = 170
	laneWeight    = 125
	breakWeight   = 4
	gapWeight     = 7
	blockedWeight = 2
	behindWeight  = 50
)

// evaluate estimates how good a position is for the lamb.
func (f *field) evaluate() int {
	score := climbWeight*ints.Min(int(f.lamb.y)-f.low, 1) + freedomWeight*f.freedom()
	if steps, open := f.freePath(); open {
		score += pathWeight/(steps+1) + ints.Max(0, openWeight-steps)
	}
	score += spreadWeight*f.spread() + laneWeight*f.emptyLanes() + gapWeight*f.gaps()
	for y := f.low; y <= f.high; y++ {
		score += breakWeight*f.stretches(y) + blockedWeight*f.blocked(y) + behindWeight*f.behind(y)
	}
	return score
}

// spread counts the rows that the pack takes beyond the two that a moving line needs.
func (f *field) spread() int { return ints.Max(0, f.high-f.low-1) }

// emptyLanes counts the lanes that no wolf guards.
func (f *field) emptyLanes() int { return bits.OnesCount64(f.dark[1] &^ f.lanesHeld()) }

// stretches counts the unbroken runs of wolves on row y.
func (f *field) stretches(y int) int { return bits.OnesCount64(f.rows[y] &^ (f.rows[y] << 1)) }

// behind counts the wolves of row y that the lamb has passed.
func (f *field) behind(y int) int {
	if y >= int(f.lamb.y) {
		return 0
	}
	return bits.OnesCount64(f.rows[y])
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
