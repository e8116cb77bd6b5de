package proof

import (
	"context"

	"bergerie/board/yield"
)

// Everything large is kept in pages, and never in one slice. The runtime does not unmap what it
// frees, so under ulimit a long slice could find no gap to fit in, even with all else freed.
// Clearing a long slice also cannot be interrupted.

// pageLength is the number of items in a page of a proof.
const pageLength = 1 << 12

func countPages(items int) int { return (items + pageLength - 1) / pageLength }

// numberPages is a long list of numbers, such as the slots of a hash table.
type numberPages []*[pageLength]uint32

// newNumberPages returns nil if ctx ends first.
func newNumberPages(ctx context.Context, items int) numberPages {
	pages := make(numberPages, countPages(items))
	for i := range pages {
		if yield.Err(ctx) != nil {
			return nil
		}
		pages[i] = new([pageLength]uint32)
	}
	return pages
}

func (p numberPages) at(i uint32) *uint32 { return &p[i/pageLength][i%pageLength] }

// length includes the unused end of the last page.
func (p numberPages) length() uint32 { return uint32(len(p)) * pageLength }

// stir spreads the bits of a word. It is weaker than board.Mix, and quicker.
func stir(word uint64) uint64 {
	word *= 0x9e3779b97f4a7c15
	return word ^ word>>32
}

// firstSlot returns where to start looking for a word in a hash table of some length.
func firstSlot(word uint64, length uint32) uint32 {
	hash := stir(word) * 0xbf58476d1ce4e5b9 >> 32
	return uint32(hash * uint64(length) >> 32)
}
