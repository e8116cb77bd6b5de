package table

import (
	"context"

	"bergerie/ai/solve/internal/value"
	"bergerie/ai/solve/internal/work"
	"bergerie/board"
	"bergerie/board/lamb"
)

// Winners is a table with fields of one bit, set where the lamb
// wins with the lamb to move. It is also set on the wolves' squares, so that no wolf wins by
// stepping onto the lamb.
type Winners struct {
	*layout
	phase   int
	entries *entryPages
}

// winnerWords returns the number of words in an entry of winners.
func (s Scope) winnerWords() int {
	fields := (s.Size.Width + 1) / 2 * ((s.Size.Height + 1) / 2)
	return (fields + 63) / 64
}

// WinnerBytes returns the size of the table of winners, which may be infinite.
func (s Scope) WinnerBytes() float64 { return 8 * float64(s.winnerWords()) * s.formations() }

// newBitLayout returns the layout of a table, with one bit in a field.
func newBitLayout(s Scope) *layout {
	l := newLayout(s.Size, s.Wolves, s.Squares)
	l.packing = packing{bits: 1, maxValue: 1}
	l.words = s.winnerWords()
	for i := range l.squares {
		l.squares[i] = l.newSquare(l.squares[i].cell)
	}
	return l
}

// lambWins reports whether the lamb, on a square and to move, beats the formation of a rank.
func (w *Winners) lambWins(rank, at int) bool {
	s := &w.squares[at]
	return w.entries.from(rank)[s.word]&s.field != 0
}

// LookUp returns the winner of a position with the lamb to move.
func (w *Winners) LookUp(p *lamb.Position) value.Value {
	if w.lambWins(w.rank(formationOf(p)), squareNumber(w.size, p.Lamb())) {
		return value.Win(lamb.Lamb)
	}
	return value.Win(lamb.Wolves)
}

// newMoveLister returns a filler that is good only for listMoves.
func (w *Winners) newMoveLister() *filler {
	// The spare capacity keeps two threads' scratch off one cache line.
	const padding = 16
	return &filler{
		Values:    &Values{layout: w.layout},
		formation: make([]int, w.wolves, w.wolves+padding),
		ranks:     make([]int, 0, 2*w.wolves+padding),
	}
}

// BuildWinners fills a table of winners, or returns nil if ctx ends first.
func BuildWinners(ctx context.Context, s Scope, progress *work.Progress) *Winners {
	progress.Begin(int(s.formations()))
	return findWinners(ctx, s, progress)
}

// findWinners is BuildWinners for a caller that has set the total of progress itself.
func findWinners(ctx context.Context, s Scope, progress *work.Progress) *Winners {
	w := &Winners{layout: newBitLayout(s), phase: s.Phase}
	w.entries = newEntryPages(ctx, w.choose[s.Wolves][s.Squares], w.words)
	if w.entries == nil {
		return nil
	}
	fillBlocks(ctx, s.Wolves, s.Squares, progress, func() partFiller { return newWinnerFiller(w) })
	if ctx.Err() != nil {
		w.Free()
		return nil
	}
	return w
}

// Bytes returns the memory that the table takes.
func (w *Winners) Bytes() int64 { return w.entries.bytes() }

// Free lets go of the table's memory. The table must not be used afterwards.
func (w *Winners) Free() { w.entries.pages = nil }

// winnerFiller works out the entries of winners, for one thread.
type winnerFiller struct {
	*Winners
	lister *filler
	// These masks are for the squares of even rows, and for those of odd rows.
	onBoard, topRow [2][]uint64
	// hasBeside marks the squares with neighbours in a second lane: the one before for even
	// rows, and the one after for odd rows.
	hasBeside [2][]uint64
	// wolvesToMove is the formation's entry with the wolves to move, with a word of zeros at each end.
	wolvesToMove []uint64
}

func newWinnerFiller(w *Winners) *winnerFiller {
	const padding = 16 // keeps two threads' scratch off one cache line
	f := &winnerFiller{Winners: w, lister: w.newMoveLister()}
	f.wolvesToMove = make([]uint64, w.words+2, w.words+2+padding)
	for parity := range f.onBoard {
		f.onBoard[parity] = w.mask(parity, func(board.Cell) bool { return true })
		f.topRow[parity] = w.mask(parity, func(c board.Cell) bool { return c.Y == w.size.Height-1 })
	}
	f.hasBeside[0] = w.mask(0, func(c board.Cell) bool { return c.X > 0 })
	f.hasBeside[1] = w.mask(1, func(c board.Cell) bool { return c.X < w.size.Width-1 })
	return f
}

// fillPart fills the formations whose two highest wolves are on the squares block and part, and returns their number.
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
