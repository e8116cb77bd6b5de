package challenge

import (
	"context"
	"math"
	"strings"
	"testing"

	"bergerie/ai/coach"
	"bergerie/board"
	"bergerie/board/lamb"
	"bergerie/save"
	"bergerie/save/score"
)

// bestGame plays the coach's best moves for both sides. Its difficulty is a point for each move of the winner's, and
// another each time that the share of those moves that keep the win is halved.
func bestGame(c *coach.Coach, p lamb.Position, winner board.Side) (plies int, difficulty float64, outcome board.Outcome) {
	for ; !p.Outcome().Over; plies++ {
		if p.Turn() == winner {
			moves, winning := c.Solver().Analyse(context.Background(), p, nil).Moves, 0
			for _, move := range moves {
				if move.WonBy(winner) {
					winning++
				}
			}
			difficulty += 1 + math.Log2(float64(len(moves))/float64(winning))
		}
		p.Apply(c.BestMove(context.Background(), p))
	}
	return plies, difficulty, p.Outcome()
}

func TestEachIsWonInParAndIsHarderThanTheLast(t *testing.T) {
	c := coach.New()
	defer c.Close()
	// The lamb is known to win these boards, in so many plies.
	known := map[string]int{
		"5x6:b6,d6:c1:lamb": 9, "7x8:b8,d8,f8:c1:lamb": 13, "8x8:b8,d8,f8:e1:lamb": 13, "9x8:b8,d8,f8,h8:e1:lamb": 21,
		"6x6:b6,d6,f6:c1:lamb": 25, "10x10:b10,d10,f10,h10:e1:lamb": 25, "6x10:b10,d10,f10:c1:lamb": 41,
	}
	var wins [2]int
	last := 0.0
	for _, each := range All() {
		proof, err := each.Prove(context.Background(), c.Solver())
		if err != nil {
			t.Fatal(err)
		}
		plies, difficulty, outcome := bestGame(c, each.Start(), proof.Side)
		t.Logf("%5.1f %-6s par %2d %s", difficulty, lamb.SideName(proof.Side), proof.Par, each.Position)
		if plies != proof.Par || !outcome.WonBy(proof.Side) || difficulty < last {
			t.Errorf("%s: %+v, but %d plies, %+v, and a difficulty of %.1f after %.1f", each.ID, proof, plies, outcome, difficulty, last)
		}
		if par, isKnown := known[each.Position]; isKnown && proof != (Proof{lamb.Lamb, par}) {
			t.Errorf("%s: got %+v, want the lamb in %d", each.ID, proof, par)
		}
		delete(known, each.Position)
		wins[proof.Side]++
		last = difficulty
	}
	if wins != [2]int{12, 12} || len(known) > 0 {
		t.Errorf("the sides win %v, and these are missing: %v", wins, known)
	}
}

func TestIDsNamesAndPositionsAreDistinct(t *testing.T) {
	seen := map[string]bool{}
	for _, each := range All() {
		start := each.Start()
		for _, text := range []string{each.ID, string(each.Name), start.String()} {
			if seen[text] {
				t.Errorf("%s comes twice", text)
			}
			seen[text] = true
		}
		if start.String() != each.Position {
			t.Errorf("%s is not written as the solver prints it", each.Position)
		}
	}
	for _, id := range strings.Fields(storedIDs) {
		if !seen[id] {
			t.Errorf("users' progress names %s, which is gone", id)
		}
	}
}

func TestAStoppedProofIsAnError(t *testing.T) {
	c := coach.New()
	defer c.Close()
	ctx, stop := context.WithCancel(context.Background())
	stop()
	if proof, err := All()[0].Prove(ctx, c.Solver()); err == nil {
		t.Errorf("got %+v", proof)
	}
}

func TestAllAreOfferedToWinAndThenToWinInPar(t *testing.T) {
	var done []save.Exercise
	progress := score.Progress{}
	for _, inPar := range []bool{false, true} {
		for want, each := range All() {
			if got, found := Next(progress, 0); got != want || !found {
				t.Fatalf("got %d, %v, want %d", got, found, want)
			}
			done = append(done, save.Exercise{Name: "Ann", Challenge: each.ID, InPar: inPar})
			progress = score.AllProgress(done)[0]
		}
	}
	if _, found := Next(progress, 0); found {
		t.Error("one is offered when all are won in par")
	}
	if got, _ := Next(score.AllProgress(done[:2])[0], len(All())); got != 2 {
		t.Errorf("after the last comes %d", got)
	}
}

const storedIDs = `narrow-gate open-flank one-short paddock stray last-rows too-soon pen ninth-file long-fence farmyard great-plain
	false-start riverbank lane orchard head-start patience valley clearing long-climb meadow classic long-hunt`
