package hunt

import (
	"math/bits"

	"bergerie/board/ints"
)

const (
	// maxSmallPack is the maximum number of wolves for which every move is searched.
	maxSmallPack = 5
	// maxMoves bounds the moves tried in one position, whatever the pack's size.
	maxMoves = 24
	// nearLanes and nearRows say how close to the lamb a wolf must be for all its moves to be
	// tried.
	nearLanes = 2
	nearRows  = 3
)

type moveList struct {
	moves [maxMoves]move
	count int
}

// add lists the moves from a square to the given squares of row y.
func (l *moveList) add(from square, targets uint64, y int) {
	for ; targets != 0 && l.count < maxMoves; targets &= targets - 1 {
		l.moves[l.count] = move{from, square{int8(bits.TrailingZeros64(targets)), int8(y)}}
		l.count++
	}
}

// candidates lists the moves worth searching. It is empty only if there is no legal move.
func (b *bitboard) candidates(list *moveList) {
	list.count = 0
	if b.lambsTurn {
		b.lambMoves(list)
		return
	}
	if b.wolves > maxSmallPack {
		b.largePackMoves(list)
	}
	if list.count == 0 {
		for y := b.high; y >= b.low; y-- {
			b.wolfMoves(list, b.rows[y], y)
		}
	}
}

func (b *bitboard) lambMoves(list *moveList) {
	y := int(b.lamb.y)
	around := b.dark.Touching(b.lamb.bit(), y)
	list.add(b.lamb, around&^b.rows[y+1], y+1)
	if y > 0 {
		list.add(b.lamb, around&^b.rows[y-1], y-1)
	}
}

// wolfMoves lists every move of the given wolves of row y.
func (b *bitboard) wolfMoves(list *moveList, wolves uint64, y int) {
	for ; y > 0 && wolves != 0 && list.count < maxMoves; wolves &= wolves - 1 {
		from := square{int8(bits.TrailingZeros64(wolves)), int8(y)}
		list.add(from, b.dark.Touching(from.bit(), y)&b.vacant(y-1), y-1)
	}
}

// largePackMoves keeps the search deep on a wide board. Wolves near the lamb
// may do anything. Of the others only the ends of a level stretch move, and
// only in their lane or into an empty one: anything else opens the line.
func (b *bitboard) largePackMoves(list *moveList) {
	lambY := int(b.lamb.y)
	nearby := uint64(1<<(2*nearLanes+1)-1) << uint(b.lamb.lane) >> nearLanes
	for y := ints.Max(b.low, lambY); y <= ints.Min(b.high, lambY+nearRows); y++ {
		b.wolfMoves(list, b.rows[y]&nearby, y)
	}
	emptyLanes := ^b.lanesHeld()
	for y := b.high; y >= ints.Max(b.low, 1) && list.count < maxMoves; y-- {
		row := b.rows[y]
		ends := row &^ (row << 1 & (row >> 1))
		if lambY <= y && y <= lambY+nearRows {
			ends &^= nearby
		}
		for ; ends != 0; ends &= ends - 1 {
			from := square{int8(bits.TrailingZeros64(ends)), int8(y)}
			list.add(from, b.dark.Touching(from.bit(), y)&b.vacant(y-1)&(from.bit()|emptyLanes), y-1)
		}
	}
}

// lanesHeld returns a bit for each lane that holds a wolf.
func (b *bitboard) lanesHeld() uint64 {
	var lanes uint64
	for _, row := range b.rows[b.low : b.high+1] {
		lanes |= row
	}
	return lanes
}
