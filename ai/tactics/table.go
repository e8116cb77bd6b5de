package tactics

// The table starts at 16 KiB and grows with the search, to 1 MiB at most.
const (
	minEntries = 1 << 10
	maxEntries = 1 << 16
)

// bound tells how a score relates to the true one.
type bound uint8

const (
	exact bound = iota
	atLeast
	atMost
)

func boundOf(score, alpha, beta int) bound {
	switch {
	case score >= beta:
		return atLeast
	case score <= alpha:
		return atMost
	}
	return exact
}

// entry is what a search to some depth found about a position.
type entry struct {
	hash  uint64
	score int32
	move  step
	depth int8
	bound bound
}

// decides reports whether the entry makes a new search needless.
func (e *entry) decides(depth, alpha, beta int) bool {
	return int(e.depth) >= depth && (e.bound != atMost && int(e.score) >= beta || e.bound != atLeast && int(e.score) <= alpha)
}

// table is a transposition table, whose length is a power of two. A new entry replaces the one in its slot.
type table []entry

func (t table) slot(hash uint64) *entry { return &t[hash&uint64(len(t)-1)] }

// grown returns a table with the same entries, and with room for some more if the limit allows.
func (t table) grown(entries int) table {
	size := minEntries
	for size < entries && size < maxEntries {
		size *= 4
	}
	if size <= len(t) {
		return t
	}
	larger := make(table, size)
	for _, e := range t {
		if e.depth > 0 {
			*larger.slot(e.hash) = e
		}
	}
	return larger
}
