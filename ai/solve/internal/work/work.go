// Package work spreads the work of a solver over the cores, and counts how much of it is done.
package work

import (
	"context"
	"fmt"
	"runtime"
	"runtime/debug"
	"sync"
	"sync/atomic"

	"bergerie/ai"
	"bergerie/board/ints"
)

// Progress counts the work done, for any goroutine to read. On 32-bit platforms it must be the first field of a struct.
type Progress struct{ done, total int64 }

// Begin sets the amount of work that is expected.
func (c *Progress) Begin(total int) { atomic.StoreInt64(&c.total, int64(total)) }

// Add counts some more work as done.
func (c *Progress) Add(done int) { atomic.AddInt64(&c.done, int64(done)) }

// Read returns the share done. It never reports 0% or 100%, since the total may be an estimate.
func (c *Progress) Read() ai.Progress {
	const steps = 1000
	total := atomic.LoadInt64(&c.total)
	return ai.Progress{Done: ints.Clamp(int(steps*atomic.LoadInt64(&c.done)/(total+1)), 1, steps-1), Total: steps}
}

// CatchPanic calls f and returns its panic, if any, as an error.
func CatchPanic(f func()) (failure error) {
	defer func() {
		if cause := recover(); cause != nil {
			failure = fmt.Errorf("%v\n%s", cause, debug.Stack())
		}
	}()
	f()
	return nil
}

// InParallel calls work on several goroutines and waits for them. A panic in one is raised again
// in the caller, where the screen can catch it and restore the terminal.
func InParallel(threads int, work func(thread int)) {
	if threads == 1 {
		work(0)
		return
	}
	failures := make([]error, threads)
	var running sync.WaitGroup
	for thread := range failures {
		running.Add(1)
		go func(thread int) {
			defer running.Done()
			failures[thread] = CatchPanic(func() { work(thread) })
		}(thread)
	}
	running.Wait()
	for _, failure := range failures {
		if failure != nil {
			panic(failure)
		}
	}
}

// ShareOut calls work with each number below count, on every core, until ctx ends.
func ShareOut(ctx context.Context, count int, work func(int)) {
	taken := int32(-1)
	InParallel(ints.Min(count, runtime.GOMAXPROCS(0)), func(int) {
		for i := atomic.AddInt32(&taken, 1); int(i) < count && ctx.Err() == nil; i = atomic.AddInt32(&taken, 1) {
			work(int(i))
			runtime.Gosched() // A player that must answer in time may be waiting for a core.
		}
	})
}
