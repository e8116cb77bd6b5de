package hunt

import (
	"math/bits"

	"bergerie/board/ints"
)

const (
	// smallPack is the most wolves for which every move is searched.
	smallPack = 5
	// mostMoves bounds the moves tried in one position, whatever the pack's size.
	mostMoves = 24
	// nearLanes and nearRows say how close to the lamb a wolf is in the fight.
	nearLanes = 2
	nearRows  = 3
)

type moveList struct {
	moves [mostMoves]move
	count int
}

// add lists the moves from a square to the given squares of row y.
func (l *moveList) add(from square, targets uint64, y int) {
	for ; targets != 0 && l.count < mostMoves; targets &= targets - 1 {
		l.moves[l.count] = move{from, square{int8(bits.TrailingZeros64(targets)), int8(y)}}
		l.count++
	}
}

// candidates lists the moves worth searching. It is empty only if there is no legal move.
func (f *field) candidates(list *moveList) {
	list.count = 0
	if f.lambsTurn {
		f.lambMoves(list)
		return
	}
	if f.wolves > smallPack {
		f.largePackMoves(list)
	}
	if list.count == 0 {
		for y := f.high; y >= f.low; y-- {
			f.wolfMoves(list, f.rows[y], y)
		}
	}
}

func (f *field) lambMoves(list *moveList) {
	y := int(f.lamb.y)
	around := f.touching(f.lamb.bit(), y)
	list.add(f.lamb, around&^f.rows[y+1], y+1)
	if y > 0 {
		list.add(f.lamb, around&^f.rows[y-1], y-1)
	}
}

// wolfMoves lists every move of the given wolves of row y.
func (f *field) wolfMoves(list *moveList, wolves uint64, y int) {
	for ; y > 0 && wolves != 0 && list.count < mostMoves; wolves &= wolves - 1 {
		from := square{int8(bits.TrailingZeros64(wolves)), int8(y)}
		list.add(from, f.touching(from.bit(), y)&f.vacant(y-1), y-1)
	}
}

// largePackMoves keeps the search deep on a wide board. Wolves near the lamb
// may do anything. Of the others only the ends of a level stretch move, and
// only in their lane or into an empty one: anything else opens the line.
func (f *field) largePackMoves(list *moveList) {
	lambY := int(f.lamb.y)
	nearby := uint64(1<<(2*nearLanes+1)-1) << uint(f.lamb.lane) >> nearLanes
	for y := ints.Max(f.low, lambY); y <= ints.Min(f.high, lambY+nearRows); y++ {
		f.wolfMoves(list, f.rows[y]&nearby, y)
	}
	emptyLanes := ^f.lanesHeld()
	for y := f.high; y >= ints.Max(f.low, 1) && list.count < mostMoves; y-- {
		row := f.rows[y]
		ends := row &^ (row << 1 & (row >> 1))
		if lambY <= y && y <= lambY+nearRows {
			ends &^= nearby
		}
		for ; ends != 0; ends &= ends - 1 {
			from := square{int8(bits.TrailingZeros64(ends)), int8(y)}
			list.add(from, f.touching(from.bit(), y)&f.vacant(y-1)&(from.bit()|emptyLanes), y-1)
		}
	}
}

func (f *field) lanesHeld() uint64 {
	var lanes uint64
	for _, row := range f.rows[f.low : f.high+1] {
		lanes |= row
	}
	return lanes
}
