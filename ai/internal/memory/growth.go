package memory

import "bergerie/board/ints"

// growthPercent returns how much a heap may grow between two collections and stay within a limit,
// while tables and proofs hold some bytes of it. It is at most maxPercent, unless that is negative.
func growthPercent(limit, held int64, maxPercent int) int {
	// With less, the collections during one large build would take longer than the build.
	const minPercent = 5
	live := held + Reserved/2 + limit/searchShare
	percent := ints.Max64(minPercent, 100*(limit-Reserved/4-live)/live)
	if maxPercent >= 0 {
		percent = ints.Min64(percent, int64(maxPercent))
	}
	return int(ints.Min64(percent, 1<<20))
}
