// Package table solves wolf and lamb exactly, by working through every position. That fits in memory only on small boards,
// or late in a game.
//
// A formation is the set of squares that the wolves stand on. Wolves never go back, so formations make a graph with no cycle.
// For each formation a table has an entry: one number for each square of the lamb's, with the lamb to move. Each number takes
// a field of a word, so that one operation works on many squares.
//
// # The table of values
//
// Values (table.go, layout.go, fill.go) gives the winner and the distance.
//
//   - Order. The dark squares are numbered from the bottom. A formation on squares s1 < s2 < ... has the rank
//     C(s1,1) + C(s2,2) + ..., and every move lowers it. So one pass in rising order finds each formation's successors
//     done, and wolves low on a large board need only the start of the table.
//   - Scores. An ending is scored by the sum S of the wolves' rows at that moment: M+2+S if the lamb wins and M+1-S if it
//     loses, where M is the greatest sum. Higher is better for the lamb. A score passes up the graph unchanged, and the
//     distance follows from how far S has still to fall.
//   - The wolves' turn. Each square takes the least score over the wolves' moves, starting from "the lamb wins now". A
//     formation's own squares and the top row hold the highest number, so a wolf never steps onto the lamb.
//   - The lamb's turn. Each square takes the greatest score among its four neighbours, starting from "the lamb loses now".
//     That is two shifts of the entry: one along the rows, and one across them.
//   - Packing. In one game a formation fixes whether the lamb is on an odd or an even row, which halves the entry. A field
//     has 8 bits, or 16 on tall boards, and one subtraction compares all the fields of two words.
//   - Threads. Each takes the formations with one highest wolf, a little behind the thread before it (threads.go).
//
// # The table of winners
//
// Winners (winners.go) is the same pass with one bit in a field: AND over the wolves' moves, and OR over the lamb's. It takes
// a fraction of the memory (one word for each formation of 12×12), and gives no distance.
//
// # The two passes
//
// Passes (passes.go) finds the distances of one position where no table of values fits. The first pass is a table of winners.
// The second (distances.go) is a depth-first search on one core, which asks whether the winner can end the game within n
// moves of the wolves. The loser tries every move, and the winner only those that keep the win.
//
// When the wolves win, n falls from all the moves that they have left, and when the lamb wins it rises from zero. Either way
// the search stops at the first answer that differs. The lamb's wins cost more, since all the wolves' moves must then be
// tried. A hash table (spans.go) keeps a span for each position searched, the least and the most that n can be, which serves
// the next question too. A winning lamb needs a move for each row above it, unless the wolves are stuck first, and needs no
// more if it can climb on squares that no wolf reaches in time: such positions are not searched.
//
// The tests of package solve compare tables with a plain minimax, and the passes with tables.
package table

import (
	"context"
	"math"
	"math/bits"

	"bergerie/ai/solve/internal/value"
	"bergerie/ai/solve/internal/work"
	"bergerie/board"
	"bergerie/board/ints"
	"bergerie/board/lamb"
)

// Scope says which positions a table holds: those of one game whose wolves are all on the first squares of the board.
type Scope struct {
	Size   board.Size
	Wolves int
	// Phase is the parity of the sum of all the pieces' rows and the side to move. No move changes it.
	Phase int
	// Squares is the number of dark squares, from the bottom left, that the wolves may stand on.
	Squares int
}

// ScopeOf returns the smallest scope that holds everything that a position can lead to.
func ScopeOf(p *lamb.Position) Scope {
	formation := formationOf(p)
	return Scope{Size: p.Size(), Wolves: len(formation), Phase: phaseOf(p), Squares: formation[len(formation)-1] + 1}
}

// WholeBoard returns the scope of the same game with the wolves anywhere.
func (s Scope) WholeBoard() Scope {
	s.Squares = countSquares(s.Size)
	return s
}

// formations returns the number of formations that a scope holds, which may be infinite.
func (s Scope) formations() float64 {
	count := 1.0
	for i := 1; i <= ints.Min(s.Wolves, s.Squares-s.Wolves) && !math.IsInf(count, 1); i++ {
		count = count * float64(s.Squares-i+1) / float64(i)
	}
	return count
}

// ValueBytes returns the size of the table of values, which may be infinite.
func (s Scope) ValueBytes() float64 {
	size, wolves, squares := s.Size, s.Wolves, s.Squares
	highest := (2*squares - 1) / size.Width
	if 2*wolves*highest+2 > maxScore {
		return math.Inf(1)
	}
	_, words := entryFormat(size, wolves, ints.Min(highest, size.Height-1))
	return float64(8*words) * s.formations()
}

// phaseOf returns the phase of the game that a position belongs to.
func phaseOf(p *lamb.Position) int {
	sum := p.Lamb().Y + int(p.Turn())
	for _, wolf := range p.Wolves() {
		sum += wolf.Y
	}
	return sum & 1
}

// formationOf returns the wolves' square numbers, rising.
func formationOf(p *lamb.Position) []int {
	var formation []int
	for _, wolf := range p.Wolves() {
		at := len(formation)
		formation = append(formation, squareNumber(p.Size(), wolf))
		for ; at > 0 && formation[at-1] > formation[at]; at-- {
			formation[at-1], formation[at] = formation[at], formation[at-1]
		}
	}
	return formation
}

// Values holds the exact value of every position of a scope with the lamb to move. An entry is one formation, with a
// field for each square of the lamb's.
type Values struct {
	*layout
	phase   int
	entries *entryPages
}

// BuildValues fills a table of values, or returns nil if ctx ends first.
func BuildValues(ctx context.Context, s Scope, progress *work.Progress) *Values {
	t := &Values{layout: newLayout(s.Size, s.Wolves, s.Squares), phase: s.Phase}
	total := t.choose[s.Wolves][s.Squares]
	t.entries = newEntryPages(ctx, total, t.words)
	if t.entries == nil {
		return nil
	}
	progress.Begin(total)
	fillBlocks(ctx, s.Wolves, s.Squares, progress, func() partFiller { return newFiller(t) })
	if ctx.Err() != nil {
		return nil
	}
	return t
}

// LookUp returns the value of a position with the lamb to move.
func (t *Values) LookUp(p *lamb.Position) value.Value {
	formation := formationOf(p)
	movesLeft := 0
	for _, s := range formation {
		movesLeft += t.squares[s].cell.Y
	}
	at := t.squares[squareNumber(t.size, p.Lamb())]
	word := t.entries.from(t.rank(formation))[at.word]
	return t.decode(int(word&at.field>>uint(bits.TrailingZeros64(at.field))), movesLeft)
}

// Bytes returns the memory that the table takes.
func (t *Values) Bytes() int64 { return t.entries.bytes() }

// Free lets go of the table's memory. The table must not be used afterwards.
func (t *Values) Free() { t.entries.pages = nil }
