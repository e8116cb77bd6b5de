// Package buckets finds the nearest cell of a long list without looking at them all.
package buckets

import (
	"math"

	"bergerie/board"
	"bergerie/board/ints"
	"bergerie/board/yield"
)

// Rank orders cells by their distance, and then by their index in a list, which is its low half.
func Rank(from, cell board.Cell, index int) uint64 {
	dx, dy := cell.X-from.X, cell.Y-from.Y
	return uint64(dx*dx+dy*dy)<<32 | uint64(index)
}

// Index sorts a list into square buckets, each a linked list of its indexes.
type Index struct {
	cells               []board.Cell
	side, columns, rows int
	heads, next         []int32
	meter               yield.Meter
}

// Reserve makes room for a list of a length, so that Fill does not allocate.
func (x *Index) Reserve(size board.Size, length int) {
	if buckets := length + size.Width + size.Height + 1; len(x.next) < length || len(x.heads) < buckets {
		x.next, x.heads = make([]int32, length), make([]int32, buckets)
	}
}

// Fill sorts a list, which is not empty, into about as many buckets as it has cells.
func (x *Index) Fill(size board.Size, cells []board.Cell) {
	x.Reserve(size, len(cells))
	x.cells, x.side = cells, 1
	for x.side*x.side*len(cells) < size.Width*size.Height {
		x.side++
	}
	x.columns, x.rows = (size.Width+x.side-1)/x.side, (size.Height+x.side-1)/x.side
	heads := x.heads[:x.columns*x.rows]
	for i := range heads {
		heads[i] = -1
	}
	for i := len(cells) - 1; i >= 0; i-- {
		head := &heads[cells[i].Y/x.side*x.columns+cells[i].X/x.side]
		x.next[i] = *head
		if x.side == 1 {
			x.next[i] = -1 // Of several on one cell, only the first can be the nearest.
		}
		*head = int32(i)
	}
}

// Nearest returns the index of the nearest cell, and of equally near ones the first. It looks
// through ever wider rings of buckets, until none can hold a cell as near as the best.
func (x *Index) Nearest(from board.Cell) int {
	column, row := from.X/x.side, from.Y/x.side
	best := uint64(math.MaxUint64)
	for ring := 0; ; ring++ {
		x.meter.Add(1 + ring)
		for y := ints.Max(0, row-ring); y <= ints.Min(x.rows-1, row+ring); y++ {
			first, last, stride := column-ring, column+ring, 2*ring
			if y == row-ring || y == row+ring {
				first, last, stride = ints.Max(0, first), ints.Min(x.columns-1, last), 1
			}
			for c := first; c <= last; c += stride {
				if c < 0 || c >= x.columns {
					continue
				}
				for i := x.heads[y*x.columns+c]; i >= 0; i = x.next[i] {
					if rank := Rank(from, x.cells[i], int(i)); rank < best {
						best = rank
					}
				}
			}
		}
		if beyond := uint64(ring*x.side + 1); best>>32 < beyond*beyond {
			return int(uint32(best))
		}
	}
}
