package buffy

import (
	"context"
	"math"
	"runtime"
	"sync"

	"bergerie/board/ints"
	"bergerie/board/yield"
)

// Statistics sums up some runs.
type Statistics struct {
	Runs, Successes int
	// Survivors counts the runs by the number of humans left, up to the greatest seen.
	Survivors []int
}

// Add counts one more run.
func (s *Statistics) Add(survivors int) {
	for len(s.Survivors) <= survivors {
		s.Survivors = append(s.Survivors, 0)
	}
	s.Runs++
	s.Survivors[survivors]++
	if survivors > 0 {
		s.Successes++
	}
}

// Rate returns the share of successes, and its 95% Wilson interval.
func (s Statistics) Rate() (rate, low, high float64) {
	if s.Runs == 0 {
		return 0, 0, 1
	}
	const z = 1.959964
	n, wins := float64(s.Runs), float64(s.Successes)
	centre, spread := (wins+z*z/2)/(n+z*z), z*math.Sqrt(wins*(n-wins)/n+z*z/4)/(n+z*z)
	// Rounding hides the last bits, on which processors may differ.
	round := func(x float64) float64 { return math.Abs(math.Round(x*1e6) / 1e6) }
	return wins / n, round(centre - spread), round(centre + spread)
}

// sharedStatistics holds the statistics and the count of runs that the threads share.
type sharedStatistics struct {
	sync.Mutex
	Statistics
	taken, wanted int
	progress      func(runs int)
	failure       any
}

// Measure plays the first runs of an experiment, on a number of threads or, given 0, on
// every core. The result does not depend on that number. progress, if not nil,
// is told how many runs are done, by one goroutine at a time.
func (e Experiment) Measure(ctx context.Context, runs, threads int, progress func(runs int)) (Statistics, error) {
	if err := e.Check(); err != nil {
		return Statistics{}, err
	}
	if threads < 1 {
		threads = runtime.GOMAXPROCS(0)
	}
	t := &sharedStatistics{wanted: runs, progress: progress}
	var running sync.WaitGroup
	for thread := 0; thread < ints.Min(threads, runs); thread++ {
		running.Add(1)
		go func() {
			defer running.Done()
			defer t.catchPanic()
			e.work(ctx, t)
		}()
	}
	running.Wait()
	if t.failure != nil {
		panic(t.failure) // This is the caller's goroutine, where a screen can restore its terminal.
	}
	return t.Statistics, ctx.Err()
}

func (t *sharedStatistics) catchPanic() {
	if cause := recover(); cause != nil {
		t.Lock()
		defer t.Unlock()
		t.failure = cause
	}
}

func (e Experiment) work(ctx context.Context, t *sharedStatistics) {
	// Quick runs are taken a batch at a time, so that the threads seldom wait for the lock.
	batch := ints.Clamp(ints.Min(2000/(1+e.Vampires+e.Humans), t.wanted/200), 1, 64)
	run, kernel := &Run{}, &textbook{}
	run.Field.done = ctx.Done()
	survivors := make([]int, 0, batch)
	for {
		first, count := t.nextBatch(survivors, batch)
		survivors = survivors[:0]
		if count == 0 {
			return
		}
		for number := first; number < first+count; number++ {
			run.restart(e, number)
			if e.suitsTextbook() {
				survivors = append(survivors, kernel.play(run))
				continue
			}
			humans, isSettled := run.play()
			if !isSettled {
				return
			}
			survivors = append(survivors, humans)
		}
		if yield.Err(ctx) != nil {
			return
		}
	}
}

// nextBatch records the results of a batch, and returns the runs of the next one.
func (t *sharedStatistics) nextBatch(survivors []int, batch int) (first, count int) {
	t.Lock()
	defer t.Unlock()
	for _, humans := range survivors {
		t.Add(humans)
	}
	if t.progress != nil && len(survivors) > 0 {
		t.progress(t.Runs)
	}
	first, count = t.taken, ints.Min(batch, t.wanted-t.taken)
	t.taken += count
	return first, count
}
