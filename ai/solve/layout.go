package solve

import (
	"math"

	"bergerie/board"
	"bergerie/board/ints"
	"bergerie/board/lamb"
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

// tableBytes returns the size of the table of the formations on the first squares of a board.
func (k key) tableBytes() float64 {
	size, wolves, squares := k.size, k.wolves, k.squares
	highest := (2*squares - 1) / size.Width
	if 2*wolves*highest+2 > maxScore {
		return math.Inf(1)
	}
	_, words := entryFormat(size, wolves, ints.Min(highest, size.Height-1))
	return float64(8*words) * k.formations()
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

// value decodes the score of a position with the lamb to move.
func (l *layout) value(score, movesLeft int) Value {
	if score > l.maxMovesLeft+1 {
		return exactly(lamb.Lamb, 2*(movesLeft-(score-l.maxMovesLeft-2))+1)
	}
	return exactly(lamb.Wolves, 2*(movesLeft-(l.maxMovesLeft+1-score)))
}
