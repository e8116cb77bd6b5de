package hunt

import (
	"bergerie/board"
	"bergerie/board/ints"
	"bergerie/board/lamb"
)

// square is a dark square. Lane i is files 2i and 2i+1, so every row has one
// dark square in each lane and fits in one word.
type square struct{ lane, y int8 }

func squareOf(c board.Cell) square { return square{int8(c.X / 2), int8(c.Y)} }

func (s square) x() int           { return 2*int(s.lane) + int(s.y&1) }
func (s square) cell() board.Cell { return board.Cell{X: s.x(), Y: int(s.y)} }
func (s square) bit() uint64      { return 1 << uint(s.lane) }
func (s square) key() uint64      { return board.Mix(uint64(s.lane)<<8 | uint64(s.y) + 1) }

type move struct{ from, to square }

func (m move) public() lamb.Move { return lamb.Move{From: m.from.cell(), To: m.to.cell()} }

// field is a position in the form that the search works on.
type field struct {
	top       int
	dark      [2]uint64 // the lanes that exist on even and on odd rows
	rows      [lamb.MaxSize + 1]uint64
	low, high int // the lowest and the highest row that holds a wolf
	wolves    int
	lamb      square
	lambsTurn bool
	packKey   uint64
	flooded   [lamb.MaxSize + 2]uint64 // scratch rows for the flood fills
}

func newField(p *lamb.Position) field {
	size := p.Size()
	f := field{top: size.Height - 1, low: size.Height, lamb: squareOf(p.Lamb()), lambsTurn: p.Turn() == lamb.Lamb}
	f.dark = [2]uint64{1<<uint((size.Width+1)/2) - 1, 1<<uint(size.Width/2) - 1}
	for _, wolf := range p.Wolves() {
		f.toggle(squareOf(wolf))
		f.low, f.high = ints.Min(f.low, wolf.Y), ints.Max(f.high, wolf.Y)
		f.wolves++
	}
	return f
}

func (f *field) toggle(wolf square) {
	f.rows[wolf.y] ^= wolf.bit()
	f.packKey ^= wolf.key()
}

func (f *field) key() uint64 {
	key := f.packKey + 3*f.lamb.key()
	if f.lambsTurn {
		return ^key
	}
	return key
}

// touching returns the squares of either adjacent row that touch the given
// squares of row y.
func (f *field) touching(squares uint64, y int) uint64 {
	if y&1 == 0 {
		return (squares | squares>>1) & f.dark[1]
	}
	return (squares | squares<<1) & f.dark[0]
}

func (f *field) play(m move) {
	if f.lambsTurn {
		f.lamb = m.to
	} else {
		f.shiftWolf(m.from, m.to)
	}
	f.lambsTurn = !f.lambsTurn
}

func (f *field) undo(m move) {
	f.lambsTurn = !f.lambsTurn
	if f.lambsTurn {
		f.lamb = m.from
	} else {
		f.shiftWolf(m.to, m.from)
	}
}

func (f *field) shiftWolf(from, to square) {
	f.toggle(from)
	f.toggle(to)
	f.low, f.high = ints.Min(f.low, int(to.y)), ints.Max(f.high, int(to.y))
	if f.rows[f.low] == 0 {
		f.low++
	}
	if f.rows[f.high] == 0 {
		f.high--
	}
}

// vacant returns the squares of row y that hold no piece.
func (f *field) vacant(y int) uint64 {
	vacant := f.dark[y&1] &^ f.rows[y]
	if int(f.lamb.y) == y {
		vacant &^= f.lamb.bit()
	}
	return vacant
}
