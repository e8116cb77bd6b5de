package coach

import (
	"context"
	"testing"

	"bergerie/ai/method"
	"bergerie/ai/solve"
	"bergerie/board"
	"bergerie/board/lamb"
)

func startWith(t testing.TB, width, height, wolves int) lamb.Position {
	setup := lamb.DefaultSetup(board.Size{Width: width, Height: height})
	setup.Wolves = wolves
	p, err := setup.Position()
	if err != nil {
		t.Fatal(err)
	}
	return p
}

// seededGame plays winning moves where it knows any, but for a slip now and then. A lamb that knows none tends to climb.
func seededGame(c *Coach, p lamb.Position, seed uint64, slipEvery int, visit func(lamb.Position, lamb.Move)) {
	dice := board.NewDice(seed, 0)
	for !p.Outcome().Over {
		analysis := c.analyse(context.Background(), p)
		moves := winningMoves(&p, analysis)
		if len(moves) == 0 || dice.Roll(slipEvery) == 0 {
			moves = analysis.Moves
		}
		move := moves[dice.Roll(len(moves))].Move
		if other := moves[dice.Roll(len(moves))].Move; other.To.Y > move.To.Y {
			move = other
		}
		visit(p, move)
		p.Apply(move)
	}
}

// scattered puts the pieces anywhere up to some row. Games seldom crowd them so.
func scattered(dice *board.Dice, size board.Size, wolves int) lamb.Position {
	var squares []board.Cell
	for y, rows := 0, 1+dice.Roll(size.Height); y < rows || len(squares) <= wolves; y++ {
		squares = append(squares, lamb.DarkSquares(size, y)...)
	}
	for i := range squares {
		j := dice.Roll(i + 1)
		squares[i], squares[j] = squares[j], squares[i]
	}
	p, _ := lamb.NewPosition(size, squares[1:wolves+1], squares[0], board.Side(dice.Roll(2)))
	return p
}

func TestEveryReasonIsTrue(t *testing.T) {
	seen, positions := map[ReasonKind]int{}, 0
	for _, b := range []struct{ width, height, wolves, games int }{
		{4, 4, 2, 30}, {6, 6, 3, 60}, {5, 7, 3, 30}, {7, 6, 2, 20}, {6, 6, 6, 20}, {4, 8, 8, 60}, {5, 6, 7, 60}, {8, 8, 4, 80},
		{20, 14, 10, 3}, {30, 30, 12, 1},
	} {
		c := New()
		k := checker{c.player.Solver()}
		check := func(p lamb.Position, move lamb.Move) {
			positions++
			checkReasons(t, c, p, seen)
			checkVerdict(t, k, p, c.Judge(context.Background(), p, move))
		}
		if testing.Short() {
			b.games /= 20
		}
		for seed := 0; seed < b.games; seed++ {
			seededGame(c, startWith(t, b.width, b.height, b.wolves), uint64(seed), 4+seed%20, check)
		}
		dice := board.NewDice(1, 0)
		for i := 0; i < 10*b.games; i++ {
			if p := scattered(&dice, board.Size{Width: b.width, Height: b.height}, b.wolves); !p.Outcome().Over {
				check(p, p.Moves()[0])
			}
		}
		c.Close()
	}
	t.Logf("%d positions; reasons of each kind: %v", positions, seen)
	for kind := SetsTrap; kind <= StepsBack && !testing.Short(); kind++ {
		if seen[kind] == 0 {
			t.Errorf("no reason of kind %d came up", kind)
		}
	}
}

func checkReasons(t *testing.T, c *Coach, p lamb.Position, seen map[ReasonKind]int) {
	k := checker{c.player.Solver()}
	analysis := k.analyse(p)
	for _, move := range p.Moves() {
		why := c.explain(context.Background(), &p, analysis, move)
		seen[why.Kind]++
		if !k.isTrue(p, move, why) {
			t.Fatalf("%s, %s: %+v is not true", &p, move, why)
		}
	}
}

func checkVerdict(t *testing.T, k checker, p lamb.Position, v Verdict) {
	side, after := p.Turn(), played(p, v.Move)
	was, is := k.analyse(p).Value, k.analyse(after).Value
	if !k.isTrue(p, v.Move, v.Why) {
		t.Fatalf("%s, %s: %+v is not true", &p, v.Move, v.Why)
	}
	if v.Mistake != (was.WonBy(side) && is.WonBy(side.Other())) || v.LeavesProof != (was.WonBy(side) && !is.Known) ||
		was.Exact && was.Plies > 1 && v.After != is {
		t.Fatalf("%s: %+v, but it goes from %+v to %+v", &p, v, was, is)
	}
	if !v.Mistake && !v.LeavesProof {
		return
	}
	end := checkLine(t, k, p, v.Line, side)
	// The method's line is easier to learn than the shortest, and may be longer.
	advice, isMethod := method.Advise(p)
	isRightLine := isMethod && v.Best == advice.Move && end.Outcome().Over || !isMethod && (!was.Exact || len(v.Line) == was.Plies)
	if v.Line[0] != v.Best || !k.isTrue(p, v.Best, v.WhyBest) || !isRightLine || side == lamb.Lamb && !end.Outcome().Over {
		t.Fatalf("%s: wrong best move or line in %+v", &p, v)
	}
	end = checkLine(t, k, after, v.Punishment, side.Other())
	if v.Mistake && (is.Exact || side == lamb.Wolves) && !end.Outcome().Over && end.Lamb().Y < end.Wolves()[0].Y {
		t.Fatalf("%s: the punishment stops short in %+v", &p, v)
	}
}

// checkLine returns the end of a line, which must be legal and keep its winner.
func checkLine(t *testing.T, k checker, p lamb.Position, line []lamb.Move, winner board.Side) lamb.Position {
	for _, move := range line {
		if p.Check(move) != nil || !k.analyse(played(p, move)).WonBy(winner) {
			t.Fatalf("%s: %s spoils the line %v", &p, move, line)
		}
		p.Apply(move)
	}
	return p
}

func TestNotesMarkTheHintOfALostPositionOnly(t *testing.T) {
	c, ctx := newCoach(t), context.Background()
	seededGame(c, startWith(t, 6, 6, 3), 1, 6, func(p lamb.Position, _ lamb.Move) {
		hint, err := c.Hint(ctx, p)
		for _, note := range c.Notes(ctx, p) {
			isHint := note.Move == hint.Move
			if err != nil || note.IsBestTrap != (isHint && !hint.WonBy(p.Turn())) || isHint && note.Why.Kind != hint.Why.Kind {
				t.Errorf("%s: %+v against %+v, %v", &p, note, hint, err)
			}
		}
	})
}

func TestAnIllegalMoveGetsNoVerdict(t *testing.T) {
	c, p := newCoach(t), startWith(t, 4, 4, 2)
	if v := c.Judge(context.Background(), p, lamb.Move{}); v.Why.Kind != NoReason || v.Before != (solve.Value{}) {
		t.Errorf("got %+v", v)
	}
	if review := c.Review(context.Background(), lamb.GameFrom(p), []string{"c1-b2", "b2-c3"}, nil); review.Moves != nil || review.Complete {
		t.Errorf("got %+v", review)
	}
}

func TestAPuzzleIsForTheSideAskedFor(t *testing.T) {
	skipIfShort(t)
	c := newCoach(t)
	for grade := range grades {
		for _, side := range []board.Side{lamb.Lamb, lamb.Wolves} {
			if puzzle, err := c.PuzzleFor(context.Background(), Grade(grade), side, 1); err != nil || puzzle.Position.Turn() != side {
				t.Errorf("got %s, %v", &puzzle.Position, err)
			}
		}
	}
}

// BenchmarkReasonShares counts the kinds of reason, by their numbers, in 200 games on 8×8.
func BenchmarkReasonShares(b *testing.B) {
	c, ctx := New(), context.Background()
	defer c.Close()
	hinted, mistaken := map[ReasonKind]int{}, map[ReasonKind]int{}
	for seed := uint64(0); seed < 200; seed++ {
		seededGame(c, startWith(b, 8, 8, 4), seed, 8, func(p lamb.Position, move lamb.Move) {
			hint, _ := c.Hint(ctx, p)
			hinted[hint.Why.Kind]++
			if verdict := c.Judge(ctx, p, move); verdict.Mistake {
				mistaken[verdict.Why.Kind]++
			}
		})
	}
	b.Logf("hints: %v", hinted)
	b.Logf("mistakes: %v", mistaken)
}

// BenchmarkReview leaves out the time of the proof, which playing the game has built.
func BenchmarkReview(b *testing.B) {
	for _, g := range []struct {
		name                    string
		size, wolves, slipEvery int
	}{{"8x8", 8, 4, 8}, {"30x30", 30, 15, 1 << 30}, {"100x100", 100, 2500, 8}} {
		b.Run(g.name, func(b *testing.B) {
			c, p := New(), startWith(b, g.size, g.size, g.wolves)
			defer c.Close()
			var moves []string
			for q := p; !q.Outcome().Over && len(moves) < 840 && g.size == 100; {
				legal := q.Moves()
				move := legal[len(moves)/2%len(legal)]
				moves = append(moves, move.String())
				q.Apply(move)
			}
			if moves == nil {
				seededGame(c, p, 1, g.slipEvery, func(_ lamb.Position, move lamb.Move) { moves = append(moves, move.String()) })
			}
			b.ResetTimer()
			for i := 0; i < b.N; i++ {
				b.ReportMetric(float64(len(c.Review(context.Background(), lamb.GameFrom(p), moves, nil).Moves)), "plies")
			}
		})
	}
}
