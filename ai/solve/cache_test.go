package solve

import (
	"context"
	"fmt"
	"reflect"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"bergerie/ai"
	"bergerie/board"
	"bergerie/board/lamb"
)

// await fails the test instead of hanging. Its limit is far beyond any honest wait.
func await(t *testing.T, what string, event <-chan struct{}) {
	t.Helper()
	select {
	case <-event:
	case <-time.After(time.Minute):
		t.Fatalf("gave up waiting for %s", what)
	}
}

// testCall is a call on a goroutine of its own. It is also the call's context, which
// tells the test when the call has begun to wait.
type testCall struct {
	context.Context
	giveUp         context.CancelFunc
	once           sync.Once
	waiting, ended chan struct{}
	got            knowledge
}

func (c *testCall) Done() <-chan struct{} {
	c.once.Do(func() { close(c.waiting) })
	return c.Context.Done()
}

// begin returns once a call is waiting or has ended, so that calls arrive in a known order.
func begin(t *testing.T, run func(*testCall)) *testCall {
	t.Helper()
	ctx, cancel := context.WithCancel(context.Background())
	t.Cleanup(cancel)
	c := &testCall{Context: ctx, giveUp: cancel, waiting: make(chan struct{}), ended: make(chan struct{})}
	go func() {
		defer close(c.ended)
		defer c.Done()
		run(c)
	}()
	await(t, "a call to begin", c.waiting)
	return c
}

// expect waits for the end of a call, and checks whose table it got. nil stands for none.
func (c *testCall) expect(t *testing.T, want *fakeJob) {
	t.Helper()
	await(t, "a call to end", c.ended)
	if want == nil && c.got.table != nil || want != nil && c.got.table != want.table {
		t.Fatalf("the call got the wrong result: %+v", c.got)
	}
}

// fakeJob is a build that lasts until the test ends it. It returns its table even when
// it is cancelled, so that a cache that kept such a result would be found out.
type fakeJob struct {
	recipe
	table                      *table
	builds                     int32
	started, cancelled, finish chan struct{}
	// onCancel, unless nil, runs before a cancelled build returns.
	onCancel func()
}

// fakeBytes is the size of a fakeJob's table.
const fakeBytes = 800

func newFakeJob(id int) *fakeJob {
	f := &fakeJob{table: &table{entries: &entryPages{}}}
	f.started, f.cancelled, f.finish = make(chan struct{}, 9), make(chan struct{}, 9), make(chan struct{})
	f.recipe = recipe{key: key{wolves: id, squares: 1}, maxBytes: fakeBytes}
	f.build = func(ctx context.Context, _ int64, _ *progressCounter) knowledge {
		f.table.entries.pages = [][]uint64{make([]uint64, fakeBytes/8)}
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
		return knowledge{table: f.table}
	}
	return f
}

func (f *fakeJob) expectBuilds(t *testing.T, want int32) {
	t.Helper()
	if got := atomic.LoadInt32(&f.builds); got != want {
		t.Fatalf("job %d was started %d times, want %d", f.key.wolves, got, want)
	}
}

func use(ctx context.Context, s *Solver, f *fakeJob, progress func(ai.Progress), read func(knowledge)) {
	s.cache().newCaller(ctx, s.budget(), progress).use(f.recipe, read)
}

func ask(t *testing.T, s *Solver, f *fakeJob) *testCall {
	t.Helper()
	return begin(t, func(c *testCall) { use(c, s, f, nil, func(k knowledge) { c.got = k }) })
}

// askAndStart also waits for the build to start.
func askAndStart(t *testing.T, s *Solver, f *fakeJob) *testCall {
	t.Helper()
	c := ask(t, s, f)
	await(t, "a build to start", f.started)
	return c
}

// lowPosition has three wolves on one row of a 7×8 board.
func lowPosition(t *testing.T, row int) lamb.Position {
	size := board.Size{Width: 7, Height: 8}
	p, err := lamb.NewPosition(size, lamb.DarkSquares(size, row)[:3], board.Cell{}, lamb.Lamb)
	if err != nil {
		t.Fatal(err)
	}
	return p
}

func TestCallsAtOnceGetTheAnswersOfCallsAlone(t *testing.T) {
	type testCase struct {
		memory    int64
		positions []lamb.Position
	}
	cases := map[string]testCase{
		"boards": {0, []lamb.Position{start(t, 4, 4, 0, lamb.Lamb), start(t, 5, 5, 0, lamb.Lamb), start(t, 6, 6, 0, lamb.Lamb)}},
		"phases": {0, []lamb.Position{start(t, 6, 6, 0, lamb.Lamb), start(t, 6, 6, 0, lamb.Wolves), start(t, 6, 6, 0, lamb.Lamb)}},
		// The whole table does not fit, and the two largest parts do not fit together.
		"partial tables": {reservedBytes + 40_000, []lamb.Position{lowPosition(t, 2), lowPosition(t, 4), lowPosition(t, 5), lowPosition(t, 6), lowPosition(t, 2)}},
	}
	if !testing.Short() {
		cases["proofs"] = testCase{0, []lamb.Position{start(t, 12, 12, 0, lamb.Lamb), start(t, 8, 8, 0, lamb.Lamb), start(t, 12, 12, 0, lamb.Wolves)}}
	}
	for name, c := range cases {
		c := c
		t.Run(name, func(t *testing.T) {
			s, first := newSolver(t), newFakeJob(1)
			s.Memory = c.memory
			// The first job holds the others back until they have all arrived.
			calls := []*testCall{askAndStart(t, s, first)}
			got := make([]Analysis, len(c.positions))
			for i := range c.positions {
				i := i
				calls = append(calls, begin(t, func(call *testCall) { got[i] = s.Analyse(call, c.positions[i], nil) }))
			}
			close(first.finish)
			for i, p := range c.positions {
				await(t, "an analysis", calls[i+1].ended)
				want := analyse(&Solver{Memory: c.memory}, p)
				if !want.Known || !reflect.DeepEqual(got[i], want) {
					t.Errorf("%s: got %+v, want %+v", &p, got[i].Value, want.Value)
				}
			}
			calls[0].expect(t, first)
		})
	}
}

func TestJobsAreSharedAndRunInOrderOfArrival(t *testing.T) {
	s, jobs := newSolver(t), []*fakeJob{newFakeJob(1), newFakeJob(2), newFakeJob(3)}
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
			await(t, "the next build", jobs[i+1].started)
		}
	}
	for _, f := range jobs {
		ask(t, s, f).expect(t, f)
		f.expectBuilds(t, 1)
	}
}

func TestACallerThatGivesUpDisturbsNobody(t *testing.T) {
	s, running, unwanted, last := newSolver(t), newFakeJob(1), newFakeJob(2), newFakeJob(3)
	sharer, stays := askAndStart(t, s, running), ask(t, s, running)
	reports := make(chan struct{}, 1000)
	queued := begin(t, func(c *testCall) {
		use(c, s, unwanted, func(ai.Progress) { reports <- struct{}{} }, func(k knowledge) { c.got = k })
	})
	lastCall := ask(t, s, last)
	await(t, "progress in the queue", reports)
	for _, c := range []*testCall{sharer, queued} {
		c.giveUp()
		c.expect(t, nil)
	}
	close(running.finish)
	close(last.finish)
	stays.expect(t, running)
	lastCall.expect(t, last)
	unwanted.expectBuilds(t, 0)
}

func TestWorkThatNobodyWaitsForGoesOn(t *testing.T) {
	s, f, other := newSolver(t), newFakeJob(1), newFakeJob(2)
	c := askAndStart(t, s, f)
	c.giveUp()
	c.expect(t, nil)
	use(c.Context, s, other, nil, func(knowledge) {}) // This caller has no time left.
	close(f.finish)
	ask(t, s, f).expect(t, f)
	f.expectBuilds(t, 1)
	other.expectBuilds(t, 0)
}

func TestWorkThatNobodyWaitsForGivesWayAndIsNotKept(t *testing.T) {
	s, old, next := newSolver(t), newFakeJob(1), newFakeJob(2)
	oldCall, nextCall := askAndStart(t, s, old), ask(t, s, next)
	oldCall.giveUp()
	oldCall.expect(t, nil)
	await(t, "the next build", next.started)
	again := ask(t, s, old)
	close(next.finish)
	close(old.finish)
	nextCall.expect(t, next)
	again.expect(t, old)
	old.expectBuilds(t, 2)
}

func TestAJobThatIsSlowToStopHoldsUpNoDeadline(t *testing.T) {
	s, kept, slow, next := newSolver(t), newFakeJob(1), newFakeJob(2), newFakeJob(3)
	close(kept.finish)
	ask(t, s, kept).expect(t, kept)
	stopped, stop := context.WithCancel(context.Background())
	defer stop()
	slow.onCancel = func() { <-stopped.Done() }
	c := askAndStart(t, s, slow)
	c.giveUp()
	c.expect(t, nil)

	c = ask(t, s, next)
	await(t, "the slow job to be cancelled", slow.cancelled)
	ask(t, s, kept).expect(t, kept)
	c.giveUp()
	c.expect(t, nil)
	next.expectBuilds(t, 0) // The slow job still holds its memory.
	stop()
	await(t, "the job that replaced it", next.started)
}

func TestAJobWaitsForMemoryThatIsStillBeingRead(t *testing.T) {
	s, first, second := newSolver(t), newFakeJob(1), newFakeJob(2)
	s.Memory = reservedBytes + fakeBytes*3/2
	close(first.finish)
	close(second.finish)
	reading, reports := make(chan struct{}), make(chan struct{}, 1000)
	reader := begin(t, func(c *testCall) {
		use(c, s, first, nil, func(knowledge) {
			close(reading)
			<-c.Done()
		})
	})
	await(t, "the reader", reading)
	next := begin(t, func(c *testCall) {
		use(c, s, second, func(ai.Progress) { reports <- struct{}{} }, func(k knowledge) { c.got = k })
	})
	select {
	case <-second.started:
		t.Fatal("two tables were in memory at once")
	case <-reports:
	}
	reader.giveUp()
	next.expect(t, second)
	ask(t, s, first).expect(t, first)
	first.expectBuilds(t, 2)
}

func TestCloseEndsEveryWaitAndStartsNothing(t *testing.T) {
	s, running, queued := newSolver(t), newFakeJob(1), newFakeJob(2)
	calls := []*testCall{askAndStart(t, s, running), ask(t, s, running), ask(t, s, queued)}
	// This call would go on from a proof to a table.
	var got Analysis
	p := start(t, 12, 10, 0, lamb.Lamb)
	calls = append(calls, begin(t, func(c *testCall) { got = s.Analyse(c, p, nil) }))
	_ = s.Close()
	if len(running.cancelled) == 0 {
		t.Error("Close returned before the work had stopped")
	}
	for _, c := range calls {
		c.expect(t, nil)
	}
	if got.Known {
		t.Errorf("the analysis went on, to %+v", got.Value)
	}
	queued.expectBuilds(t, 0)

	close(running.finish)
	ask(t, s, running).expect(t, running)
	running.expectBuilds(t, 2)
}

func TestAPanicReachesItsCallerAlone(t *testing.T) {
	s, first, broken, unwanted, last := newSolver(t), newFakeJob(1), newFakeJob(2), newFakeJob(3), newFakeJob(4)
	broken.build = func(context.Context, int64, *progressCounter) knowledge { panic("in the build") }
	expectPanic := func(f *fakeJob, progress func(ai.Progress), want string) *testCall {
		return begin(t, func(c *testCall) {
			defer func() {
				if got := fmt.Sprint(recover()); !strings.Contains(got, want) {
					t.Errorf("got %s, want a panic %s", got, want)
				}
			}()
			use(c, s, f, progress, func(knowledge) {})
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

// Some callers give up at once, and in the second round one closes the solver again and again.
func TestManyCallersInLittleMemory(t *testing.T) {
	positions := []lamb.Position{start(t, 4, 4, 0, lamb.Lamb), start(t, 6, 6, 0, lamb.Lamb), start(t, 6, 6, 0, lamb.Wolves), lowPosition(t, 4)}
	calls := 40
	if testing.Short() {
		calls = 2
	}
	var want []Value
	for _, p := range positions {
		want = append(want, analyse(newSolver(t), p).Value)
	}
	s := newSolver(t)
	s.Memory = reservedBytes + 20_000
	for _, closing := range []bool{false, true} {
		inParallel(5, func(thread int) {
			for call := 0; call < calls; call++ {
				limit := time.Hour
				if thread == 0 {
					limit = time.Duration(call) * 20 * time.Microsecond
				}
				if thread == 0 && closing {
					_ = s.Close()
				}
				i := (thread + call) % len(positions)
				ctx, cancel := context.WithTimeout(context.Background(), limit)
				got := s.Analyse(ctx, positions[i], nil).Value
				cancel()
				if mayLack := thread == 0 || closing; got != want[i] && (got.Exact || !mayLack) {
					t.Errorf("%s: got %+v, want %+v", &positions[i], got, want[i])
				}
			}
		})
	}
}
