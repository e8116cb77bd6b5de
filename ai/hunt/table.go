package hunt

import "math/bits"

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

func newTable(nodes int) table {
	const maxBits = 19
	size := bits.Len(uint(nodes))
	if size > maxBits {
		size = maxBits
	}
	return make(table, 1<<uint(size))
}

func (t table) slot(key uint64) *entry { return &t[key&uint64(len(t)-1)] }

// answers reports whether the entry answers a search of this depth and window.
func (e *entry) answers(depth, alpha, beta int) bool {
	score := int(e.score)
	return int(e.depth) >= depth &&
		(e.bound == exact || e.bound == atLeast && score >= beta || e.bound == atMost && score <= alpha)
}
