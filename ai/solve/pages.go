package solve

import (
	"context"

	"bergerie/board/ints"
	"bergerie/board/yield"
)

// Everything large is kept in pages, and never in one slice. The runtime does not unmap what it
// frees, so under ulimit a long slice could find no gap to fit in, even with all else freed.
// Clearing a long slice also cannot be interrupted.
//
// Each function here returns nil if ctx ends first.

// pageLength is the number of items in a page of a proof.
const pageLength = 1 << 12

func countPages(items int) int { return (items + pageLength - 1) / pageLength }

type numberPages []*[pageLength]uint32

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

// entryPages holds the entries of a table. Their size varies, and so does their number in a page.
type entryPages struct {
	pages [][]uint64
	shift uint // a page holds 1<<shift entries
	words int  // in an entry
}

func newEntryPages(ctx context.Context, entries, words int) *entryPages {
	const minPageWords = 1 << 17
	p := &entryPages{words: words}
	for words<<p.shift < minPageWords {
		p.shift++
	}
	for ; entries > 0; entries -= 1 << p.shift {
		if yield.Err(ctx) != nil {
			return nil
		}
		p.pages = append(p.pages, make([]uint64, words*ints.Min(entries, 1<<p.shift)))
	}
	return p
}

// from returns the rest of a page, from the entry of a rank on.
func (p *entryPages) from(rank int) []uint64 {
	page := rank >> (p.shift & 63)
	return p.pages[page][(rank-page<<(p.shift&63))*p.words:]
}

func (p *entryPages) bytes() (total int64) {
	for _, page := range p.pages {
		total += 8 * int64(len(page))
	}
	return total
}
