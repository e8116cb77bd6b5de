package hunt

import "math/bits"

type bound uint8

const (
	exact bound = iota + 1
	atLeast
	atMost
)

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
	const largest = 19
	size := bits.Len(uint(nodes))
	if size > largest {
		size = largest
	}
	return make(table, 1<<uint(size))
}

func (t table) slot(key uint64) *entry { return &t[key&uint64(len(t)-1)] }

// settles reports whether the entry answers a search of this depth and window.
func (e *entry) settles(depth, alpha, beta int) bool {
	score := int(e.score)
	return int(e.depth) >= depth &&
		(e.bound == exact || e.bound == atLeast && score >= beta || e.bound == atMost && score <= alpha)
}
