package solve

import (
	"context"

	"bergerie/board"
)

// winnerFiller works out the entries of winners, for one thread.
type winnerFiller struct {
	*winners
	lister *filler
	// These masks are for the squares of even rows, and for those of odd rows.
	onBoard, topRow [2][]uint64
	// hasBeside marks the squares with neighbours in a second lane: the one before for even
	// rows, and the one after for odd rows.
	hasBeside [2][]uint64
	// wolvesToMove is the formation's entry with the wolves to move, with a word of zeros at each end.
	wolvesToMove []uint64
}

func newWinnerFiller(w *winners) *winnerFiller {
	const padding = 16 // keeps two threads' scratch off one cache line
	f := &winnerFiller{winners: w, lister: w.newMoveLister()}
	f.wolvesToMove = make([]uint64, w.words+2, w.words+2+padding)
	for parity := range f.onBoard {
		f.onBoard[parity] = w.mask(parity, func(board.Cell) bool { return true })
		f.topRow[parity] = w.mask(parity, func(c board.Cell) bool { return c.Y == w.size.Height-1 })
	}
	f.hasBeside[0] = w.mask(0, func(c board.Cell) bool { return c.X > 0 })
	f.hasBeside[1] = w.mask(1, func(c board.Cell) bool { return c.X < w.size.Width-1 })
	return f
}

// fillPart is as a filler's.
func (f *winnerFiller) fillPart(ctx context.Context, block, part int) int {
	first, count := f.lister.startPart(block, part)
	for n := 0; n < count && !f.lister.shouldStop(ctx); n++ {
		f.fill(first + n)
		f.lister.nextFormation()
	}
	return count
}

// fill works out the entry of the current formation, from those of the formations that it leads to.
func (f *winnerFiller) fill(rank int) {
	squares := f.squares
	sum := f.phase
	for _, s := range f.lister.formation {
		sum += squares[s].cell.Y
	}
	parity := sum & 1
	wins := f.wolvesToMove[1:][:f.words]
	f.andOverWolfMoves(f.lister.listMoves(rank), f.onBoard[1-parity], wins)
	entry := f.entries.from(rank)[:f.words]
	for _, s := range f.lister.formation {
		wolf := &squares[s]
		// This is all ones for a wolf on the rows that the lamb moves to. A branch would be unpredictable.
		inTheWay := -uint64((wolf.cell.Y ^ parity) & 1)
		wins[wolf.word] &^= wolf.field & inTheWay
		entry[wolf.word] |= wolf.field &^ inTheWay
	}
	f.orOverLambMoves(entry, parity)
}

// andOverWolfMoves sets wins to the squares on which the lamb wins after every move of the wolves.
func (f *winnerFiller) andOverWolfMoves(ranks []int, onBoard, wins []uint64) {
	// This is entryPages.from, written out so that its terms stay in the registers.
	words, pages, shift := len(wins), f.entries.pages, f.entries.shift&63
	mask := 1<<shift - 1
	for w := range wins {
		word := onBoard[w]
		for _, rank := range ranks {
			word &= pages[rank>>shift][(rank&mask)*words+w]
		}
		wins[w] = word
	}
}

// orOverLambMoves adds to an entry the squares with a winning neighbour. From an even row those are
// in the same and the previous row of fields; from an odd row, in the same and the next.
func (f *winnerFiller) orOverLambMoves(entry []uint64, parity int) {
	wins, row := f.wolvesToMove, uint(f.lanesPerRow)
	hasBeside, onBoard, topRow := f.hasBeside[parity], f.onBoard[parity], f.topRow[parity]
	for w := range entry {
		here := wins[w+1]
		var sameLane, beside uint64
		if parity == 0 {
			sameLane = here | shiftUp(here, wins[w], row)
			beside = shiftUp(here, wins[w], 1) | shiftUp(here, wins[w], row+1)
		} else {
			sameLane = here | shiftDown(here, wins[w+2], row)
			beside = shiftDown(here, wins[w+2], 1) | shiftDown(here, wins[w+2], row+1)
		}
		entry[w] |= sameLane&onBoard[w] | beside&hasBeside[w] | topRow[w]
	}
}

// shiftUp and shiftDown shift a word of a longer number by 1 to 63 bits.
func shiftUp(word, previous uint64, n uint) uint64 { return word<<(n&63) | previous>>((64-n)&63) }
func shiftDown(word, next uint64, n uint) uint64   { return word>>(n&63) | next<<((64-n)&63) }
