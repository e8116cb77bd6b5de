package solve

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

// meter counts the work done, for any goroutine to read.
type meter struct{ done, total int64 }

func (m *meter) begin(total int) { atomic.StoreInt64(&m.total, int64(total)) }
func (m *meter) add(done int)    { atomic.AddInt64(&m.done, int64(done)) }

// read stays short of both ends, since a total may be an estimate.
func (m *meter) read() ai.Progress {
	const steps = 1000
	total := atomic.LoadInt64(&m.total)
	return ai.Progress{Done: ints.Clamp(int(steps*atomic.LoadInt64(&m.done)/(total+1)), 1, steps-1), Total: steps}
}

// guarded calls f and returns its panic, if any, as an error.
func guarded(f func()) (failure error) {
	defer func() {
		if cause := recover(); cause != nil {
			failure = fmt.Errorf("%v\n%s", cause, debug.Stack())
		}
	}()
	f()
	return nil
}

// inParallel runs some threads to their end. A panic in one is raised again in
// the caller, where the screen can catch it and restore the terminal.
func inParallel(threads int, work func(thread int)) {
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
			failures[thread] = guarded(func() { work(thread) })
		}(thread)
	}
	running.Wait()
	for _, failure := range failures {
		if failure != nil {
			panic(failure)
		}
	}
}

// eachChunk goes through the tiers in order, sharing each one's chunks among the threads.
func (g *graph) eachChunk(ctx context.Context, work func(*chunk)) {
	for _, tier := range g.tiers {
		taken := int32(-1)
		inParallel(ints.Min(len(tier), runtime.GOMAXPROCS(0)), func(int) {
			for i := atomic.AddInt32(&taken, 1); int(i) < len(tier) && ctx.Err() == nil; i = atomic.AddInt32(&taken, 1) {
				work(&tier[i])
				runtime.Gosched() // a player that must answer in time may be waiting for a core
			}
		})
	}
}

// job is a table or a proof that is being built. It goes on between requests.
type job struct {
	key     key
	stop    context.CancelFunc
	ended   chan struct{}
	meter   meter
	result  knowledge
	failure error
}

func startJob(k key, build func(context.Context, *meter) knowledge) *job {
	ctx, stop := context.WithCancel(context.Background())
	j := &job{key: k, stop: stop, ended: make(chan struct{})}
	go func() {
		defer close(j.ended)
		j.failure = guarded(func() { j.result = build(ctx, &j.meter) })
	}()
	return j
}

func (j *job) hasEnded() bool {
	select {
	case <-j.ended:
		return true
	default:
		return false
	}
}
