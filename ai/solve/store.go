package solve

import (
	"context"
	"runtime/debug"
	"sync"

	"bergerie/ai/internal/memory"
	"bergerie/board/ints"
)

// store keeps all the solvers of the process within one budget. While there is room they
// ignore one another. When there is not, a build takes over another solver's copy of the same
// thing, or frees the others' results, or waits for their builds and their readers.
var store struct {
	// The mutex also guards every cache and job. It is never held during slow work, so it
	// cannot make a caller miss a deadline.
	sync.Mutex
	caches  []*cache // those that hold results, the first to get one first
	held    int64    // the bytes of all results, and those granted to builds
	builds  int      // the number in progress
	garbage int64    // the bytes given back since memory was last returned to the system
	// changed, unless nil, is closed when memory is given back or a build ends.
	changed chan struct{}
}

// result is a table or a proof that has been built.
type result struct {
	knowledge
	size int64 // the bytes that it counts for
	// users counts the caches that hold it and the callers that read it.
	users int
}

// leave ends one use of a result. The store's mutex must be held.
func (r *result) leave() {
	r.users--
	if r.users == 0 {
		r.dismantle()
		giveBack(r.size)
	}
}

// giveBack returns some bytes to the budget. The store's mutex must be held.
func giveBack(bytes int64) {
	store.held -= bytes
	store.garbage += bytes
	memory.Expect(store.held)
	if store.changed != nil {
		close(store.changed)
		store.changed = nil
	}
}

// grant is the answer to a claim: some bytes to build in, or a result that needs no building.
// Either counts against the budget until it is settled and left.
type grant struct {
	bytes  int64
	shared *result
	// collect tells whether the bytes are free only once the garbage is collected.
	collect bool
}

// settle ends a build, and returns its result, which the caller must leave. The store's mutex must be held.
func (g *grant) settle(built knowledge) *result {
	if g.shared != nil {
		return g.shared
	}
	r := &result{knowledge: built, size: ints.Min64(built.bytes(), g.bytes), users: 1}
	store.builds--
	giveBack(g.bytes - r.size)
	return r
}

// claim waits for enough memory for a job, and takes as much as the job could use if that is
// free. It returns nil if ctx ends first.
func claim(ctx context.Context, j *job) *grant {
	minBytes := j.maxBytes
	if j.measure != nil {
		minBytes = j.measure(ctx)
	}
	for ctx.Err() == nil {
		g, changed := tryClaim(j, minBytes)
		if g != nil {
			if g.collect {
				debug.FreeOSMemory()
			}
			return g
		}
		select {
		case <-changed:
		case <-ctx.Done():
		}
	}
	return nil
}

// tryClaim returns either a grant, or a channel that tells when to try again.
func tryClaim(j *job, minBytes int64) (*grant, <-chan struct{}) {
	store.Lock()
	defer store.Unlock()
	fits := func() bool { return minBytes == 0 || store.held+minBytes <= j.budget.process }
	if !fits() {
		if shared := findResult(j.key); shared != nil {
			shared.users++
			return &grant{shared: shared}, nil
		}
		// Nothing is freed during a build, which may be making this very thing, or take less than its grant.
		for store.builds == 0 && !fits() && len(store.caches) > 0 {
			store.caches[0].dropResults()
		}
	}
	if !fits() {
		if store.changed == nil {
			store.changed = make(chan struct{})
		}
		return nil, store.changed
	}
	g := &grant{}
	if minBytes > 0 {
		g.bytes = ints.Min64(j.maxBytes, j.budget.process-store.held)
	}
	store.builds++
	store.held += g.bytes
	memory.Expect(store.held)
	if store.garbage > 0 && store.held+store.garbage > j.budget.process {
		g.collect = true
		store.garbage = 0
	}
	return g, nil
}

// findResult returns any solver's table or proof that serves for a key, or nil. The store's mutex must be held.
func findResult(wanted key) *result {
	for _, c := range store.caches {
		for k, r := range c.results {
			if r.size > 0 && k.serves(wanted) {
				return r
			}
		}
	}
	return nil
}
