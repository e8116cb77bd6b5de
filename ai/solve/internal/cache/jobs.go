package cache

import (
	"context"
	"runtime/debug"

	"bergerie/ai/internal/memory"
	"bergerie/ai/solve/internal/work"
	"bergerie/board/ints"
)

// Recipe says how to build a result.
type Recipe struct {
	Key      Key
	MaxBytes int64
	// Measure, unless nil, returns how few bytes are sure to be enough, or 0 if there is nothing to build.
	Measure func(context.Context) int64
	// Build keeps within the bytes that it is given, and returns soon after ctx ends.
	Build func(ctx context.Context, bytes int64, progress *work.Progress) Result
}

// job is a recipe that is queued or being built. The cache's mutex guards its fields from owners on.
type job struct {
	progress work.Progress
	Recipe
	// The job keeps to the limits of the first owner that asked for it.
	first  *owner
	limits Limits
	done   chan struct{} // closed when the job has finished or been dropped

	owners  map[*owner]bool // those that will own the result
	waiters int
	cancel  context.CancelFunc // nil until the job starts
	entry   *entry             // nil unless the job has finished
	failure error              // nil unless the build has panicked
}

// findJob returns the job that is sure to give the same result as a recipe, or nil.
func (c *cache) findJob(r *Recipe) *job {
	for _, j := range c.jobs {
		if j.Key == r.Key && j.MaxBytes == r.MaxBytes && r.Key != (Key{}) {
			return j
		}
	}
	return nil
}

// schedule starts the first job if need be. A job that nobody waits for gives way to the next one, unless that is for the
// same thing under another limit. Otherwise it goes on, since it may be asked for again.
func (c *cache) schedule() {
	if len(c.jobs) > 1 && c.jobs[0].waiters == 0 && (c.jobs[1].Key != c.jobs[0].Key || len(c.jobs) > 2) {
		c.drop(c.jobs[0])
	}
	if len(c.jobs) == 0 || c.jobs[0].cancel != nil {
		return
	}
	j := c.jobs[0]
	ctx, cancel := context.WithCancel(context.Background())
	j.cancel = cancel
	previousExit, exit := c.lastStarted, make(chan struct{})
	c.lastStarted = exit
	go func() {
		defer close(exit)
		if previousExit != nil {
			<-previousExit // A dropped job holds its memory until it has stopped.
		}
		c.run(ctx, j)
	}()
}

// drop ends a job with no result, unless it has ended already.
func (c *cache) drop(j *job) {
	if isClosed(j.done) {
		return
	}
	if j.cancel != nil {
		c.lastDropped = c.lastStarted
		c.mustCollect = true
	}
	c.end(j)
}

// end takes a job off the list, and wakes its waiters. It makes a new list, because the old one's array would keep the
// job's result from being collected.
func (c *cache) end(ended *job) {
	if ended.cancel != nil {
		ended.cancel()
	}
	var others []*job
	for _, j := range c.jobs {
		if j != ended {
			others = append(others, j)
		}
	}
	c.jobs = others
	close(ended.done)
}

func isClosed(event chan struct{}) bool {
	select {
	case <-event:
		return true
	default:
		return false
	}
}

// run builds a job, hands the result to its waiters, and starts the next job. It takes the mutex.
func (c *cache) run(ctx context.Context, j *job) {
	if !c.needsBuilding(j) {
		return
	}
	var granted int64
	var result Result
	failure := work.CatchPanic(func() {
		granted = c.claim(ctx, j)
		if ctx.Err() == nil {
			result = j.Build(ctx, granted, &j.progress)
		}
	})

	c.Lock()
	defer c.Unlock()
	built := &entry{key: j.Key, result: result, owners: map[*owner]bool{}}
	if result != nil {
		built.bytes = ints.Min64(result.Bytes(), granted)
		c.entries = append(c.entries, built)
	}
	c.giveBack(granted - built.bytes)
	c.mustCollect = c.mustCollect || granted > 0 && built.bytes == 0
	switch {
	case isClosed(j.done): // It was dropped, so its result may be unfinished.
	case result == nil:
		j.failure = failure
		c.end(j)
	default:
		c.deliver(j, built)
	}
	c.freeUnused()
	c.schedule()
}

// needsBuilding reports false if a job has been dropped, or can have what an earlier one has just built. It takes the mutex.
func (c *cache) needsBuilding(j *job) bool {
	c.Lock()
	defer c.Unlock()
	if isClosed(j.done) {
		return false
	}
	found := c.find(j.first, &j.Recipe)
	if found != nil {
		c.deliver(j, found)
		c.schedule()
	}
	return found == nil
}

// deliver ends a job with a result.
func (c *cache) deliver(j *job, e *entry) {
	j.entry = e
	e.readers += j.waiters
	for o := range j.owners {
		c.own(o, e)
	}
	c.end(j)
}

// claim makes room for a job, and takes as many bytes as the job could use if they are free. The caller must give them
// back. It gives up if ctx ends. It takes the mutex.
func (c *cache) claim(ctx context.Context, j *job) (granted int64) {
	c.waitForRoom(ctx, func() bool { return c.fitsOwner(j) })
	minBytes := j.MaxBytes
	if j.Measure != nil && ctx.Err() == nil {
		minBytes = j.Measure(ctx)
	}
	if minBytes == 0 {
		return 0
	}
	c.waitForRoom(ctx, func() bool {
		c.evictOldest(j.limits.Process - minBytes)
		if c.used+minBytes > j.limits.Process {
			return false
		}
		granted = ints.Min64(j.MaxBytes, j.limits.Process-c.used)
		c.used += granted
		memory.Expect(c.used)
		if c.garbage > 0 && c.used+c.garbage > j.limits.Process {
			c.mustCollect = true
			c.garbage = 0
		}
		return true
	})
	return granted
}

// fitsOwner gives up the entries of a job's owner if the job would not fit beside them, and reports whether their readers
// have finished too. The records of failures stay, so that a proof that did not fit is not tried again.
func (c *cache) fitsOwner(j *job) bool {
	room := j.limits.Own() - j.MaxBytes
	if owned, _ := c.ownedBytes(j.first); owned > room {
		c.disown(j.first, func(e *entry) bool { return e.bytes > 0 })
	}
	owned, leaving := c.ownedBytes(j.first)
	return leaving == 0 || owned+leaving <= room
}

// waitForRoom calls fits, with the mutex held, each time that memory is given back, until it reports true or ctx ends.
// Then it collects what has been dropped. It takes the mutex.
func (c *cache) waitForRoom(ctx context.Context, fits func() bool) {
	c.Lock()
	// Jobs are dropped under the mutex, so a dropped job frees nothing.
	for ctx.Err() == nil && !fits() {
		freed := make(chan struct{})
		c.freed = freed
		c.Unlock()
		select {
		case <-freed:
		case <-ctx.Done():
		}
		c.Lock()
	}
	// If this job has been dropped, the next one must collect the garbage.
	collect := c.mustCollect && ctx.Err() == nil
	if collect {
		c.mustCollect = false
	}
	c.Unlock()
	if collect {
		debug.FreeOSMemory()
	}
}
