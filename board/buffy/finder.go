package buffy

import (
	"math"

	"bergerie/board"
	"bergerie/board/ints"
)

const (
	// few is the most cells that are simply compared one by one.
	few = 64
	// none is a rank worse than any cell's.
	none = math.MaxUint64
)

// rankOf orders cells by their distance, and then by their place in a list.
func rankOf(from, cell board.Cell, place int) uint64 {
	dx, dy := cell.X-from.X, cell.Y-from.Y
	return uint64(dx*dx+dy*dy)<<32 | uint64(place)
}

// finder finds, for each of many cells, the nearest in a list.
type finder struct {
	terms [few]term

	// A longer list is sorted into square buckets, each a chain of places in it.
	side, columns, rows int
	heads, next         []int32
}

// term is a cell made ready for comparing. The nearest cell h to v has the greatest
// 2v·h - h·h. With x and y in the two halves of a word, one multiplication gives
// v·h in the upper half; the cell's place rides along below it, to settle ties.
type term struct{ factor, offset int64 }

func (f *finder) reserve(length int) {
	if length > few && len(f.next) < length {
		f.next, f.heads = make([]int32, length), make([]int32, length+2*MaxSize+1)
	}
}

func (f *finder) nearestOfEach(size board.Size, from, among []board.Cell, nearest []int32) {
	if len(among) > few {
		f.sort(size, among)
		for i, cell := range from {
			nearest[i] = f.search(cell, among)
		}
		return
	}
	terms := f.terms[:len(among)]
	for i, cell := range among {
		x, y := int64(cell.X), int64(cell.Y)
		terms[i] = term{factor: (x<<32 + y) * 2 * few, offset: (few - 1 - int64(i) - (x*x+y*y)*few) << 32}
	}
	// Both lists have spare room, so the last group may run over their ends.
	for i := 0; i < len(from); i += 4 {
		compareFour(terms, from[i:i+4], nearest[i:i+4])
	}
}

// compareFour takes four cells at a time, since each comparison has to wait for the one before.
func compareFour(terms []term, from []board.Cell, nearest []int32) {
	pack := func(c board.Cell) int64 { return int64(c.Y)<<32 + int64(c.X) }
	place := func(score int64) int32 { return int32(^score >> 32 & (few - 1)) }
	a, b, c, d := pack(from[0]), pack(from[1]), pack(from[2]), pack(from[3])
	var bestA, bestB, bestC, bestD int64 = math.MinInt64, math.MinInt64, math.MinInt64, math.MinInt64
	for i := len(terms) - 1; i >= 0; i-- {
		t := &terms[i]
		bestA = greater(bestA, a*t.factor+t.offset)
		bestB = greater(bestB, b*t.factor+t.offset)
		bestC = greater(bestC, c*t.factor+t.offset)
		bestD = greater(bestD, d*t.factor+t.offset)
	}
	nearest[0], nearest[1], nearest[2], nearest[3] = place(bestA), place(bestB), place(bestC), place(bestD)
}

func greater(a, b int64) int64 {
	if b > a {
		return b
	}
	return a
}

// sort makes about as many buckets as there are cells in the list.
func (f *finder) sort(size board.Size, among []board.Cell) {
	for f.side = 1; f.side*f.side*len(among) < size.Width*size.Height; {
		f.side++
	}
	f.columns, f.rows = (size.Width+f.side-1)/f.side, (size.Height+f.side-1)/f.side
	heads := f.heads[:f.columns*f.rows]
	for i := range heads {
		heads[i] = -1
	}
	for i := len(among) - 1; i >= 0; i-- {
		head := &heads[among[i].Y/f.side*f.columns+among[i].X/f.side]
		if f.next[i] = *head; f.side == 1 {
			f.next[i] = -1 // of a crowd on one cell, only the oldest is ever the nearest
		}
		*head = int32(i)
	}
}

// search looks through ever wider rings of buckets, until none can hold a cell as near as the best.
func (f *finder) search(from board.Cell, among []board.Cell) int32 {
	column, row, best := from.X/f.side, from.Y/f.side, uint64(none)
	for ring := 0; ; ring++ {
		for y := ints.Max(0, row-ring); y <= ints.Min(f.rows-1, row+ring); y++ {
			first, last, stride := column-ring, column+ring, 2*ring
			if y == row-ring || y == row+ring {
				first, last, stride = ints.Max(0, first), ints.Min(f.columns-1, last), 1
			}
			for x := first; x <= last; x += stride {
				if x < 0 || x >= f.columns {
					continue
				}
				for i := f.heads[y*f.columns+x]; i >= 0; i = f.next[i] {
					if rank := rankOf(from, among[i], int(i)); rank < best {
						best = rank
					}
				}
			}
		}
		if beyond := uint64(ring*f.side + 1); best>>32 < beyond*beyond {
			return int32(uint32(best))
		}
	}
}
