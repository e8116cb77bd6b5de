package buffy

import (
	"math"

	"bergerie/board"
	"bergerie/board/ints"
	"bergerie/board/yield"
)

const (
	// maxLinearSearch is the maximum length of a list whose cells are compared one by one.
	maxLinearSearch = 64
	// worstRank is a rank worse than any cell's.
	worstRank = math.MaxUint64
)

// rankOf orders cells by their distance, and then by their index in a list.
func rankOf(from, cell board.Cell, index int) uint64 {
	dx, dy := cell.X-from.X, cell.Y-from.Y
	return uint64(dx*dx+dy*dy)<<32 | uint64(index)
}

// finder finds, for each of many cells, the nearest in a list.
type finder struct {
	terms [maxLinearSearch]term

	// A longer list is sorted into square buckets, each a linked list of its indexes.
	bucketSide, columns, rows int
	heads, next               []int32
	meter                     yield.Meter
}

// term is a cell made ready for comparing. The nearest cell h to v has the greatest
// 2v·h - h·h. With x and y in the two halves of a word, one multiplication gives
// v·h in the upper half; the cell's index is added in its low bits, to settle ties.
type term struct{ factor, offset int64 }

func (f *finder) reserve(length int) {
	if length > maxLinearSearch && len(f.next) < length {
		f.next, f.heads = make([]int32, length), make([]int32, length+2*MaxSize+1)
	}
}

// nearestOfEach sets nearest[i] to the index of the cell in among that is nearest to from[i].
func (f *finder) nearestOfEach(size board.Size, from, among []board.Cell, nearest []int32) {
	if len(among) > maxLinearSearch {
		f.fillBuckets(size, among)
		for i, cell := range from {
			nearest[i] = f.search(cell, among)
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

// fillBuckets sorts the list into about as many buckets as it has cells.
func (f *finder) fillBuckets(size board.Size, among []board.Cell) {
	f.bucketSide = 1
	for f.bucketSide*f.bucketSide*len(among) < size.Width*size.Height {
		f.bucketSide++
	}
	f.columns, f.rows = (size.Width+f.bucketSide-1)/f.bucketSide, (size.Height+f.bucketSide-1)/f.bucketSide
	heads := f.heads[:f.columns*f.rows]
	for i := range heads {
		heads[i] = -1
	}
	for i := len(among) - 1; i >= 0; i-- {
		head := &heads[among[i].Y/f.bucketSide*f.columns+among[i].X/f.bucketSide]
		f.next[i] = *head
		if f.bucketSide == 1 {
			f.next[i] = -1 // Of several on one cell, only the oldest can be the nearest.
		}
		*head = int32(i)
	}
}

// search looks through ever wider rings of buckets, until none can hold a cell as near as the best.
func (f *finder) search(from board.Cell, among []board.Cell) int32 {
	column, row := from.X/f.bucketSide, from.Y/f.bucketSide
	best := uint64(worstRank)
	for ring := 0; ; ring++ {
		f.meter.Add(1 + ring)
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
		if beyond := uint64(ring*f.bucketSide + 1); best>>32 < beyond*beyond {
			return int32(uint32(best))
		}
	}
}
