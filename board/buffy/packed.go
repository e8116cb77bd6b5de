package buffy

import "bergerie/board"

// packed is a cell of a field in one word: y in the upper half, and x in the lower.
type packed int64

func pack(c board.Cell) packed { return packed(c.Y)<<32 + packed(c.X) }

func (p packed) cell() board.Cell { return board.Cell{X: int(int32(p)), Y: int(p >> 32)} }

// towards takes one step on both axes at once. With bias added, bit 16 of each
// half of a difference tells whether that difference is above 0.
func (p packed) towards(to packed) packed {
	const ones, bias = 1<<32 | 1, 0xffff<<32 | 0xffff
	return p + (bias+to-p)>>16&ones - (bias+p-to)>>16&ones
}
