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
		x, y := int64(cell.X), int64(cell.Y)
		terms[i] = term{factor: (x<<32 + y) * 2 * maxLinearSearch, offset: (maxLinearSearch - 1 - int64(i) - (x*x+y*y)*maxLinearSearch) << 32}
	}
	// Both lists have spare room, so the last group may run over their ends.
	for i := 0; i < len(from); i += 4 {
		compareFour(terms, from[i:i+4], nearest[i:i+4])
	}
}

// compareFour searches for four cells at once. Each comparison in one search depends on the one
// before, so four searches side by side keep the processor busy.
func compareFour(terms []term, from []board.Cell, nearest []int32) {
	pack := func(c board.Cell) int64 { return int64(c.Y)<<32 + int64(c.X) }
	index := func(score int64) int32 { return int32(^score >> 32 & (maxLinearSearch - 1)) }
	a, b, c, d := pack(from[0]), pack(from[1]), pack(from[2]), pack(from[3])
	var bestA, bestB, bestC, bestD int64 = math.MinInt64, math.MinInt64, math.MinInt64, math.MinInt64
	for i := len(terms) - 1; i >= 0; i-- {
		t := &terms[i]
		bestA = ints.Max64(bestA, a*t.factor+t.offset)
		bestB = ints.Max64(bestB, b*t.factor+t.offset)
		bestC = ints.Max64(bestC, c*t.factor+t.offset)
		bestD = ints.Max64(bestD, d*t.factor+t.offset)
	}
	nearest[0], nearest[1], nearest[2], nearest[3] = index(bestA), index(bestB), index(bestC), index(bestD)
}
