package method

import (
	"sync"

	"bergerie/board/lamb"
)

// Advice is the table's move in a position, and the idea behind it.
type Advice struct {
	Move lamb.Move
	Idea Idea
}

var taught struct {
	once    sync.Once
	covered map[lamb.Position]Advice
}

// Stored returns the table that Advise consults. A test compares it with what Derive finds.
func Stored() Table { return parse(storedText) }

// Advise consults the table and nothing else. It reports false unless the wolves are to move in a
// position that play by the table reaches, since elsewhere a shape's move may lose.
func Advise(p lamb.Position) (Advice, bool) {
	taught.once.Do(func() {
		taught.covered, _ = Stored().cover() // A table that fails covers nothing.
	})
	advice, found := taught.covered[p]
	return advice, found
}
