package table

import (
	"context"

	"bergerie/board"
	"bergerie/board/yield"
)

// filler works out the entries of a table, for one thread.
type filler struct {
	*Values
	formation, ranks []int
	// These masks are for the squares of even rows, and for those of odd rows.
	onBoard, topRow, offFirstLane, offLastLane [2][]uint64
	// wolvesToMove is the formation's entry with the wolves to move, and spread is
	// that, widened to each square's two neighbours on a row. Both have a margin of zeros.
	wolvesToMove, spread []uint64
	margin               int
	// unchecked is the work done since the last look at the context.
	unchecked int
}

func newFiller(t *Values) *filler {
	// The spare capacity keeps two threads' scratch off one cache line.
	const padding = 16
	f := &filler{Values: t, formation: make([]int, t.wolves, t.wolves+padding), margin: t.lanesPerRow/t.fieldsPerWord() + 1}
	f.ranks = make([]int, 0, 2*t.wolves+padding)
	length := t.words + 2*f.margin
	f.wolvesToMove, f.spread = make([]uint64, length, length+padding), make([]uint64, length, length+padding)
	for parity := range f.onBoard {
		f.onBoard[parity] = t.mask(parity, func(board.Cell) bool { return true })
		f.topRow[parity] = t.mask(parity, func(c board.Cell) bool { return c.Y == t.size.Height-1 })
		f.offFirstLane[parity] = t.mask(parity, func(c board.Cell) bool { return c.X/2 > 0 })
		f.offLastLane[parity] = t.mask(parity, func(c board.Cell) bool { return c.X/2 < t.lanesPerRow-1 })
	}
	return f
}

// fillPart fills the formations whose two highest wolves are on the squares
// block and part, and returns their number.
func (f *filler) fillPart(ctx context.Context, block, part int) int {
	first, count := f.startPart(block, part)
	for n := 0; n < count && !f.shouldStop(ctx); n++ {
		f.fill(first + n)
		f.nextFormation()
	}
	return count
}

// startPart goes to the first formation of a part. It returns its rank, and the number of formations in the part.
func (f *filler) startPart(block, part int) (first, count int) {
	formation := f.formation
	free := f.wolves - 2 // the number of wolves below the two highest
	for i := range formation {
		formation[i] = i
	}
	formation[f.wolves-1] = block
	count = 1
	if free >= 0 {
		formation[free] = part
		count = f.choose[free][part]
	}
	return f.rank(formation), count
}

// nextFormation steps to the formation of the next rank in a part.
func (f *filler) nextFormation() {
	formation := f.formation
	i := 0
	for ; i < len(formation)-3 && formation[i]+1 == formation[i+1]; i++ {
		formation[i] = i
	}
	formation[i]++
}

// shouldStop counts the work of one entry, and now and then reports whether ctx has ended.
func (f *filler) shouldStop(ctx context.Context) bool {
	// An entry costs about its words times its wolves, which differs a thousandfold between boards.
	const workPerCheck = 1 << 17
	f.unchecked += f.words * f.wolves
	if f.unchecked < workPerCheck {
		return false
	}
	f.unchecked = 0
	return yield.Err(ctx) != nil
}

// fill works out the entry of the current formation, from those of the formations that it leads to.
func (f *filler) fill(rank int) {
	movesLeft := 0
	for _, s := range f.formation {
		movesLeft += f.squares[s].cell.Y
	}
	parity := (movesLeft + f.phase) & 1
	scores := f.wolvesToMove[f.margin:][:f.words]
	// Wolves that have no move lose now, and so do those that let the lamb reach the top.
	winNow := f.winScore(movesLeft) * f.ones
	for i, onBoard := range f.onBoard[1-parity][:len(scores)] {
		scores[i] = winNow & onBoard
	}
	f.minOverWolfMoves(f.listMoves(rank), scores)
	for _, s := range f.formation {
		if wolf := &f.squares[s]; wolf.cell.Y&1 != parity {
			scores[wolf.word] &^= wolf.field
		}
	}
	entry := f.entries.from(rank)[:f.words]
	f.maxOverLambMoves(entry, parity, f.lossScore(movesLeft)*f.ones)
	// The highest score on a wolf's square keeps that wolf from stepping onto the lamb.
	for _, s := range f.formation {
		if wolf := &f.squares[s]; wolf.cell.Y&1 == parity {
			entry[wolf.word] |= wolf.field
		}
	}
}

// listMoves returns the ranks of the formations that the wolves can move to.
func (f *filler) listMoves(rank int) []int {
	formation := f.formation
	ranks := f.ranks[:0]
	for i, from := range formation {
		// The wolf may drop below others in the order, and each of those then moves up a place.
		choose := f.choose[i+1]
		place, others := i, rank-choose[from]
		for _, to := range &f.squares[from].below {
			if to < 0 {
				continue
			}
			for ; place > 0 && formation[place-1] > to; place-- {
				passed, lower := formation[place-1], f.choose[place]
				others = others + choose[passed] - lower[passed]
				choose = lower
			}
			if place == 0 || formation[place-1] != to {
				ranks = append(ranks, others+choose[to])
			}
		}
	}
	return ranks
}

// minOverWolfMoves lowers each score to the lowest that a wolf's move leads to.
func (f *filler) minOverWolfMoves(ranks []int, scores []uint64) {
	words, topBits, topShift := len(scores), f.topBits, f.bits-1
	// This is entryPages.from, written out so that its terms stay in the registers.
	pages, shift := f.entries.pages, f.entries.shift&63
	mask := 1<<shift - 1
	w := 0
	// Four words of bytes, the whole of a 10×10 entry, fit in the registers.
	for ; w+4 <= words && f.bits == 8; w += 4 {
		const topBits, topShift = 0x8080808080808080, 7
		a, b, c, d := scores[w], scores[w+1], scores[w+2], scores[w+3]
		for _, rank := range ranks {
			at := (rank&mask)*words + w
			next := pages[rank>>shift][at : at+4 : at+4]
			a -= excess(a, next[0], topBits, topShift)
			b -= excess(b, next[1], topBits, topShift)
			c -= excess(c, next[2], topBits, topShift)
			d -= excess(d, next[3], topBits, topShift)
		}
		scores[w], scores[w+1], scores[w+2], scores[w+3] = a, b, c, d
	}
	// With many words left, it pays to find each entry only once.
	if rest := scores[w:]; len(rest) > 3 {
		for _, rank := range ranks {
			for i, next := range f.entries.from(rank)[w:][:len(rest)] {
				rest[i] -= excess(rest[i], next, topBits, topShift)
			}
		}
		return
	}
	for ; w < words; w++ {
		score := scores[w]
		for _, rank := range ranks {
			score -= excess(score, pages[rank>>shift][(rank&mask)*words+w], topBits, topShift)
		}
		scores[w] = score
	}
}

// maxOverLambMoves gives each square the highest score among its four neighbours.
// From an even row those are in the same lane and the one before, in the same
// row of fields and the one before; from an odd row, the ones after.
func (f *filler) maxOverLambMoves(entry []uint64, parity int, loseNow uint64) {
	topBits, topShift, bits := f.topBits, f.bits-1, f.bits
	rowWords, rowBits := f.lanesPerRow*int(bits)/64, uint(f.lanesPerRow)*bits%64
	scores, spread, topRow := f.wolvesToMove, f.spread, f.topRow[parity][:len(entry)]
	if parity == 0 {
		for w, inside := range f.offFirstLane[0][:len(entry)] {
			at := f.margin + w
			beside := (scores[at]<<(bits&63) | scores[at-1]>>((64-bits)&63)) & inside
			spread[at] = beside + excess(scores[at], beside, topBits, topShift)
			other := spread[at-rowWords]<<(rowBits&63) | spread[at-rowWords-1]>>1>>((63-rowBits)&63)
			best := other + excess(spread[at], other, topBits, topShift)
			entry[w] = loseNow + excess(best, loseNow, topBits, topShift) | topRow[w]
		}
		return
	}
	inside := f.offLastLane[0][:len(entry)]
	for w := len(entry) - 1; w >= 0; w-- {
		at := f.margin + w
		beside := (scores[at]>>(bits&63) | scores[at+1]<<((64-bits)&63)) & inside[w]
		spread[at] = beside + excess(scores[at], beside, topBits, topShift)
		other := spread[at+rowWords]>>(rowBits&63) | spread[at+rowWords+1]<<1<<((63-rowBits)&63)
		best := other + excess(spread[at], other, topBits, topShift)
		entry[w] = loseNow + excess(best, loseNow, topBits, topShift) | topRow[w]
	}
}
