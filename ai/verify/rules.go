package verify

import (
	"sort"

	"bergerie/board"
)

// square is a cell's row times stride, plus its file.
type square uint16

const stride = 128

func squareOf(c board.Cell) square { return square(c.Y*stride + c.X) }

func (s square) cell() board.Cell { return board.Cell{X: int(s % stride), Y: int(s / stride)} }

// formation is the wolves' squares in rising order, two bytes each, so that it can be a map's key.
type formation string

func formationOf(wolves []board.Cell) formation {
	sorted := append([]board.Cell(nil), wolves...)
	sort.Slice(sorted, func(i, j int) bool { return squareOf(sorted[i]) < squareOf(sorted[j]) })
	var text []byte
	for _, wolf := range sorted {
		text = appendSquare(text, squareOf(wolf))
	}
	return formation(text)
}

func appendSquare(text []byte, s square) []byte { return append(text, byte(s>>8), byte(s)) }

func (f formation) count() int { return len(f) / 2 }

func (f formation) wolf(i int) square { return square(f[2*i])<<8 | square(f[2*i+1]) }

// place returns the offset at which a square is, or would go.
func (f formation) place(s square) int {
	return 2 * sort.Search(f.count(), func(i int) bool { return f.wolf(i) >= s })
}

// after returns the formation that a legal move leads to. The move goes down, so to a lower square.
func (f formation) after(m move) formation {
	from, to := f.place(squareOf(m.from)), f.place(squareOf(m.to))
	var arrival [2]byte
	return f[:to] + formation(appendSquare(arrival[:0], squareOf(m.to))) + f[to:from] + f[from+2:]
}

type move struct{ from, to board.Cell }

// lambSteps are the lamb's moves: one step along any diagonal.
var lambSteps = [4]board.Cell{{X: -1, Y: 1}, {X: 1, Y: 1}, {X: -1, Y: -1}, {X: 1, Y: -1}}

// field is a board with the wolves on it.
type field struct {
	size    board.Size
	hasWolf [stride * stride]bool
}

func (f *field) contains(c board.Cell) bool {
	return 0 <= c.X && c.X < f.size.Width && 0 <= c.Y && c.Y < f.size.Height
}

func (f *field) isOpen(c board.Cell) bool { return f.contains(c) && !f.hasWolf[squareOf(c)] }

func (f *field) hasEscaped(lamb board.Cell) bool { return lamb.Y == f.size.Height-1 }

// allows reports whether a move takes a wolf one diagonal step down, to an empty square.
func (f *field) allows(m move, lamb board.Cell) bool {
	isWolf := f.contains(m.from) && f.hasWolf[squareOf(m.from)]
	isStepDown := m.to.Y == m.from.Y-1 && (m.to.X == m.from.X-1 || m.to.X == m.from.X+1)
	return isWolf && isStepDown && f.isOpen(m.to) && m.to != lamb
}
