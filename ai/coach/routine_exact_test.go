package coach

import (
	"context"
	"flag"
	"testing"

	"bergerie/ai/solve"
	"bergerie/board"
	"bergerie/board/lamb"
)

var (
	exactGames = flag.Int("games", 120, "the games on each board in which routine moves are held against the tables")
	tallest    = flag.Int("tallest", 14, "the height of the tallest such board of 10 files; 18 takes 5 GiB")
)

// TestRoutineKeepsTheExactResult judges by a whole table of values, which the coach has only on 8×20.
func TestRoutineKeepsTheExactResult(t *testing.T) {
	skipIfShort(t)
	sizes := []board.Size{{Width: 8, Height: 20}}
	for height := 14; height <= *tallest; height++ {
		sizes = append(sizes, board.Size{Width: 10, Height: height})
	}
	for _, size := range sizes {
		c, judge := newCoach(t), &solve.Solver{Memory: 8 << 30}
		first := start(t, size.Width, size.Height, lamb.Lamb)
		// The table of the start serves for every game.
		if !judge.Analyse(context.Background(), first, nil).Exact {
			t.Skipf("the table of %v does not fit in this machine's memory", size)
		}
		var checked [2]int
		for seed := 0; seed < *exactGames; seed++ {
			checkGameExactly(t, c, judge, first, uint64(seed), &checked)
		}
		t.Logf("%v: %d moves of the lamb and %d of the wolves were checked in won positions", size, checked[lamb.Lamb],
			checked[lamb.Wolves])
		if checked[lamb.Lamb] < *exactGames || checked[lamb.Wolves] < *exactGames {
			t.Errorf("%v: too few", size)
		}
		c.Close()
		_ = judge.Close()
	}
}

// checkGameExactly plays one game, and counts each side's routine moves in positions that it wins.
// The seed chooses the style: routine moves, other winning ones that scatter the pack, and slips. The
// lamb first waits for a while, since an advance is most tempting when it is far.
func checkGameExactly(t *testing.T, c *Coach, judge *solve.Solver, p lamb.Position, seed uint64, checked *[2]int) {
	ctx, dice := context.Background(), board.NewDice(seed, 1)
	strayEvery := [...]int{1, 2, 8}[seed%3]
	slipEvery := [...]int{1 << 30, 12}[seed/3%2]
	waits := dice.Roll(20)
	winnerAfter := func(move lamb.Move) board.Side {
		after := p
		after.Apply(move)
		return judge.Analyse(ctx, after, nil).Winner
	}
	for !p.Outcome().Over {
		var winning []lamb.Move
		for _, move := range p.Moves() {
			if winnerAfter(move) == p.Turn() {
				winning = append(winning, move)
			}
		}
		step, isRoutine := c.Routine(ctx, p, nil)
		if isRoutine && len(winning) > 0 {
			checked[p.Turn()]++
			if step.Unchecked || winnerAfter(step.Move) != p.Turn() {
				t.Fatalf("seed %d: %+v does not keep the win in %v", seed, step, &p)
			}
		}
		switch moves := p.Moves(); {
		case p.Turn() == lamb.Lamb && waits > 0:
			waits--
			step.Move = lowest(moves)
		case dice.Roll(slipEvery) == 0 || len(winning) == 0 && (!isRoutine || dice.Roll(2) == 0):
			step.Move = moves[dice.Roll(len(moves))]
		case len(winning) > 0 && (!isRoutine || dice.Roll(strayEvery) == 0):
			step.Move = winning[dice.Roll(len(winning))]
		}
		p.Apply(step.Move)
	}
}

func lowest(moves []lamb.Move) lamb.Move {
	best := moves[0]
	for _, move := range moves {
		if move.To.Y < best.To.Y {
			best = move
		}
	}
	return best
}
