//go:build !go1.19 || gccgo

package memory

import "runtime/debug"

// This collector takes no limit, only the share by which the heap may grow between two
// collections. The budget's mutex guards these.
var (
	usersPercent, percent int // GOGC, and the share in force
	heapLimit, expected   int64
)

// limitHeap has the collector run before garbage takes the process over a limit.
// The budget's mutex must be held.
func limitHeap(limit int64) {
	if heapLimit == 0 {
		usersPercent = debug.SetGCPercent(100)
		percent = 100
	}
	heapLimit = limit
	updateGCPercent()
}

// Expect says how many bytes tables and proofs are about to hold.
func Expect(bytes int64) {
	budget.Lock()
	defer budget.Unlock()
	expected = bytes
	if heapLimit > 0 {
		updateGCPercent()
	}
}

func updateGCPercent() {
	if wanted := growthPercent(heapLimit, expected, usersPercent); wanted != percent {
		percent = wanted
		debug.SetGCPercent(percent)
	}
}
