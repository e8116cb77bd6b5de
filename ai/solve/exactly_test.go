package solve

import (
	"context"
	"errors"
	"fmt"
	"reflect"
	"testing"
	"time"

	"bergerie/ai"
	"bergerie/ai/internal/memory"
	"bergerie/ai/solve/internal/cache"
	"bergerie/ai/solve/internal/solvetest"
	"bergerie/ai/solve/internal/work"
	"bergerie/ai/solve/table"
	"bergerie/board"
	"bergerie/board/lamb"
)

// runPasses makes the two passes even where a table would be chosen.
func runPasses(ctx context.Context, p lamb.Position, spanBytes int64) Analysis {
	passes := table.NewPasses(p)
	passes.Run(ctx, int64(table.ScopeOf(&p).WinnerBytes())+spanBytes, &work.Progress{})
	return passes.Known()
}

func checkPasses(t testing.TB, s *Solver, p lamb.Position) Analysis {
	t.Helper()
	got := runPasses(context.Background(), p, 1<<28)
	if want := analyse(s, p); !want.Exact || !reflect.DeepEqual(got, want) {
		t.Fatalf("%s:\ngot  %+v\nwant %+v", &p, got, want)
	}
	return got
}

// checkNothingIsWrong allows an analysis to lack distances, and returns how many moves do.
func checkNothingIsWrong(t *testing.T, got, want Analysis) (lacking int) {
	t.Helper()
	agrees := func(got, want Value) bool { return got == want || got == Value{Known: true, Winner: want.Winner} }
	if !agrees(got.Value, want.Value) || len(got.Moves) != len(want.Moves) {
		t.Fatalf("got %+v, want %+v", got, want)
	}
	for i, move := range got.Moves {
		if !agrees(move.Value, want.Moves[i].Value) {
			t.Fatalf("got %+v, want %+v", move, want.Moves[i])
		}
		if !move.Exact {
			lacking++
		}
	}
	return lacking
}

func TestTwoPassesAgreeWithTheTables(t *testing.T) {
	setups := [][3]int{{4, 4, 2}, {5, 4, 2}, {5, 5, 3}, {6, 6, 3}}
	samples := 10
	if !testing.Short() {
		samples = 40
		// The last five have entries of several words.
		setups = append(setups, [][3]int{
			{4, 5, 4}, {5, 5, 7}, {7, 4, 4}, {7, 7, 4}, {7, 8, 3}, {8, 8, 4}, {9, 6, 4}, {6, 9, 3},
			{4, 70, 1}, {4, 66, 2}, {45, 5, 2}, {17, 16, 2}, {100, 4, 1},
		}...)
	}
	var wins [2][2]int // by the side to move and the winner
	for i, setup := range setups {
		s, dice := newSolver(t), board.NewDice(18, uint64(i))
		size := board.Size{Width: setup[0], Height: setup[1]}
		checkPasses(t, s, start(t, size.Width, size.Height, setup[2], lamb.Lamb))
		checkPasses(t, s, start(t, size.Width, size.Height, setup[2], lamb.Wolves))
		anyDark := func(lowest int) board.Cell {
			row := lamb.DarkSquares(size, lowest+dice.Roll(size.Height-lowest))
			return row[dice.Roll(len(row))]
		}
		for done := 0; done < samples; {
			// Wolves that are scattered over the whole board seldom win.
			lowest := dice.Roll(size.Height)
			var pack []board.Cell
			for len(pack) < setup[2] {
				pack = append(pack, anyDark(lowest))
			}
			p, err := lamb.NewPosition(size, pack, anyDark(0), board.Side(dice.Roll(2)))
			if err == nil && !p.Outcome().Over {
				wins[p.Turn()][checkPasses(t, s, p).Winner]++
				done++
			}
		}
	}
	if wins[0][0]*wins[0][1]*wins[1][0]*wins[1][1] == 0 {
		t.Errorf("a kind of position was never tried: %v", wins)
	}
}

// Stuck wolves and trapped lambs are rare in a sample.
func TestTwoPassesOnEveryReachablePosition(t *testing.T) {
	setups := [][3]int{{4, 4, 2}}
	if !testing.Short() {
		setups = append(setups, [][3]int{{5, 4, 3}, {4, 6, 3}, {4, 5, 4}}...)
	}
	forEachReachable(t, setups, func(_ minimax, s *Solver, p lamb.Position) { checkPasses(t, s, p) })
}

func TestPassesThatAreCutShortSayNothingWrong(t *testing.T) {
	if testing.Short() {
		t.Skip("it solves a position many times")
	}
	p := start(t, 9, 8, 4, lamb.Wolves)
	want := analyse(newSolver(t), p)
	for name, run := range map[string]func(n int) Analysis{
		"memory": func(n int) Analysis { return runPasses(context.Background(), p, int64(n)<<15) },
		"time":   func(n int) Analysis { return runPasses(solvetest.Countdown(n), p, 1<<28) },
	} {
		partial := 0
		for n, lacking := 1, 1; lacking > 0; n += 1 + n/100 {
			if got := run(n); got.Known {
				lacking = checkNothingIsWrong(t, got, want)
				partial += lacking
			}
		}
		if partial == 0 {
			t.Errorf("%s never cut the second pass short", name)
		}
	}
}

func TestAnalyseExactlyWhereNoTableFits(t *testing.T) {
	if testing.Short() {
		t.Skip("the table must outgrow the least memory of two passes")
	}
	p := start(t, 9, 9, 5, lamb.Lamb)
	s := newSolver(t)
	s.Memory = memory.Reserved + 16<<20
	if analyse(s, p).Exact {
		t.Fatal("the table fits")
	}
	got, err := s.AnalyseExactly(context.Background(), p, nil)
	if want := analyse(newSolver(t), p); err != nil || !reflect.DeepEqual(got, want) {
		t.Errorf("got %+v and %v, want %+v", got, err, want)
	}
}

func TestAnalyseExactlySaysWhyItHasNoDistance(t *testing.T) {
	ended, cancel := context.WithCancel(context.Background())
	cancel()
	live := context.Background()
	for _, c := range []struct {
		ctx           context.Context
		width, height int
		mebibytes     int64
		want          error
		isSlow        bool
	}{
		{live, 6, 6, 32, nil, false},
		{ended, 12, 12, 100, ErrExactMemory.With(1218, 100), false},
		{ended, 100, 100, 100, ErrExactTooLarge.With(maxExactGiB), false},
		{ended, 10, 12, 100, ErrExactStopped.With(67), false},
		{live, 11, 10, 52, ErrExactOutgrown.With(52), true},
	} {
		if c.isSlow && testing.Short() {
			continue
		}
		s := newSolver(t)
		s.Memory = c.mebibytes << 20
		got, err := s.AnalyseExactly(c.ctx, start(t, c.width, c.height, 0, lamb.Lamb), nil)
		if !reflect.DeepEqual(err, c.want) || got.Exact != (err == nil) || c.ctx == live && !got.Known {
			t.Errorf("%dx%d: got %+v and %v, want %v", c.width, c.height, got.Value, err, c.want)
		}
	}
}

func TestStoppedPassesKeepTheProofAndGiveTheirMemoryBack(t *testing.T) {
	if testing.Short() {
		t.Skip("it waits for a report of progress")
	}
	for _, byClose := range []bool{false, true} {
		s, p := newSolver(t), start(t, 12, 10, 0, lamb.Lamb)
		s.Memory = 500 << 20
		analyse(s, p) // With the proof built, the first report comes from the passes.
		before := cache.UsedBytes()
		ctx, cancel := context.WithCancel(context.Background())
		got, err := s.AnalyseExactly(ctx, p, func(ai.Progress) {
			if byClose {
				_ = s.Close()
			} else {
				cancel()
			}
		})
		cancel()
		if !errors.Is(err, ErrExactStopped) || !got.WonBy(lamb.Wolves) {
			t.Errorf("got %+v and %v", got.Value, err)
		}
		// The proof alone is left once the passes have stopped.
		waitUntil(t, "the memory of the passes is given back", func() bool { return cache.UsedBytes() <= before })
		_ = s.Close()
	}
}

// BenchmarkPassesAgainstTables is a check that is too slow for a test.
func BenchmarkPassesAgainstTables(b *testing.B) {
	for _, size := range [][2]int{{10, 10}, {12, 8}, {10, 12}, {11, 12}, {12, 10}} {
		for first := lamb.Lamb; first <= lamb.Wolves; first++ {
			s := &Solver{}
			p := start(b, size[0], size[1], 0, first)
			b.Log(size, checkPasses(b, s, p).Value)
			_ = s.Close()
		}
	}
}

func BenchmarkExactly(b *testing.B) {
	for _, size := range [][2]int{{11, 12}, {12, 10}, {10, 16}, {12, 12}, {10, 20}} {
		for first, name := range []string{lamb.Lamb: "lamb", lamb.Wolves: "wolves"} {
			p := start(b, size[0], size[1], 0, board.Side(first))
			b.Run(fmt.Sprintf("%dx%d/%s", size[0], size[1], name), func(b *testing.B) {
				LimitMemory(DefaultMemory, nil)
				for i := 0; i < b.N; i++ {
					s := &Solver{}
					ctx, cancel := context.WithTimeout(context.Background(), 2*time.Minute)
					a, err := s.AnalyseExactly(ctx, p, nil)
					cancel()
					_ = s.Close()
					if err != nil {
						b.Fatal(err)
					}
					b.ReportMetric(float64(a.Plies), "plies")
					b.Logf("winner %d; every move has a distance: %t", a.Winner, hasEveryDistance(a))
				}
			})
		}
	}
}
