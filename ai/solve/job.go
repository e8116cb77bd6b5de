package solve

import (
	"context"
	"runtime/debug"
)

// recipe says how to build a table or a proof.
type recipe struct {
	key      key
	maxBytes int64
	// measure, unless nil, returns how few bytes are sure to be enough, or 0 if there is nothing to build.
	measure func(context.Context) int64
	// build keeps within the bytes that it is given.
	build func(ctx context.Context, bytes int64, progress *progressCounter) knowledge
}

// job is a recipe that is queued or being built. Its fields from waiters on
// are written under the store's mutex.
type job struct {
	// progress comes first, since 32-bit platforms align only the start of a struct for atomic use.
	progress progressCounter
	recipe
	budget budget
	done   chan struct{} // closed when the job has finished or been dropped

	waiters int
	cancel  context.CancelFunc // nil until the job starts
	result  *result            // nil unless the job has finished
	failure error              // nil unless the build has panicked
}

// findJob returns the job for a key, or nil. The store's mutex must be held.
func (c *cache) findJob(k key) *job {
	for _, j := range c.jobs {
		if j.key == k {
			return j
		}
	}
	return nil
}

// schedule starts the first job if need be. A job that nobody waits for gives way to
// the next one, and otherwise goes on, since it may be asked for again. The store's mutex must be held.
func (c *cache) schedule() {
	if len(c.jobs) > 1 && c.jobs[0].waiters == 0 {
		c.drop(c.jobs[0])
	}
	if len(c.jobs) == 0 || c.jobs[0].cancel != nil {
		return
	}
	j := c.jobs[0]
	ctx, cancel := context.WithCancel(context.Background())
	j.cancel = cancel
	previousExit, exit := c.lastExit, make(chan struct{})
	c.lastExit = exit
	go func() {
		defer close(exit)
		if previousExit != nil {
			<-previousExit // A dropped job holds its memory until it has stopped.
		}
		c.run(ctx, j)
	}()
}

// drop ends a job with no result. The store's mutex must be held.
func (c *cache) drop(j *job) {
	if j.cancel != nil {
		j.cancel()
		c.hasGarbage = true
	}
	c.remove(j)
	close(j.done)
}

// remove takes a job off the list. It makes a new list, because the old one's array
// would keep the job's result from being collected. The store's mutex must be held.
func (c *cache) remove(j *job) {
	var others []*job
	for _, other := range c.jobs {
		if other != j {
			others = append(others, other)
		}
	}
	c.jobs = others
}

// run builds a job, hands the result to its waiters, and starts the next job.
func (c *cache) run(ctx context.Context, j *job) {
	c.makeRoom(ctx, j)
	if ctx.Err() != nil {
		return
	}
	var g *grant
	var built knowledge
	failure := catchPanic(func() {
		g = claim(ctx, j)
		if g != nil && g.shared == nil {
			built = j.build(ctx, g.bytes, &j.progress)
		}
	})

	store.Lock()
	defer store.Unlock()
	if g != nil {
		// The grant is settled in the same hold of the mutex as the result is kept, so
		// that a job that waits for the memory finds one or the other.
		made := g.settle(built)
		defer made.leave()
		c.hasGarbage = c.hasGarbage || g.bytes > 0 && made.size == 0
		if ctx.Err() == nil && failure == nil {
			c.keep(j.key, made)
			j.result = made
			c.readers += j.waiters
			made.users += j.waiters
		}
	}
	// Jobs are dropped under the mutex, so these tests cannot let an unfinished result through.
	if ctx.Err() != nil {
		return
	}
	j.failure = failure
	j.cancel()
	c.remove(j)
	close(j.done)
	c.schedule()
}

// makeRoom returns when a job fits within its own solver's limit, or ctx ends.
func (c *cache) makeRoom(ctx context.Context, j *job) {
	select {
	case <-c.evictFor(ctx, j):
	case <-ctx.Done():
		return
	}
	store.Lock()
	// If this job has been dropped meanwhile, the next one must collect the garbage.
	collect := c.hasGarbage && ctx.Err() == nil
	if collect {
		c.hasGarbage = false
	}
	store.Unlock()
	if collect {
		debug.FreeOSMemory()
	}
}

// evictFor empties the cache if a job would not fit beside its results. It returns a
// channel that is closed once no caller still reads a result that has left the cache.
func (c *cache) evictFor(ctx context.Context, j *job) <-chan struct{} {
	store.Lock()
	defer store.Unlock()
	if ctx.Err() == nil && c.bytes > 0 && c.bytes+j.maxBytes > j.budget.own() {
		c.dropResults()
	}
	unread := make(chan struct{})
	if c.bytes == 0 && c.readers > 0 {
		c.noReaders = unread // Nothing large gains a new reader, so the wait is short.
	} else {
		close(unread)
	}
	return unread
}
