package coach

import (
	"context"
	"strings"
	"testing"

	"bergerie/ai/solve"
	"bergerie/board/lamb"
)

func newCoach(t *testing.T) *Coach {
	c := New()
	t.Cleanup(c.Close)
	return c
}

func position(t *testing.T, text string) lamb.Position {
	p, err := lamb.ParsePosition(text)
	if err != nil {
		t.Fatal(err)
	}
	return p
}

func skipIfShort(t *testing.T) {
	if testing.Short() {
		t.Skip("it builds the table of 8×8")
	}
}

func TestAHintComesWithWhatIsKnown(t *testing.T) {
	skipIfShort(t)
	c := newCoach(t)
	for text, want := range map[string]solve.Value{
		"4x4:b2,d4:c3:lamb":       {Known: true, Winner: lamb.Lamb, Exact: true, Plies: 1},
		"6x6:b6,d6,f6:c1:lamb":    {Known: true, Winner: lamb.Lamb, Exact: true, Plies: 25},
		"8x8:b8,d8,f8,h8:e1:lamb": {Known: true, Winner: lamb.Wolves, Exact: true, Plies: 44},
		"40x40:b2,d2,f2,h2,j2,l2,n2,p2,r2,t2,v2,x2,z2,a9:ak21:lamb": {Known: true, Winner: lamb.Lamb},
	} {
		hint, err := c.Hint(context.Background(), position(t, text))
		if err != nil || hint.Value != want || (hint.WinningMoves > 0) != (want.Winner == lamb.Lamb) {
			t.Errorf("%s: got %+v, %v", text, hint, err)
		}
	}
}

func TestAnEstimateIsMarkedAsOne(t *testing.T) {
	skipIfShort(t)
	c := newCoach(t)
	if got := c.Notes(context.Background(), position(t, "8x8:b8,d8,f8,h8:e1:lamb"))[0]; !got.Loses || got.Plies != 44 {
		t.Errorf("got %+v", got)
	}
	if got := c.Notes(context.Background(), position(t, "40x40:b40,d40,f40,h40:e1:lamb"))[0]; got.Wins || got.Loses || got.Behind != 0 {
		t.Errorf("got %+v", got)
	}
}

func TestReviewFindsTheMoveThatLost(t *testing.T) {
	game := lamb.GameFrom(position(t, "4x4:b4,d4:c1:lamb"))
	review := newCoach(t).Review(context.Background(), game, strings.Fields("c1-b2 b4-a3 b2-c3 a3-b2 c3-b4"), nil)
	if len(review.Moves) != 5 || !review.Complete || !review.Moves[1].Mistake || review.Moves[1].Best.String() != "d4-c3" ||
		review.Moves[3].Mistake {
		t.Errorf("got %+v", review)
	}
}

func TestAPuzzleHasOneWinningMoveAndRepeats(t *testing.T) {
	c, ctx, seen := newCoach(t), context.Background(), map[lamb.Position]bool{}
	seeds := uint64(20)
	if testing.Short() {
		seeds = 1
	}
	for grade, want := range grades {
		for seed := uint64(0); seed < seeds; seed++ {
			puzzle, err := c.Puzzle(ctx, Grade(grade), seed)
			if again, _ := c.Puzzle(ctx, Grade(grade), seed); err != nil || again != puzzle {
				t.Fatalf("seed %d does not repeat: %v", seed, err)
			}
			notes := c.Notes(ctx, puzzle.Position)
			if !notes[0].Wins || notes[0].Move != puzzle.Answer || !notes[1].Loses || notes[0].Plies < want.minPlies ||
				notes[0].Plies > want.maxPlies {
				t.Errorf("%s: %+v", &puzzle.Position, notes)
			}
			seen[puzzle.Position] = true
		}
	}
	if len(seen) < 2*int(seeds) {
		t.Errorf("only %d puzzles differ", len(seen))
	}
}
