//go:build go1.19 && !gccgo

package memory

import (
	"runtime/debug"

	"bergerie/board/ints"
)

// usersLimit is what GOMEMLIMIT says, which still holds if it is lower than ours.
var usersLimit = debug.SetMemoryLimit(-1)

// limitHeap has the collector run before garbage takes the process over a limit.
func limitHeap(limit int64) {
	// The runtime does not count the program's own code, nor the C library's.
	const uncounted, minLimit = 10 << 20, 16 << 20
	debug.SetMemoryLimit(ints.Min64(usersLimit, ints.Max64(limit-uncounted, minLimit)))
}

// Expect says how many bytes tables and proofs are about to hold. This collector keeps to its limit without that.
func Expect(int64) {}
