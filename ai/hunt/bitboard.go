package hunt

import (
	"math/bits"

	"bergerie/ai/internal/lane"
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

func (m move) toLambMove() lamb.Move { return lamb.Move{From: m.from.cell(), To: m.to.cell()} }

// bitboard is a position in the form that the search works on: a word for each row, with a bit for
// each lane that holds a wolf.
type bitboard struct {
	top       int
	dark      lane.Masks
	rows      [lamb.MaxSize + 1]uint64
	low, high int // the lowest and the highest row that holds a wolf
	wolves    int
	lamb      square
	lambsTurn bool
	wolvesKey uint64
	flooded   [lamb.MaxSize + 2]uint64 // scratch rows for the flood fills
}

func newBitboard(p *lamb.Position) bitboard {
	size := p.Size()
	b := bitboard{top: size.Height - 1, low: size.Height, lamb: squareOf(p.Lamb()), lambsTurn: p.Turn() == lamb.Lamb}
	b.dark = lane.MasksFor(size.Width)
	for _, wolf := range p.Wolves() {
		b.toggle(squareOf(wolf))
		b.low, b.high = ints.Min(b.low, wolf.Y), ints.Max(b.high, wolf.Y)
		b.wolves++
	}
	return b
}

func (b *bitboard) width() int { return bits.OnesCount64(b.dark[0]) + bits.OnesCount64(b.dark[1]) }

// toggle adds a wolf to an empty square, or removes it from an occupied one.
func (b *bitboard) toggle(wolf square) {
	b.rows[wolf.y] ^= wolf.bit()
	b.wolvesKey ^= wolf.key()
}

// key returns a hash of the position, for the transposition table.
func (b *bitboard) key() uint64 {
	key := b.wolvesKey + 3*b.lamb.key()
	if b.lambsTurn {
		return ^key
	}
	return key
}

func (b *bitboard) play(m move) {
	if b.lambsTurn {
		b.lamb = m.to
	} else {
		b.shiftWolf(m.from, m.to)
	}
	b.lambsTurn = !b.lambsTurn
}

func (b *bitboard) undo(m move) {
	b.lambsTurn = !b.lambsTurn
	if b.lambsTurn {
		b.lamb = m.from
	} else {
		b.shiftWolf(m.to, m.from)
	}
}

func (b *bitboard) shiftWolf(from, to square) {
	b.toggle(from)
	b.toggle(to)
	b.low, b.high = ints.Min(b.low, int(to.y)), ints.Max(b.high, int(to.y))
	if b.rows[b.low] == 0 {
		b.low++
	}
	if b.rows[b.high] == 0 {
		b.high--
	}
}

// vacant returns the squares of row y that hold no piece.
func (b *bitboard) vacant(y int) uint64 {
	vacant := b.dark[y&1] &^ b.rows[y]
	if int(b.lamb.y) == y {
		vacant &^= b.lamb.bit()
	}
	return vacant
}
