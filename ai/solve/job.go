package solve

import (
	"context"
	"runtime/debug"
)

// recipe says how to build a table or a proof.
type recipe struct {
	key      key
	maxBytes int64
	build    func(context.Context, *progressCounter) knowledge
}

// job is a recipe that is queued or being built. Its fields from waiters on
// are written under the cache's mutex.
type job struct {
	// progress comes first, since 32-bit platforms align only the start of a struct for atomic use.
	progress progressCounter
	recipe
	budget int64         // the maximum bytes for this job and the cached results together
	done   chan struct{} // closed when the job has finished or been dropped

	waiters int
	cancel  context.CancelFunc // nil until the job starts
	result  *knowledge         // nil unless the job has finished
	failure error              // nil unless the build has panicked
}

// findJob returns the job for a key, or nil. The mutex must be held.
func (c *cache) findJob(k key) *job {
	for _, j := range c.jobs {
		if j.key == k {
			return j
		}
	}
	return nil
}

// schedule starts the first job if need be. A job that nobody waits for gives way to
// the next one, and otherwise goes on, since it may be asked for again. The mutex must be held.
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

// drop ends a job with no result. The mutex must be held.
func (c *cache) drop(j *job) {
	if j.cancel != nil {
		j.cancel()
		c.hasGarbage = true
	}
	c.remove(j)
	close(j.done)
}

// remove takes a job off the list. It makes a new list, because the old one's array
// would keep the job's result from being collected. The mutex must be held.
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
	var result knowledge
	failure := catchPanic(func() { result = j.build(ctx, &j.progress) })

	c.mutex.Lock()
	defer c.mutex.Unlock()
	// Jobs are dropped under the mutex, so this test cannot let an unfinished result through.
	if ctx.Err() != nil {
		return
	}
	j.failure = failure
	if failure == nil {
		if c.results == nil {
			c.results = map[key]*knowledge{}
		}
		c.results[j.key] = &result
		c.bytes += result.bytes()
		j.result = &result
		c.readers += j.waiters
	}
	j.cancel()
	c.remove(j)
	close(j.done)
	c.schedule()
}

// makeRoom returns when there is enough memory for a job, or ctx ends.
func (c *cache) makeRoom(ctx context.Context, j *job) {
	select {
	case <-c.evictFor(ctx, j):
	case <-ctx.Done():
		return
	}
	c.mutex.Lock()
	// If this job has been dropped meanwhile, the next one must collect the garbage.
	collect := c.hasGarbage && ctx.Err() == nil
	if collect {
		c.hasGarbage = false
	}
	c.mutex.Unlock()
	if collect {
		debug.FreeOSMemory()
	}
}

// evictFor empties the cache if a job would not fit beside its results. It returns a
// channel that is closed once no caller still reads a result that has left the cache.
func (c *cache) evictFor(ctx context.Context, j *job) <-chan struct{} {
	c.mutex.Lock()
	defer c.mutex.Unlock()
	if ctx.Err() == nil && c.bytes > 0 && c.bytes+j.maxBytes > j.budget {
		c.dropResults()
	}
	unread := make(chan struct{})
	if len(c.results) == 0 && c.readers > 0 {
		c.noReaders = unread // An empty cache gains no new reader, so the wait is short.
	} else {
		close(unread)
	}
	return unread
}
