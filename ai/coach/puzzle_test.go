package coach

import (
	"context"
	"testing"
	"time"

	"bergerie/ai/solve"
	"bergerie/board/lamb"
)

// A change of these would give people with different releases different puzzles on one day.
func TestADateKeepsItsPuzzle(t *testing.T) {
	c := New()
	defer c.Close()
	for now, want := range map[string]string{
		"2026-12-31T00:01:00+14:00": "8x8:d8,c7,d6,e3:c3:lamb", "2026-12-31T23:59:00-12:00": "8x8:d8,c7,d6,e3:c3:lamb",
		"2027-01-01T12:00:00Z": "8x8:a7,d6,e5,g5:c5:wolves",
	} {
		date, _ := time.Parse(time.RFC3339, now)
		if got, err := c.Daily(context.Background(), date); err != nil || got.Position.String() != want {
			t.Errorf("%s: got %v, %v", now, &got.Position, err)
		}
	}
}

func TestTheDailyPuzzlesDifferAndEachIsPlayedOutUntilNothingIsLeftToFind(t *testing.T) {
	c, ctx := New(), context.Background()
	defer c.Close()
	days := 60
	if testing.Short() {
		days = 4
	}
	distinct := map[lamb.Position]bool{}
	for day := 0; day < days; day++ {
		puzzle, err := c.Daily(ctx, time.Date(2027, 1, 1+day, 0, 0, 0, 0, time.UTC))
		p, side := puzzle.Position, puzzle.Position.Turn()
		if err != nil || len(winningMoves(&p, c.analyse(ctx, p))) != 1 {
			t.Fatalf("%v: %v, or not one move wins", &p, err)
		}
		distinct[p] = true
		for moves := 1; ; moves++ {
			verdict := c.Judge(ctx, p, c.BestMove(ctx, p))
			p.Apply(verdict.Move)
			left := c.analyse(ctx, p)
			if left.Winner != side || left.Plies != puzzle.Plies-(2*moves-1) {
				t.Fatalf("%v is off the best game of %v", &p, &puzzle.Position)
			}
			if IsPointMade(p, verdict.After, moves) {
				isFreeRun := side == lamb.Lamb && left.Plies <= 2*(p.Size().Height-1-p.Lamb().Y)
				if moves < 2 || !p.Outcome().Over && !isFreeRun {
					t.Errorf("%v ends after %d moves, in %v", &puzzle.Position, moves, &p)
				}
				break
			}
			p.Apply(verdict.Reply)
		}
	}
	if len(distinct) < days {
		t.Errorf("only %d puzzles in %d days", len(distinct), days)
	}
}

func TestWhereAPuzzleEnds(t *testing.T) {
	exact, proved := solve.Value{Known: true, Exact: true}, solve.Value{Known: true}
	for _, each := range []struct {
		position string
		value    solve.Value
		moves    int
		want     bool
	}{
		{"8x8:b4,d4,f4,g5:d8:wolves", exact, 1, true},
		{"8x8:b4,d4,f4,g5:d6:wolves", exact, 1, false},
		{"8x8:b4,d4,f4,g5:d6:wolves", exact, 2, true},
		{"8x8:b8,d8,f8,g7:d2:lamb", exact, 30, false},
		{"8x8:b8,d8,f8,g7:d2:lamb", proved, 9, false},
		{"8x8:b8,d8,f8,g7:d2:lamb", proved, 10, true},
	} {
		p, err := lamb.ParsePosition(each.position)
		if err != nil || IsPointMade(p, each.value, each.moves) != each.want {
			t.Errorf("%+v: %v", each, err)
		}
	}
}
