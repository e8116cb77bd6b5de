// Package memory holds the one budget that every solver and search of the process shares.
//
// The budget is the least that the machine, the cgroup and the resource limits allow (ceiling.go),
// or less if the user says so. It is divided among tables and proofs, searches, and the rest of
// the program (budget.go), and the garbage collector is made to keep to it (collector*.go).
package memory

import (
	"sync"

	"bergerie/board/ints"
)

const (
	// Reserved is the part of a limit that is left for the rest of the program.
	Reserved = 24 << 20
	// minForSolvers holds a table of 8×8, without which there would be no puzzles.
	minForSolvers = 2 << 20
	// searchShare is the inverse of the share that searches may hold. What they have
	// dropped takes as much again, until it is collected.
	searchShare = 16
	// minForSearches holds the table of one search of level 4, on any board.
	minForSearches = 6 << 20
)

var budget struct {
	sync.Mutex
	limit    int64 // 0 until it is set, or first needed
	searches int64 // the bytes that searches hold
}

// Set makes the budget some bytes, or as many as the system allows if that is fewer or bytes is 0,
// and returns it. It also sets the runtime to keep within it.
func Set(bytes int64) int64 {
	allowed := systemCeiling()
	allowed.capThreads()
	if bytes == 0 || bytes > allowed.bytes {
		bytes = allowed.bytes
	}
	budget.Lock()
	defer budget.Unlock()
	budget.limit = bytes
	limitHeap(bytes)
	return bytes
}

// limit returns the budget. Its mutex must be held.
func limit() int64 {
	if budget.limit == 0 {
		budget.limit = systemCeiling().bytes
	}
	return budget.limit
}

// ForSolvers returns the bytes that all tables and proofs may take together. A program
// that also searches has fewer.
func ForSolvers(searching bool) int64 {
	budget.Lock()
	defer budget.Unlock()
	bytes := limit() - Reserved
	if searching {
		bytes -= 2 * (limit() / searchShare)
	}
	return ints.Max64(bytes, minForSolvers)
}

// TakeForSearch counts a search's table against the budget, and returns false if it does not fit.
func TakeForSearch(bytes int64) bool {
	budget.Lock()
	defer budget.Unlock()
	share := ints.Max64(limit()/searchShare, ints.Min64(minForSearches, limit()/4))
	if budget.searches+bytes > share {
		return false
	}
	budget.searches += bytes
	return true
}

// ReturnFromSearch undoes TakeForSearch.
func ReturnFromSearch(bytes int64) {
	budget.Lock()
	defer budget.Unlock()
	budget.searches -= bytes
}
