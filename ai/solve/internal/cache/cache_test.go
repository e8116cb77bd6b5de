package cache

import (
	"context"
	"fmt"
	"strconv"
	"strings"
	"sync/atomic"
	"testing"

	"bergerie/ai"
	"bergerie/ai/solve/internal/solvetest"
	"bergerie/ai/solve/internal/work"
	"bergerie/ai/solve/table"
)

// testCall is a call, and what it was lent.
type testCall struct {
	*solvetest.Call
	got Result
}

// callContext is a testCall as its own goroutine sees it.
type callContext struct {
	context.Context
	keep func(Result)
}

func begin(t *testing.T, run func(callContext)) *testCall {
	t.Helper()
	c := &testCall{}
	c.Call = solvetest.Begin(t, func(ctx context.Context) { run(callContext{ctx, func(r Result) { c.got = r }}) })
	return c
}

// expect waits for the end of a call, and checks whose result it got. nil stands for none.
func (c *testCall) expect(t *testing.T, want *fakeJob) {
	t.Helper()
	solvetest.Await(t, "a call to end", c.Ended)
	if got, _ := c.got.(*fakeJob); got != want {
		t.Fatalf("the call got the wrong result: %+v", c.got)
	}
}

// fakeJob is a build that lasts until the test ends it, and is its own result. It returns that even when it is cancelled,
// so that a cache that kept such a result would be found out.
type fakeJob struct {
	Recipe
	bytes                      int64
	builds, frees              int32
	started, cancelled, finish chan struct{}
	// onCancel, unless nil, runs before a cancelled build returns.
	onCancel func()
}

// fakeBytes is the size of a fakeJob's result.
const fakeBytes = 800

func (f *fakeJob) Bytes() int64 { return f.bytes }
func (f *fakeJob) Free()        { atomic.AddInt32(&f.frees, 1) }

func newFakeJob(id int) *fakeJob {
	f := &fakeJob{bytes: fakeBytes}
	f.started, f.cancelled, f.finish = make(chan struct{}, 9), make(chan struct{}, 9), make(chan struct{})
	f.Recipe = Recipe{Key: Key{Kind: Values, Scope: table.Scope{Wolves: id, Squares: 1}}, MaxBytes: fakeBytes}
	f.Build = func(ctx context.Context, _ int64, _ *work.Progress) Result {
		atomic.AddInt32(&f.builds, 1)
		f.started <- struct{}{}
		select {
		case <-f.finish:
		case <-ctx.Done():
			f.cancelled <- struct{}{}
			if f.onCancel != nil {
				f.onCancel()
			}
		}
		return f
	}
	return f
}

func (f *fakeJob) expectBuilds(t *testing.T, want int32) {
	t.Helper()
	if got := atomic.LoadInt32(&f.builds); got != want {
		t.Fatalf("job %d was started %d times, want %d", f.Key.Scope.Wolves, got, want)
	}
}

func finishedJob(id int) *fakeJob {
	f := newFakeJob(id)
	close(f.finish)
	return f
}

type testClient struct {
	*Client
	limits Limits
}

const plenty = 1 << 30

func newClient(t *testing.T) *testClient {
	s := &testClient{NewClient(), Limits{Wanted: plenty, Process: plenty}}
	t.Cleanup(s.Close)
	return s
}

// newClientWithin returns a client of a process that has room for some fake results.
func newClientWithin(t *testing.T, results int64) *testClient {
	s := newClient(t)
	s.limits.Process = results * fakeBytes
	return s
}

func use(ctx context.Context, s *testClient, f *fakeJob, progress func(ai.Progress), read func(Result)) {
	s.Begin(ctx, s.limits, progress).Use(f.Recipe, read)
}

func ask(t *testing.T, s *testClient, f *fakeJob) *testCall {
	t.Helper()
	return begin(t, func(c callContext) { use(c, s, f, nil, c.keep) })
}

// askAndStart also waits for the build to start.
func askAndStart(t *testing.T, s *testClient, f *fakeJob) *testCall {
	t.Helper()
	c := ask(t, s, f)
	solvetest.Await(t, "a build to start", f.started)
	return c
}

func TestJobsAreSharedAndRunInOrderOfArrival(t *testing.T) {
	s, jobs := newClient(t), []*fakeJob{newFakeJob(1), newFakeJob(2), newFakeJob(3)}
	calls := []*testCall{askAndStart(t, s, jobs[0]), ask(t, s, jobs[1]), ask(t, s, jobs[2])}
	sharers := []*testCall{ask(t, s, jobs[0]), ask(t, s, jobs[1]), ask(t, s, jobs[2])}
	for i, f := range jobs {
		for _, later := range jobs[i+1:] {
			later.expectBuilds(t, 0)
		}
		close(f.finish)
		calls[i].expect(t, f)
		sharers[i].expect(t, f)
		if i+1 < len(jobs) {
			solvetest.Await(t, "the next build", jobs[i+1].started)
		}
	}
	for _, f := range jobs {
		ask(t, s, f).expect(t, f)
		f.expectBuilds(t, 1)
	}
}

func TestACallerThatGivesUpDisturbsNobody(t *testing.T) {
	s, running, unwanted, last := newClient(t), newFakeJob(1), newFakeJob(2), newFakeJob(3)
	sharer, stays := askAndStart(t, s, running), ask(t, s, running)
	reports := make(chan struct{}, 1000)
	queued := begin(t, func(c callContext) {
		use(c, s, unwanted, func(ai.Progress) { reports <- struct{}{} }, c.keep)
	})
	lastCall := ask(t, s, last)
	solvetest.Await(t, "progress in the queue", reports)
	for _, c := range []*testCall{sharer, queued} {
		c.GiveUp()
		c.expect(t, nil)
	}
	close(running.finish)
	close(last.finish)
	stays.expect(t, running)
	lastCall.expect(t, last)
	unwanted.expectBuilds(t, 0)
}

func TestWorkThatNobodyWaitsForGoesOn(t *testing.T) {
	s, f, other := newClient(t), newFakeJob(1), newFakeJob(2)
	c := askAndStart(t, s, f)
	c.GiveUp()
	c.expect(t, nil)
	use(c.Context, s, other, nil, func(Result) {}) // This caller has no time left.
	close(f.finish)
	ask(t, s, f).expect(t, f)
	f.expectBuilds(t, 1)
	other.expectBuilds(t, 0)
}

func TestWorkThatNobodyWaitsForGivesWayAndIsNotKept(t *testing.T) {
	s, old, next := newClient(t), newFakeJob(1), newFakeJob(2)
	oldCall, nextCall := askAndStart(t, s, old), ask(t, s, next)
	oldCall.GiveUp()
	oldCall.expect(t, nil)
	solvetest.Await(t, "the next build", next.started)
	again := ask(t, s, old)
	close(next.finish)
	close(old.finish)
	nextCall.expect(t, next)
	again.expect(t, old)
	old.expectBuilds(t, 2)
}

func TestAJobThatIsSlowToStopHoldsUpNoDeadline(t *testing.T) {
	s, kept, slow, next := newClient(t), newFakeJob(1), newFakeJob(2), newFakeJob(3)
	close(kept.finish)
	ask(t, s, kept).expect(t, kept)
	stopped, stop := context.WithCancel(context.Background())
	defer stop()
	slow.onCancel = func() { <-stopped.Done() }
	c := askAndStart(t, s, slow)
	c.GiveUp()
	c.expect(t, nil)

	c = ask(t, s, next)
	solvetest.Await(t, "the slow job to be cancelled", slow.cancelled)
	ask(t, s, kept).expect(t, kept)
	c.GiveUp()
	c.expect(t, nil)
	next.expectBuilds(t, 0) // The slow job still holds its memory.
	stop()
	solvetest.Await(t, "the job that replaced it", next.started)
}

func TestAJobWaitsForMemoryThatIsStillBeingRead(t *testing.T) {
	s, first, second := newClient(t), newFakeJob(1), newFakeJob(2)
	s.limits.Wanted = fakeBytes * 3 / 2
	close(first.finish)
	close(second.finish)
	reading, reports := make(chan struct{}), make(chan struct{}, 1000)
	reader := begin(t, func(c callContext) {
		use(c, s, first, nil, func(Result) {
			close(reading)
			<-c.Done()
		})
	})
	solvetest.Await(t, "the reader", reading)
	next := begin(t, func(c callContext) {
		use(c, s, second, func(ai.Progress) { reports <- struct{}{} }, c.keep)
	})
	select {
	case <-second.started:
		t.Fatal("two tables were in memory at once")
	case <-reports:
	}
	reader.GiveUp()
	next.expect(t, second)
	ask(t, s, first).expect(t, first)
	first.expectBuilds(t, 2)
}

func TestCloseEndsEveryWaitAndStartsNothing(t *testing.T) {
	s, running, queued := newClient(t), newFakeJob(1), newFakeJob(2)
	calls := []*testCall{askAndStart(t, s, running), ask(t, s, running), ask(t, s, queued)}
	// This call would go on from one result to another.
	later := finishedJob(3)
	calls = append(calls, begin(t, func(c callContext) {
		call := s.Begin(c, s.limits, nil)
		call.Use(queued.Recipe, c.keep)
		call.Use(later.Recipe, c.keep)
	}))
	s.Close()
	if len(running.cancelled) == 0 {
		t.Error("Close returned before the work had stopped")
	}
	for _, c := range calls {
		c.expect(t, nil)
	}
	later.expectBuilds(t, 0)
	queued.expectBuilds(t, 0)

	close(running.finish)
	ask(t, s, running).expect(t, running)
	running.expectBuilds(t, 2)
}

func TestAPanicReachesItsCallerAlone(t *testing.T) {
	s, first, broken, unwanted, last := newClient(t), newFakeJob(1), newFakeJob(2), newFakeJob(3), newFakeJob(4)
	broken.Build = func(context.Context, int64, *work.Progress) Result { panic("in the build") }
	expectPanic := func(f *fakeJob, progress func(ai.Progress), want string) *testCall {
		return begin(t, func(c callContext) {
			defer func() {
				if got := fmt.Sprint(recover()); !strings.Contains(got, want) {
					t.Errorf("got %s, want a panic %s", got, want)
				}
			}()
			use(c, s, f, progress, func(Result) {})
		})
	}
	askAndStart(t, s, first)
	inBuild := expectPanic(broken, nil, "in the build")
	inProgress := expectPanic(unwanted, func(ai.Progress) { panic("in progress") }, "in progress")
	lastCall := ask(t, s, last)
	inProgress.expect(t, nil)
	close(first.finish)
	close(last.finish)
	inBuild.expect(t, nil)
	lastCall.expect(t, last)
}

func TestAClientFreesAnothersResultsOnlyWhenItMust(t *testing.T) {
	clients := []*testClient{newClientWithin(t, 2), newClientWithin(t, 2), newClientWithin(t, 2)}
	jobs := []*fakeJob{finishedJob(1), finishedJob(2), finishedJob(3)}
	for _, i := range []int{0, 1, 0, 2, 1, 0} {
		ask(t, clients[i], jobs[i]).expect(t, jobs[i])
	}
	jobs[0].expectBuilds(t, 2)
	jobs[1].expectBuilds(t, 1)
}

func TestClientsShareAResultUntilTheLastIsClosed(t *testing.T) {
	first, second, larger, smaller := newClient(t), newClient(t), newFakeJob(1), newFakeJob(1)
	larger.Key.Scope.Squares++
	building := askAndStart(t, first, larger)
	if scope, built := LargestTable(smaller.Key, func(table.Scope) bool { return true }); scope != larger.Key.Scope || built {
		t.Fatalf("got %+v, built: %v", scope, built)
	}
	waiting := ask(t, second, larger)
	close(larger.finish)
	building.expect(t, larger)
	waiting.expect(t, larger)
	larger.expectBuilds(t, 1)
	if scope, built := LargestTable(smaller.Key, func(s table.Scope) bool { return s.Squares < 2 }); scope != smaller.Key.Scope || built {
		t.Errorf("a table that is not allowed was offered: %+v, built: %v", scope, built)
	}
	first.Close()
	if atomic.LoadInt32(&larger.frees) != 0 {
		t.Error("closing one client freed the other's result")
	}
	second.Close()
	if atomic.LoadInt32(&larger.frees) != 1 || UsedBytes() != 0 {
		t.Errorf("%d bytes are still used", UsedBytes())
	}
}

func TestClosingAClientLeavesAnothersWork(t *testing.T) {
	closing, staying, both, queued := newClient(t), newClient(t), newFakeJob(1), finishedJob(2)
	ended := askAndStart(t, closing, both)
	sharer, next := ask(t, staying, both), ask(t, staying, queued)
	closing.Close()
	ended.expect(t, nil)
	close(both.finish)
	sharer.expect(t, both)
	next.expect(t, queued)
	both.expectBuilds(t, 1)
}

func TestAClientWithAnotherLimitTakesOverWorkThatNobodyWaitsFor(t *testing.T) {
	first, second := newFakeJob(1), newFakeJob(1)
	second.MaxBytes *= 2
	gaveUp := askAndStart(t, newClient(t), first)
	gaveUp.GiveUp()
	gaveUp.expect(t, nil)
	waiting := ask(t, newClient(t), second)
	close(first.finish)
	close(second.finish)
	waiting.expect(t, first)
	second.expectBuilds(t, 0)
}

func TestAClientIsLentNeitherAnothersFailureNorMoreThanItsLimit(t *testing.T) {
	failing, large, small := finishedJob(1), finishedJob(1), finishedJob(1)
	failing.bytes = 0
	small.MaxBytes = fakeBytes / 2
	failed := newClient(t)
	ask(t, failed, failing).expect(t, failing)
	ask(t, newClient(t), large).expect(t, large)
	ask(t, newClient(t), small).expect(t, small)
	ask(t, failed, failing).expect(t, failing)
	failing.expectBuilds(t, 1)
}

func TestABuildWaitsForAnotherClientsReader(t *testing.T) {
	s, first, second := newClient(t), finishedJob(1), finishedJob(2)
	reading := make(chan struct{})
	reader := begin(t, func(c callContext) {
		use(c, s, first, nil, func(Result) {
			close(reading)
			<-c.Done()
		})
	})
	solvetest.Await(t, "the reader", reading)
	other, reports := newClientWithin(t, 1), make(chan struct{}, 1000)
	next := begin(t, func(c callContext) { use(c, other, second, func(ai.Progress) { reports <- struct{}{} }, c.keep) })
	select {
	case <-second.started:
		t.Fatal("two tables were in memory at once")
	case <-reports:
	}
	reader.GiveUp()
	next.expect(t, second)
}

func TestWorkWithNoResultStopsWithItsCall(t *testing.T) {
	s, f := newClient(t), newFakeJob(1)
	run := func(ctx context.Context, bytes int64, progress *work.Progress) { f.Build(ctx, bytes, progress) }
	call := begin(t, func(c callContext) { s.Begin(c, s.limits, nil).Run(fakeBytes, run) })
	solvetest.Await(t, "the work to start", f.started)
	call.GiveUp()
	call.expect(t, nil)
	solvetest.Await(t, "the work to stop", f.cancelled)
	s.Close()
	if used := UsedBytes(); used != 0 {
		t.Errorf("%d bytes are still used", used)
	}
}

func TestOnlyTheLastEscapesAreKept(t *testing.T) {
	s := newClient(t)
	for i := 0; i < 2*keptEscapes; i++ {
		f := finishedJob(i)
		f.Key = Key{Kind: Escape, Search: strconv.Itoa(i)}
		ask(t, s, f).expect(t, f)
	}
	if kept := UsedBytes() / fakeBytes; kept != keptEscapes {
		t.Errorf("it keeps %d", kept)
	}
}
