package buffy

import (
	"context"
	"errors"
	"fmt"
	"math"
	"runtime"
	"testing"

	"bergerie/board"
)

func start(t testing.TB, e Experiment) *Run {
	run, err := e.Start(0)
	if err != nil {
		t.Fatal(err)
	}
	return run
}

func measure(t testing.TB, setup Setup, runs, threads int) Statistics {
	statistics, err := Experiment{Setup: setup, Seed: 1}.Measure(context.Background(), runs, threads, nil)
	if err != nil {
		t.Fatal(err)
	}
	return statistics
}

// The nearest misreading of the rules is 7 points away; the margin is four standard errors.
func TestTheTextbookRate(t *testing.T) {
	runs := 40000
	if testing.Short() {
		runs = 2000
	}
	if rate, _, _ := measure(t, DefaultSetup(), runs, 0).Rate(); math.Abs(rate-0.448) > 2/math.Sqrt(float64(runs)) {
		t.Errorf("got %v", rate)
	}
}

func TestThreadsDoNotChangeTheResult(t *testing.T) {
	expect(t, "seven threads", measure(t, DefaultSetup(), 500, 7), measure(t, DefaultSetup(), 500, 1))
}

func TestWilsonInterval(t *testing.T) {
	for successes, want := range map[int][3]float64{0: {0, 0, 0.036993}, 50: {0.5, 0.403832, 0.596168}, 100: {1, 0.963007, 1}} {
		rate, low, high := Statistics{Runs: 100, Successes: successes}.Rate()
		expect(t, "the interval", [3]float64{rate, low, high}, want)
	}
}

func TestOddFields(t *testing.T) {
	one, strip := board.Size{Width: 1, Height: 1}, board.Size{Width: 1, Height: 50}
	for setup, successes := range map[Setup]int{{one, 0, 3}: 50, {one, 3, 0}: 0, {one, 0, 0}: 0, {one, 1, 1}: 0, {strip, 0, 1}: 50} {
		expect(t, fmt.Sprint(setup), measure(t, setup, 50, 0).Successes, successes)
	}
	if got := measure(t, Setup{strip, 3, 5}, 200, 0); got.Successes == 0 || got.Successes == got.Runs {
		t.Errorf("on a strip: got %+v", got)
	}
	for setup, reason := range map[Setup]error{
		{board.Size{Width: 1001, Height: 1}, 1, 1}: ErrFieldSize, {one, -1, 1}: ErrPopulation,
		{one, 50000, 50001}: ErrPopulation, {one, math.MaxInt, math.MaxInt}: ErrPopulation,
	} {
		expect(t, fmt.Sprint(setup), errors.Is(setup.Check(), reason), true)
	}
}

func TestATurnAllocatesNothing(t *testing.T) {
	if runtime.Compiler == "gccgo" {
		t.Skip("gccgo puts more on the heap")
	}
	for _, setup := range []Setup{DefaultSetup(), {board.Size{Width: 200, Height: 200}, 300, 900}} {
		run := start(t, Experiment{Setup: setup})
		expect(t, "allocations", testing.AllocsPerRun(1, func() {
			for turn := 0; turn < 20; turn++ {
				run.Step()
			}
		}), 0.0)
	}
}

// BenchmarkTurn plays the first turn, the fullest, on 1000×1000. The smallest crowd is the baseline.
func BenchmarkTurn(b *testing.B) {
	for _, vampires := range []int{1000, 10000, 33333} {
		first := start(b, Experiment{Setup: Setup{board.Size{Width: MaxSize, Height: MaxSize}, vampires, 2 * vampires}})
		b.Run(fmt.Sprint(3*vampires), func(b *testing.B) {
			var run Run
			for i := 0; i < b.N; i++ {
				run.Field.CopyFrom(&first.Field)
				run.Step()
			}
		})
	}
}

// BenchmarkTextbook plays the default 10,000 runs. One thread is the baseline.
func BenchmarkTextbook(b *testing.B) {
	for _, threads := range []int{1, 0} {
		b.Run(fmt.Sprint("threads=", threads), func(b *testing.B) {
			for i := 0; i < b.N; i++ {
				measure(b, DefaultSetup(), 10000, threads)
			}
		})
	}
}

// quitter ends its experiment in the middle of a turn.
type quitter struct {
	cancel        context.CancelFunc
	turns         int
	before, after bool
}

func (q *quitter) Aim(f *Field) board.Cell {
	q.turns++
	q.before = f.Abandoned()
	q.cancel()
	q.after = f.Abandoned()
	return board.Cell{}
}

func TestAStrategyLearnsThatItsRunIsAbandoned(t *testing.T) {
	ctx, cancel := context.WithCancel(context.Background())
	defer cancel()
	q := &quitter{cancel: cancel}
	e := Experiment{Setup: DefaultSetup(), NewStrategy: func(board.Dice) Strategy { return q }}
	if got, err := e.Measure(ctx, 5, 1, nil); err == nil || got.Runs != 0 || q.turns != 1 || q.before || !q.after {
		t.Errorf("got %+v, %v, with %+v", got, err, q)
	}
}
