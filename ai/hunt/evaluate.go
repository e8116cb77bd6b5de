package hunt

import (
	"math/bits"

	"bergerie/board/ints"
)

// The weights of the heuristics, in points for the lamb.
const (
	pathWeight    = 250 // for a free path, divided by its length plus one
	openWeight    = 130 // for a free path, less its length
	climbWeight   = 1   // for each row that the lamb climbs, up to one above the lowest wolf
	freedomWeight = 17  // for each square that the lamb can step to
	spreadWeight  = 170 // for each row that the pack takes beyond two
	laneWeight    = 125 // for each lane with no wolf
	breakWeight   = 4   // for each unbroken run of wolves
	gapWeight     = 7   // for each square of the pack's lowest row that lies open from above
	blockedWeight = 2   // for each wolf that cannot move
	behindWeight  = 50  // for each wolf that the lamb has passed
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

const (
	// overridingBonus is so large that only a win or a loss outweighs it.
	overridingBonus = Decided / 4
	// farRows is the distance below the pack beyond which the lamb should simply climb.
	farRows = 6
)

// rootBonus returns the points added to a move at the root of the search. Without them the lamb
// would wander when the wolves are beyond its horizon, and would not try a gap that the wolves can
// close in time, although they may fail to.
func (s *search) rootBonus(m move) int {
	switch {
	case !s.lambsTurn || !s.advances(m):
		return 0
	case s.low-int(s.lamb.y) > farRows:
		return overridingBonus
	}
	return s.effort.AdvanceBonus
}

// advances reports whether a move of the lamb shortens its free path or, if it
// is fenced in, takes it up towards the pack.
func (b *bitboard) advances(m move) bool {
	before, open := b.freePath()
	if !open {
		return m.to.y > m.from.y && int(m.to.y) < b.low-1
	}
	b.play(m)
	after, _ := b.freePath()
	b.undo(m)
	return after < before
}
