package solve

import (
	"context"
	"runtime"
	"sync/atomic"
	"testing"
	"time"

	"bergerie/ai"
	"bergerie/board"
	"bergerie/board/lamb"
)

// emptyStore frees what the solvers of earlier tests have left.
func emptyStore() {
	store.Lock()
	defer store.Unlock()
	for len(store.caches) > 0 {
		store.caches[0].dropResults()
	}
}

// askWithin asks for a job in a process that has room for some fake tables.
func askWithin(t *testing.T, tables int64, s *Solver, f *fakeJob) *testCall {
	t.Helper()
	limits := budget{wanted: DefaultMemory, process: tables * fakeBytes}
	return begin(t, func(c *testCall) {
		s.cache().newCaller(c, limits, nil).use(f.recipe, func(k knowledge) { c.got = k })
	})
}

func finishedJob(id int) *fakeJob {
	f := newFakeJob(id)
	close(f.finish)
	return f
}

func TestASolverFreesAnothersResultsOnlyWhenItMust(t *testing.T) {
	emptyStore()
	solvers := []*Solver{newSolver(t), newSolver(t), newSolver(t)}
	jobs := []*fakeJob{finishedJob(1), finishedJob(2), finishedJob(3)}
	for _, i := range []int{0, 1, 0, 2, 1, 0} {
		askWithin(t, 2, solvers[i], jobs[i]).expect(t, jobs[i])
	}
	jobs[0].expectBuilds(t, 2)
	jobs[1].expectBuilds(t, 1)
}

func TestSolversShareAResultThatDoesNotFitTwice(t *testing.T) {
	emptyStore()
	first, second, larger, smaller := newSolver(t), newSolver(t), newFakeJob(1), newFakeJob(1)
	larger.key.squares++
	building := askWithin(t, 1, first, larger)
	await(t, "the build", larger.started)
	waiting := askWithin(t, 1, second, smaller)
	close(larger.finish)
	building.expect(t, larger)
	waiting.expect(t, larger)
	_ = first.Close()
	if larger.table.entries.pages == nil {
		t.Error("closing one solver freed the other's table")
	}
	smaller.expectBuilds(t, 0)
}

func TestABuildWaitsForAnotherSolversReader(t *testing.T) {
	emptyStore()
	s, first, second := newSolver(t), finishedJob(1), finishedJob(2)
	reading := make(chan struct{})
	reader := begin(t, func(c *testCall) {
		use(c, s, first, nil, func(knowledge) {
			close(reading)
			<-c.Done()
		})
	})
	await(t, "the reader", reading)
	next := askWithin(t, 1, newSolver(t), second)
	select {
	case <-second.started:
		t.Fatal("two tables were in memory at once")
	case <-time.After(progressInterval):
	}
	reader.giveUp()
	next.expect(t, second)
}

func TestASolverThatIsNeverClosedGivesItsMemoryBack(t *testing.T) {
	if runtime.Compiler == "gccgo" {
		t.Skip("its collector may keep what is unreachable")
	}
	emptyStore()
	analyse(&Solver{}, start(t, 6, 6, 0, lamb.Lamb))
	for begun, held := time.Now(), int64(1); held != 0; runtime.GC() {
		store.Lock()
		held = store.held
		store.Unlock()
		if time.Since(begun) > time.Minute {
			t.Fatalf("%d bytes are still held", held)
		}
	}
}

func TestManySolversKeepToOneBudget(t *testing.T) {
	if testing.Short() {
		t.Skip("it builds many tables")
	}
	emptyStore()
	positions := []lamb.Position{start(t, 8, 8, 0, lamb.Lamb), start(t, 8, 8, 0, lamb.Wolves), start(t, 8, 9, 0, lamb.Lamb), start(t, 12, 12, 0, lamb.Lamb)}
	const room = 3 << 20
	LimitMemory(reservedBytes+room, nil)
	defer LimitMemory(0, nil)
	inParallel(6, func(thread int) {
		s := newSolver(t)
		for call := 0; call < 12; call++ {
			p := positions[(thread+call)%len(positions)]
			got := analyse(s, p)
			store.Lock()
			held := store.held
			store.Unlock()
			if !got.Known || held > room {
				t.Errorf("%s: got %+v, with %d bytes held", &p, got.Value, held)
			}
		}
	})
}

func TestAnswersSayWhenMemoryWasShort(t *testing.T) {
	var reports int32
	LimitMemory(32<<20, func() { atomic.AddInt32(&reports, 1) })
	defer LimitMemory(0, nil)
	for _, c := range []struct {
		size, wolves int
		known, short bool
	}{{6, 0, true, false}, {10, 0, true, true}, {12, 0, true, false}, {40, 0, false, true}, {30, 400, false, false}} {
		if got := analyse(newSolver(t), start(t, c.size, c.size, c.wolves, lamb.Lamb)); got.Known != c.known || got.ShortOfMemory != c.short {
			t.Errorf("%+v: got %+v, short %v", c, got.Value, got.ShortOfMemory)
		}
	}
	player := NewPlayer(1)
	defer func() { _ = player.Close() }()
	choice, err := player.Choose(context.Background(), ai.Request{State: lamb.NewState(start(t, 10, 10, 0, lamb.Wolves))})
	if err != nil || choice.Basis != ai.Proof || !choice.ShortOfMemory || reports != 3 {
		t.Errorf("got %+v, %v, after %d reports", choice, err, reports)
	}
}

// countdown is a context that ends once it has been looked at some number of times.
type countdown struct {
	context.Context
	left int32
}

func (c *countdown) Err() error {
	if atomic.AddInt32(&c.left, -1) < 0 {
		return context.Canceled
	}
	return nil
}

func TestABuildCanStopAtAnyStage(t *testing.T) {
	size := board.Size{Width: 8, Height: 8}
	f, _ := familyFor(size.Width, 4)
	counted := takeCensus(context.Background(), f)
	for name, finishes := range map[string]func(context.Context) bool{
		"proof": func(ctx context.Context) bool {
			return prove(ctx, counted, size, 0, DefaultMemory, &progressCounter{}) != nil
		},
		"table": func(ctx context.Context) bool { return buildTable(ctx, size, 3, 12, 0, &progressCounter{}) != nil },
	} {
		step := int32(1)
		if testing.Short() {
			step = 97
		}
		looks := int32(0)
		for !finishes(&countdown{context.Background(), looks}) {
			looks += step
		}
		if looks == 0 {
			t.Errorf("the %s never looked at its context", name)
		}
	}
}
