package solve

import (
	"context"
	"runtime/debug"
	"time"

	"bergerie/ai"
	"bergerie/board"
)

// progressInterval is the time between two reports to a caller that waits.
const progressInterval = 200 * time.Millisecond

// keptEscapes is the number of escapes that a cache holds: one for each of several games at once.
const keptEscapes = 8

// key identifies a table or a proof.
type key struct {
	size          board.Size
	wolves, phase int
	squares       int  // the number that a table covers, or 0 for a proof
	winnersOnly   bool // of a table: it holds no distances
	// An escape is the result of one search: from this position, and with this effort.
	root   string
	effort effort
}

// serves reports whether one key's result does for another: a table does for any smaller one.
func (k key) serves(wanted key) bool {
	if 0 < wanted.squares && wanted.squares < k.squares {
		wanted.squares = k.squares
	}
	return k == wanted
}

// cache keeps tables and proofs, and builds the missing ones in the order asked for. It
// builds one at a time, because each uses every core and may need all the memory.
//
// The store's mutex guards it.
type cache struct {
	results map[key]*result
	bytes   int64 // the memory that results take
	// escapes lists the last searches for an escape, oldest first.
	escapes []key

	// jobs[0] has been started. Each of the others has at least one waiter.
	jobs []*job
	// lastExit is closed when the goroutine of the last job started has returned.
	lastExit chan struct{}

	// readers counts the callers that hold a result, and so keep its memory in use.
	readers int
	// noReaders, unless nil, is closed when readers falls to zero.
	noReaders chan struct{}
	// hasGarbage is set when something large has been dropped but not yet collected.
	hasGarbage bool

	// generation counts the calls of clear.
	generation int
}

// caller is one call to a Solver. It may need a proof and then a table.
type caller struct {
	cache      *cache
	ctx        context.Context
	progress   func(ai.Progress) // may be nil
	budget     budget
	generation int // the cache's, when the call began
}

func (c *cache) newCaller(ctx context.Context, limits budget, progress func(ai.Progress)) *caller {
	store.Lock()
	defer store.Unlock()
	return &caller{cache: c, ctx: ctx, progress: progress, budget: limits, generation: c.generation}
}

// use waits for a table or a proof, and passes it to read. It returns false without calling
// read if the context ends or the cache is cleared first. The next job may be waiting
// for the memory, so read must be quick and must not keep what it is given.
func (c *caller) use(r recipe, read func(knowledge)) bool {
	found, j := c.cache.join(c, r)
	if j != nil {
		found = c.wait(j)
	}
	if found == nil {
		return false
	}
	defer c.cache.release(found)
	read(found.knowledge)
	return true
}

// wait returns the result of a job, which the caller must release, or nil.
func (c *caller) wait(j *job) *result {
	ticker := time.NewTicker(progressInterval)
	defer ticker.Stop()
	waiting := true
	defer func() {
		// A caller whose progress function panics must not hold up the others.
		if !waiting {
			return
		}
		if unread := c.cache.leave(j); unread != nil {
			c.cache.release(unread)
		}
	}()
	for waiting {
		select {
		case <-j.done:
			waiting = false
			if j.failure != nil {
				panic(j.failure)
			}
		case <-c.ctx.Done():
			waiting = false
		case <-ticker.C:
			if c.progress != nil {
				c.progress(j.progress.read())
			}
		}
	}
	return c.cache.leave(j)
}

// join returns either a result, which the caller must release, or a job, which it must
// leave. It returns neither if the caller should go without.
func (c *cache) join(who *caller, r recipe) (*result, *job) {
	expired := who.ctx.Err() != nil
	store.Lock()
	defer store.Unlock()
	if who.generation != c.generation {
		return nil, nil // A call that began before Close must not start work after it.
	}
	if found := c.results[r.key]; found != nil {
		c.readers++
		found.users++
		return found, nil
	}
	j := c.findJob(r.key)
	if j == nil {
		if expired && len(c.jobs) > 0 {
			return nil, nil // A caller with no time left must not replace the work of one that had some.
		}
		j = &job{recipe: r, budget: who.budget, done: make(chan struct{})}
		c.jobs = append(c.jobs, j)
	}
	j.waiters++
	c.schedule()
	return nil, j
}

// leave ends a wait. It returns the job's result, which the caller must release, or nil.
func (c *cache) leave(j *job) *result {
	store.Lock()
	defer store.Unlock()
	j.waiters--
	if j.waiters == 0 && j.cancel == nil {
		c.remove(j) // It never started, so no work is lost.
	}
	c.schedule()
	return j.result
}

// release says that a caller has finished with a result.
func (c *cache) release(r *result) {
	store.Lock()
	defer store.Unlock()
	r.leave()
	c.readers--
	if c.readers == 0 && c.noReaders != nil {
		close(c.noReaders)
		c.noReaders = nil
	}
}

// largestTable returns the key of the largest table that is kept or asked for, among those
// that serve as well as the wanted one. If there is none, it returns the wanted one.
func (c *cache) largestTable(wanted key) (largest key, kept bool) {
	store.Lock()
	defer store.Unlock()
	largest = wanted
	for largest.squares = countSquares(wanted.size); largest.squares >= wanted.squares; largest.squares-- {
		if c.results[largest] != nil {
			return largest, true
		}
	}
	for largest.squares = countSquares(wanted.size); largest.squares > wanted.squares; largest.squares-- {
		if c.findJob(largest) != nil {
			break
		}
	}
	return largest, false
}

// clear drops every job and result, and returns once the work has stopped.
func (c *cache) clear() {
	store.Lock()
	c.generation++
	for len(c.jobs) > 0 {
		c.drop(c.jobs[0])
	}
	c.dropResults()
	c.results = nil
	c.escapes = nil
	lastExit, hasGarbage := c.lastExit, c.hasGarbage
	store.Unlock()

	if lastExit != nil {
		<-lastExit
	}
	if hasGarbage {
		debug.FreeOSMemory()
	}
}

// keep adds a result to the cache. The store's mutex must be held.
func (c *cache) keep(k key, r *result) {
	if c.results == nil {
		c.results = map[key]*result{}
	}
	if c.bytes == 0 && r.size > 0 {
		store.caches = append(store.caches, c)
	}
	c.results[k] = r
	c.bytes += r.size
	r.users++
	if k.root != "" {
		c.noteEscape(k)
	}
}

// noteEscape drops the oldest escape when there are too many, since every position may have its own.
// The store's mutex must be held.
func (c *cache) noteEscape(k key) {
	c.escapes = append(c.escapes, k)
	if len(c.escapes) <= keptEscapes {
		return
	}
	oldest := c.escapes[0]
	c.escapes = c.escapes[1:]
	// The newest escape takes some bytes, so the cache stays on the store's list.
	r := c.results[oldest]
	delete(c.results, oldest)
	c.bytes -= r.size
	r.leave()
}

// dropResults drops every result that takes memory. A proof that did not fit is
// remembered, so that it is not tried again. The store's mutex must be held.
func (c *cache) dropResults() {
	if c.bytes == 0 {
		return
	}
	for k, r := range c.results {
		if r.size > 0 {
			delete(c.results, k)
			r.leave()
		}
	}
	c.bytes = 0
	c.escapes = nil
	c.hasGarbage = true
	var others []*cache
	for _, other := range store.caches {
		if other != c {
			others = append(others, other)
		}
	}
	store.caches = others
}
