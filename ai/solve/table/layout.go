package table

import (
	"context"
	"math"

	"bergerie/ai/solve/internal/value"
	"bergerie/board"
	"bergerie/board/ints"
	"bergerie/board/lamb"
	"bergerie/board/yield"
)

// maxScore is the largest score in a 16-bit field. The value above it marks squares that the lamb
// cannot be on.
const maxScore = 1<<15 - 2

// layout numbers the formations of some wolves on a board, and gives each of
// the lamb's squares its field in a table's entry.
type layout struct {
	packing
	size    board.Size
	wolves  int
	squares []square // the dark ones, from the bottom left
	// choose[k][s] is the binomial coefficient C(s, k), or MaxInt if that is too large.
	choose      [][]int
	lanesPerRow int
	words       int // in an entry
	// maxMovesLeft bounds the sum of the wolves' rows, which is the number of moves left to them.
	maxMovesLeft int
}

// square is a dark square, with its place in an entry.
type square struct {
	cell  board.Cell
	below [2]int // the squares that a wolf steps to, higher number first; -1 off the board
	word  int    // the word of an entry that holds the square's field
	field uint64 // every bit of the square's field but the top one
}

func squareNumber(size board.Size, c board.Cell) int { return (c.Y*size.Width + c.X) / 2 }

func countSquares(size board.Size) int { return (size.Width*size.Height + 1) / 2 }

// entryFormat returns the packing and the number of words of an entry, for wolves on rows up to highest.
func entryFormat(size board.Size, wolves, highest int) (packing, int) {
	p := packingFor(2*wolves*highest + 2)
	fields := (size.Width + 1) / 2 * ((size.Height + 1) / 2)
	return p, (fields + p.fieldsPerWord() - 1) / p.fieldsPerWord()
}

func newLayout(size board.Size, wolves, squares int) *layout {
	l := &layout{size: size, wolves: wolves, lanesPerRow: (size.Width + 1) / 2}
	highest := ints.Min((2*squares-1)/size.Width, size.Height-1)
	l.packing, l.words = entryFormat(size, wolves, highest)
	l.maxMovesLeft = wolves * highest
	for y := 0; y < size.Height; y++ {
		for _, cell := range lamb.DarkSquares(size, y) {
			l.squares = append(l.squares, l.newSquare(cell))
		}
	}
	l.choose = make([][]int, wolves+2)
	for k := range l.choose {
		l.choose[k] = make([]int, squares+1)
		for s := range l.choose[k] {
			if k == 0 {
				l.choose[k][s] = 1
			} else if s > 0 {
				left, right := l.choose[k-1][s-1], l.choose[k][s-1]
				l.choose[k][s] = left + ints.Min(right, math.MaxInt-left)
			}
		}
	}
	return l
}

func (l *layout) newSquare(cell board.Cell) square {
	place := cell.Y/2*l.lanesPerRow + cell.X/2
	s := square{cell: cell, word: place / l.fieldsPerWord(), field: l.maxValue << (uint(place%l.fieldsPerWord()) * l.bits)}
	for i, dx := range [2]int{1, -1} {
		s.below[i] = -1
		if to := cell.Add(board.Cell{X: dx, Y: -1}); l.size.Contains(to) {
			s.below[i] = squareNumber(l.size, to)
		}
	}
	return s
}

// rank numbers a formation, given as rising square numbers, in colexicographic
// order. Every formation then comes after those that it leads to.
func (l *layout) rank(formation []int) int {
	rank := 0
	for i, s := range formation {
		rank += l.choose[i+1][s]
	}
	return rank
}

// mask returns an entry with the fields of some squares filled, among those of even or of odd rows.
func (l *layout) mask(parity int, wanted func(board.Cell) bool) []uint64 {
	mask := make([]uint64, l.words)
	for _, s := range l.squares {
		if s.cell.Y&1 == parity && wanted(s.cell) {
			mask[s.word] |= s.field
		}
	}
	return mask
}

// A score is the result for the lamb, higher being better. It says when the game
// ends, by the wolves' moves left at that moment, so it passes from a position
// to the one before it unchanged.
func (l *layout) winScore(movesLeft int) uint64  { return uint64(l.maxMovesLeft + 2 + movesLeft) }
func (l *layout) lossScore(movesLeft int) uint64 { return uint64(l.maxMovesLeft + 1 - movesLeft) }

// decode returns the value that a score stands for, with the lamb to move.
func (l *layout) decode(score, movesLeft int) value.Value {
	if score > l.maxMovesLeft+1 {
		return value.WinIn(lamb.Lamb, 2*(movesLeft-(score-l.maxMovesLeft-2))+1)
	}
	return value.WinIn(lamb.Wolves, 2*(movesLeft-(l.maxMovesLeft+1-score)))
}

// unrank fills in the formation that has a rank.
func (l *layout) unrank(rank int, formation []int) {
	s := len(l.choose[0]) - 1
	for i := len(formation) - 1; i >= 0; i-- {
		choose := l.choose[i+1]
		for choose[s] > rank {
			s--
		}
		formation[i] = s
		rank -= choose[s]
	}
}

// packing divides a word into equal fields, so that one operation works on several scores. The top
// bit of each field stays clear, so that a subtraction cannot borrow from the next.
type packing struct {
	bits     uint   // in one field: 8 or 16
	ones     uint64 // 1 in every field
	topBits  uint64 // the top bit of every field
	maxValue uint64 // the largest number that a field holds
}

// packingFor returns the narrowest fields that hold a score, and a value above it too.
func packingFor(largest int) packing {
	p := packing{bits: 8}
	if largest >= 127 {
		p.bits = 16
	}
	p.ones = ^uint64(0) / (1<<p.bits - 1)
	p.topBits = p.ones << (p.bits - 1)
	p.maxValue = 1<<(p.bits-1) - 1
	return p
}

func (p packing) fieldsPerWord() int { return int(64 / p.bits) }

// excess returns a-b in the fields where a is the larger, and 0 in the others.
// So the larger of two is b+excess, and the smaller a-excess.
func excess(a, b, topBits uint64, topShift uint) uint64 {
	difference := (a | topBits) - b
	larger := difference & topBits
	return difference & (larger - larger>>(topShift&63))
}

// entryPages holds the entries of a table. Their size varies, and so does their number in a page.
//
// A table is never one slice. The runtime does not unmap what it frees, so under ulimit a long slice could find no gap
// to fit in, even with all else freed. Clearing a long slice also cannot be interrupted.
type entryPages struct {
	pages [][]uint64
	shift uint // a page holds 1<<shift entries
	words int  // in an entry
}

// newEntryPages returns nil if ctx ends first.
func newEntryPages(ctx context.Context, entries, words int) *entryPages {
	const minPageWords = 1 << 17
	p := &entryPages{words: words}
	for words<<p.shift < minPageWords {
		p.shift++
	}
	for ; entries > 0; entries -= 1 << p.shift {
		if yield.Err(ctx) != nil {
			return nil
		}
		p.pages = append(p.pages, make([]uint64, words*ints.Min(entries, 1<<p.shift)))
	}
	return p
}

// from returns the rest of a page, from the entry of a rank on.
func (p *entryPages) from(rank int) []uint64 {
	page := rank >> (p.shift & 63)
	return p.pages[page][(rank-page<<(p.shift&63))*p.words:]
}

func (p *entryPages) bytes() (total int64) {
	for _, page := range p.pages {
		total += 8 * int64(len(page))
	}
	return total
}
