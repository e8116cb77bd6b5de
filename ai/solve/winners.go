package solve

import (
	"context"
	"math"

	"bergerie/board/ints"
	"bergerie/board/lamb"
)

// winners is the first of the two passes: a table with fields of one bit, set where the lamb
// wins with the lamb to move. It is also set on the wolves' squares, so that no wolf wins by
// stepping onto the lamb.
type winners struct {
	*layout
	phase   int
	entries *entryPages
}

// winnerWords returns the number of words in an entry of winners.
func (k key) winnerWords() int {
	fields := (k.size.Width + 1) / 2 * ((k.size.Height + 1) / 2)
	return (fields + 63) / 64
}

// formations returns the number of formations that a key covers, which may be infinite.
func (k key) formations() float64 {
	count := 1.0
	for i := 1; i <= ints.Min(k.wolves, k.squares-k.wolves) && !math.IsInf(count, 1); i++ {
		count = count * float64(k.squares-i+1) / float64(i)
	}
	return count
}

func (k key) winnerBytes() float64 { return 8 * float64(k.winnerWords()) * k.formations() }

// newBitLayout returns the layout of a table, with one bit in a field.
func newBitLayout(k key) *layout {
	l := newLayout(k.size, k.wolves, k.squares)
	l.packing = packing{bits: 1, maxValue: 1}
	l.words = k.winnerWords()
	for i, s := range l.squares {
		l.squares[i] = l.newSquare(s.cell)
	}
	return l
}

// lambWins reports whether the lamb, on a square and to move, beats the formation of a rank.
func (w *winners) lambWins(rank, at int) bool {
	s := &w.squares[at]
	return w.entries.from(rank)[s.word]&s.field != 0
}

// lookUp returns the winner of a position with the lamb to move.
func (w *winners) lookUp(p *lamb.Position) Value {
	if w.lambWins(w.rank(formationOf(p)), squareNumber(w.size, p.Lamb())) {
		return Value{Known: true, Winner: lamb.Lamb}
	}
	return Value{Known: true, Winner: lamb.Wolves}
}

// newMoveLister returns a filler that is good only for listMoves.
func (w *winners) newMoveLister() *filler {
	// The spare capacity keeps two threads' scratch off one cache line.
	const padding = 16
	return &filler{
		table:     &table{layout: w.layout},
		formation: make([]int, w.wolves, w.wolves+padding),
		ranks:     make([]int, 0, 2*w.wolves+padding),
	}
}

// findWinners makes the first pass, or returns nil if ctx ends first.
func findWinners(ctx context.Context, k key, progress *progressCounter) *winners {
	w := &winners{layout: newBitLayout(k), phase: k.phase}
	w.entries = newEntryPages(ctx, w.choose[k.wolves][k.squares], w.words)
	if w.entries == nil {
		return nil
	}
	fillBlocks(ctx, k.wolves, k.squares, progress, func() partFiller { return newWinnerFiller(w) })
	if ctx.Err() != nil {
		w.dismantle()
		return nil
	}
	return w
}

// dismantle cuts the pages off, so that a stale pointer on a stack of gccgo's cannot keep them.
func (w *winners) dismantle() { w.entries.pages = nil }
