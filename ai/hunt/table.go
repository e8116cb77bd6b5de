package hunt

import (
	"math/bits"

	"bergerie/ai/internal/memory"
	"bergerie/board/ints"
)

// bound says how an entry's score relates to the true one.
type bound uint8

const (
	exact bound = iota + 1
	atLeast
	atMost
)

// entry is the result of searching one position to some depth.
type entry struct {
	key   uint64
	score int32
	best  move
	depth int8
	bound bound
}

// table is the transposition table. A newer entry replaces an older one.
type table []entry

const (
	entryBytes = 24
	// freeEntries is the size of a table that is too small to count against the budget of memory.
	freeEntries = 1 << 12
)

// newTable returns a table for a search of some nodes, or a smaller one if memory
// is short. It must be released.
func newTable(nodes int) table {
	const maxBits = 19
	entries := 1 << uint(ints.Min(bits.Len(uint(nodes)), maxBits))
	for entries > freeEntries && !memory.TakeForSearch(int64(entries)*entryBytes) {
		entries /= 2
	}
	return make(table, entries)
}

func (t table) release() {
	if len(t) > freeEntries {
		memory.ReturnFromSearch(int64(len(t)) * entryBytes)
	}
}

func (t table) slot(key uint64) *entry { return &t[key&uint64(len(t)-1)] }

// answers reports whether the entry answers a search of this depth and window.
func (e *entry) answers(depth, alpha, beta int) bool {
	score := int(e.score)
	return int(e.depth) >= depth &&
		(e.bound == exact || e.bound == atLeast && score >= beta || e.bound == atMost && score <= alpha)
}
