package solve

import (
	"context"
	"reflect"
	"runtime"
	"sync/atomic"
	"testing"
	"time"

	"bergerie/ai"
	"bergerie/ai/internal/memory"
	"bergerie/ai/solve/internal/cache"
	"bergerie/ai/solve/internal/solvetest"
	"bergerie/ai/solve/internal/work"
	"bergerie/ai/solve/proof"
	"bergerie/ai/solve/table"
	"bergerie/board"
	"bergerie/board/lamb"
)

// waitUntil fails the test instead of hanging. Its limit is far beyond any honest wait.
func waitUntil(t *testing.T, what string, holds func() bool) {
	t.Helper()
	for begun := time.Now(); !holds(); runtime.Gosched() {
		if time.Since(begun) > time.Minute {
			t.Fatalf("gave up waiting until %s", what)
		}
	}
}

// holdUpBuilds keeps every build in the queue until the function that it returns is called.
func holdUpBuilds(t *testing.T) (finish func()) {
	s := newSolver(t)
	return solvetest.Begin(t, func(ctx context.Context) {
		s.begin(ctx, nil).Run(0, func(ctx context.Context, _ int64, _ *work.Progress) { <-ctx.Done() })
	}).GiveUp
}

func TestCloseEndsAnAnalysisThatWouldGoOnFromAProofToATable(t *testing.T) {
	s, p := newSolver(t), start(t, 12, 10, 0, lamb.Lamb)
	finish := holdUpBuilds(t)
	var got Analysis
	call := solvetest.Begin(t, func(ctx context.Context) { got = s.Analyse(ctx, p, nil) })
	_ = s.Close()
	finish()
	solvetest.Await(t, "the analysis", call.Ended)
	if got.Known {
		t.Errorf("the analysis went on, to %+v", got.Value)
	}
}

func TestASolverThatIsNeverClosedGivesItsMemoryBack(t *testing.T) {
	if runtime.Compiler == "gccgo" {
		t.Skip("its collector may keep what is unreachable")
	}
	analyse(&Solver{}, start(t, 6, 6, 0, lamb.Lamb))
	waitUntil(t, "the memory is given back", func() bool {
		runtime.GC()
		return cache.UsedBytes() == 0
	})
}

func TestSolversShareATableUnlessItIsOverTheLimitOfOne(t *testing.T) {
	analyse(newSolver(t), start(t, 7, 8, 3, lamb.Lamb))
	used, low := cache.UsedBytes(), lowPosition(t, 3)
	if got := analyse(newSolver(t), low); !got.Exact || cache.UsedBytes() != used {
		t.Errorf("got %+v, and %d bytes are used after %d", got.Value, cache.UsedBytes(), used)
	}
	small := newSolver(t)
	small.Memory = memory.Reserved + 20_000
	if got := analyse(small, low); !got.Exact || cache.UsedBytes() == used {
		t.Errorf("with room for a part of the table alone: got %+v, and built nothing", got.Value)
	}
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
		"partial tables": {memory.Reserved + 40_000, []lamb.Position{
			lowPosition(t, 2), lowPosition(t, 4), lowPosition(t, 5), lowPosition(t, 6), lowPosition(t, 2),
		}},
	}
	if !testing.Short() {
		cases["proofs"] = testCase{0, []lamb.Position{
			start(t, 12, 12, 0, lamb.Lamb), start(t, 8, 8, 0, lamb.Lamb), start(t, 12, 12, 0, lamb.Wolves),
		}}
	}
	for name, c := range cases {
		c := c
		t.Run(name, func(t *testing.T) {
			s := newSolver(t)
			s.Memory = c.memory
			finish := holdUpBuilds(t)
			var calls []*solvetest.Call
			got := make([]Analysis, len(c.positions))
			for i := range c.positions {
				i := i
				calls = append(calls, solvetest.Begin(t, func(ctx context.Context) { got[i] = s.Analyse(ctx, c.positions[i], nil) }))
			}
			finish()
			for _, call := range calls {
				solvetest.Await(t, "an analysis", call.Ended)
			}
			for i, p := range c.positions {
				_ = s.Close()
				if want := analyse(s, p); !want.Known || !reflect.DeepEqual(got[i], want) {
					t.Errorf("%s: got %+v, want %+v", &p, got[i].Value, want.Value)
				}
			}
		})
	}
}

// Some callers give up at once, and in the second round one closes the solver again and again.
func TestManyCallersInLittleMemory(t *testing.T) {
	positions := []lamb.Position{
		start(t, 4, 4, 0, lamb.Lamb), start(t, 6, 6, 0, lamb.Lamb), start(t, 6, 6, 0, lamb.Wolves), lowPosition(t, 4),
	}
	calls := 40
	if testing.Short() {
		calls = 2
	}
	var want []Value
	for _, p := range positions {
		alone := newSolver(t)
		want = append(want, analyse(alone, p).Value)
		_ = alone.Close()
	}
	s := newSolver(t)
	s.Memory = memory.Reserved + 20_000
	for _, closing := range []bool{false, true} {
		work.InParallel(5, func(thread int) {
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

func TestManySolversKeepToOneBudget(t *testing.T) {
	if testing.Short() {
		t.Skip("it builds many tables")
	}
	positions := []lamb.Position{
		start(t, 8, 8, 0, lamb.Lamb), start(t, 8, 8, 0, lamb.Wolves), start(t, 8, 9, 0, lamb.Lamb), start(t, 12, 12, 0, lamb.Lamb),
	}
	const room = 3 << 20
	LimitMemory(memory.Reserved+room, nil)
	defer LimitMemory(0, nil)
	work.InParallel(6, func(thread int) {
		s := newSolver(t)
		for call := 0; call < 12; call++ {
			p := positions[(thread+call)%len(positions)]
			got := analyse(s, p)
			held := cache.UsedBytes()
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
		got := analyse(newSolver(t), start(t, c.size, c.size, c.wolves, lamb.Lamb))
		if got.Known != c.known || got.ShortOfMemory != c.short {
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

func TestABuildCanStopAtAnyStage(t *testing.T) {
	size := board.Size{Width: 8, Height: 8}
	counted := proof.TakeCensus(context.Background(), size, 4)
	for name, finishes := range map[string]func(context.Context) bool{
		"proof": func(ctx context.Context) bool {
			return proof.Prove(ctx, counted, size, 0, DefaultMemory, &work.Progress{}) != nil
		},
		"table": func(ctx context.Context) bool {
			return table.BuildValues(ctx, table.Scope{Size: size, Wolves: 3, Squares: 12}, &work.Progress{}) != nil
		},
	} {
		step := 1
		if testing.Short() {
			step = 97
		}
		looks := 0
		for !finishes(solvetest.Countdown(looks)) {
			looks += step
		}
		if looks == 0 {
			t.Errorf("the %s never looked at its context", name)
		}
	}
}

// scatter plays random moves of the wolves, while the lamb stays in the bottom rows.
func scatter(p lamb.Position, moves int, dice *board.Dice) lamb.Position {
	for ply := 0; ply < 2*moves; ply++ {
		legal := p.Moves()
		move := legal[dice.Roll(len(legal))]
		if p.Turn() == lamb.Wolves || move.To.Y < 3 {
			p.Apply(move)
		} else {
			ply--
		}
	}
	return p
}

func TestATableOfWinnersAnswersWhereNoTableOfValuesFits(t *testing.T) {
	whole, small := newSolver(t), newSolver(t)
	small.Memory = memory.Reserved + 4<<20
	first, dice := start(t, 8, 12, 0, lamb.Wolves), board.NewDice(1, 0)
	withoutDistance := 0
	for game := 0; game < 200; game++ {
		p := scatter(first, 3+game%5, &dice)
		got, want := analyse(small, p), analyse(whole, p)
		if !got.WonBy(want.Winner) {
			t.Fatalf("%v: got %+v, want %+v", &p, got.Value, want.Value)
		}
		if !got.Exact && got.Winner == lamb.Lamb {
			withoutDistance++
		}
	}
	if withoutDistance == 0 {
		t.Error("no win of the lamb's came from a table of winners")
	}
}

// rearmostLine has the highest wolf step down its own pair of files, again and again.
func rearmostLine(p lamb.Position) (line []lamb.Move) {
	pass := lamb.Move{From: p.Lamb(), To: p.Lamb()}
	for {
		wolf := p.Wolves()[0]
		move := lamb.Move{From: wolf, To: board.Cell{X: wolf.X ^ 1, Y: wolf.Y - 1}}
		if p.Check(move) != nil {
			return line
		}
		line = append(line, move)
		p.Apply(move)
		p.Apply(pass)
	}
}

func TestALineThatIsSaidToWinDoes(t *testing.T) {
	if testing.Short() {
		t.Skip("it builds the table of 8×16")
	}
	whole, prover := newSolver(t), newSolver(t)
	first, dice := start(t, 8, 16, 0, lamb.Wolves), board.NewDice(2, 0)
	analyse(whole, first)
	regrouped, lost := 0, 0
	for game := 0; game < 2000; game++ {
		p := scatter(first, 2+game%12, &dice)
		line := rearmostLine(p)
		if len(line) == 0 {
			continue
		}
		after := p
		after.Apply(line[0])
		wins := analyse(whole, after).WonBy(lamb.Wolves)
		confirmed := prover.WinsByLine(context.Background(), p, line)
		switch {
		case confirmed && !wins:
			t.Fatalf("%v loses in %v", line, &p)
		case confirmed && !prover.WinsByLine(context.Background(), p, line[:1]):
			regrouped++
		case !wins:
			lost++
		}
	}
	if regrouped < 100 || lost < 100 {
		t.Errorf("%d packs formed their line again, and %d lost", regrouped, lost)
	}
}
