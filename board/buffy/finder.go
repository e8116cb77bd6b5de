package buffy

import (
	"math"

	"bergerie/board"
	"bergerie/board/buffy/internal/buckets"
	"bergerie/board/ints"
)

const (
	// maxLinearSearch is the maximum length of a list whose cells are compared one by one.
	maxLinearSearch = 64
	// worstRank is a rank worse than any cell's.
	worstRank = math.MaxUint64
)

// finder finds, for each of many cells, the nearest in a list.
type finder struct {
	terms [maxLinearSearch]term
	// index is for a longer list.
	index buckets.Index
}

// term is a cell made ready for comparing. The nearest cell h to v has the greatest
// 2v·h - h·h. With x and y in the two halves of a word, one multiplication gives
// v·h in the upper half; the cell's index is added in its low bits, to settle ties.
type term struct{ factor, offset int64 }

func newTerm(cell board.Cell, index int) term {
	x, y := int64(cell.X), int64(cell.Y)
	return term{factor: (x<<32 + y) * 2 * maxLinearSearch, offset: (maxLinearSearch - 1 - int64(index) - (x*x+y*y)*maxLinearSearch) << 32}
}

func (f *finder) reserve(size board.Size, length int) {
	if length > maxLinearSearch {
		f.index.Reserve(size, length)
	}
}

// nearestOfEach sets nearest[i] to the index of the cell in among that is nearest to from[i].
func (f *finder) nearestOfEach(size board.Size, from, among []board.Cell, nearest []int32) {
	if len(among) > maxLinearSearch {
		f.index.Fill(size, among)
		for i, cell := range from {
			nearest[i] = int32(f.index.Nearest(cell))
		}
		return
	}
	terms := f.terms[:len(among)]
	for i, cell := range among {
		terms[i] = newTerm(cell, i)
	}
	// Both lists have spare room, so the last group may run over their ends.
	for i := 0; i < len(from); i += 3 {
		group, found := from[i:i+3:i+3], nearest[i:i+3:i+3]
		a, b, c := bestOfThree(terms, pack(group[0]), pack(group[1]), pack(group[2]))
		found[0], found[1], found[2] = indexOf(a), indexOf(b), indexOf(c)
	}
}

func indexOf(score int64) int32 { return int32(^score >> 32 & (maxLinearSearch - 1)) }

// bestOfThree searches for three cells at once. Each comparison in one search depends on the one before,
// so searches side by side keep the processor busy. A fourth would not fit in the registers of amd64.
//
//go:noinline
func bestOfThree(terms []term, a, b, c packed) (bestA, bestB, bestC int64) {
	bestA, bestB, bestC = math.MinInt64, math.MinInt64, math.MinInt64
	for _, t := range terms {
		bestA = ints.Max64(bestA, int64(a)*t.factor+t.offset)
		bestB = ints.Max64(bestB, int64(b)*t.factor+t.offset)
		bestC = ints.Max64(bestC, int64(c)*t.factor+t.offset)
	}
	return bestA, bestB, bestC
}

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
