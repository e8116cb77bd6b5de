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
func (b *bitboard) evaluate() int {
	score := climbWeight*ints.Min(int(b.lamb.y)-b.low, 1) + freedomWeight*b.freedom()
	if steps, open := b.freePath(); open {
		score += pathWeight/(steps+1) + ints.Max(0, openWeight-steps)
	}
	score += spreadWeight*b.spread() + laneWeight*b.emptyLanes() + gapWeight*b.gaps()
	for y := b.low; y <= b.high; y++ {
		score += breakWeight*b.stretches(y) + blockedWeight*b.blocked(y) + behindWeight*b.behind(y)
	}
	return score
}

// spread counts the rows that the pack takes beyond the two that a moving line needs.
func (b *bitboard) spread() int { return ints.Max(0, b.high-b.low-1) }

// emptyLanes counts the lanes that no wolf guards.
func (b *bitboard) emptyLanes() int { return bits.OnesCount64(b.dark[1] &^ b.lanesHeld()) }

// stretches counts the unbroken runs of wolves on row y.
func (b *bitboard) stretches(y int) int { return bits.OnesCount64(b.rows[y] &^ (b.rows[y] << 1)) }

// behind counts the wolves of row y that the lamb has passed.
func (b *bitboard) behind(y int) int {
	if y >= int(b.lamb.y) {
		return 0
	}
	return bits.OnesCount64(b.rows[y])
}

// freedom counts the squares that the lamb can step to.
func (b *bitboard) freedom() int {
	y := int(b.lamb.y)
	around := b.dark.Touching(b.lamb.bit(), y)
	count := bits.OnesCount64(around &^ b.rows[y+1])
	if y > 0 {
		count += bits.OnesCount64(around &^ b.rows[y-1])
	}
	return count
}

// blocked counts the wolves of row y that cannot move.
func (b *bitboard) blocked(y int) int {
	if y == 0 {
		return bits.OnesCount64(b.rows[0])
	}
	return bits.OnesCount64(b.rows[y] &^ b.dark.Touching(b.vacant(y-1), y-1))
}
