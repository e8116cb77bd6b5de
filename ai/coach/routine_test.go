package coach

import (
	"context"
	"testing"

	"bergerie/board"
	"bergerie/board/lamb"
)

func textOf(step Step, ok bool) string {
	switch {
	case !ok:
		return ""
	case step.Unchecked:
		return step.Move.String() + " unchecked"
	}
	return step.Move.String()
}

func TestRoutineMoves(t *testing.T) {
	skipIfShort(t)
	c := newCoach(t)
	for _, test := range []struct{ name, position, want string }{
		{"an only move", "8x8:b8,d8,f8,h8:a1:lamb", "a1-b2"},
		{"a game that is over", "8x8:b2,d2,f2,h2:d8:wolves", ""},
		{"the start of a sweep", "8x8:b8,d8,f8,h8:d2:wolves", "h8-g7"},
		{"the rest of a sweep", "8x8:b8,d8,f8,g7:e3:wolves", "f8-e7"},
		{"a lamb in the way", "8x8:b8,d8,f8,g7:e7:wolves", ""},
		{"too few wolves, far", "20x20:j20,l20:j2:wolves", "j20-i19"},
		{"too few wolves, near", "20x20:j20,l20:j14:wolves", ""},
		{"nothing to know, far", "20x20:f20,h20,j20,l20,n20:j2:wolves", "f20-e19 unchecked"},
		{"nothing to know, 9 rows away", "20x20:f20,h20,j20,l20,n20:i11:wolves", ""},
		{"a climb that is proved to lose nothing", "20x20:b20,d20,f20,h20,j20,l20,n20,p20,r20,t20:k1:lamb", "k1-l2"},
		{"a climb towards a scattered pack", "20x20:b20,d20,f20,h20,j20,l20,n20,p20,r20,t14:k1:lamb", "k1-l2 unchecked"},
		{"the end of an unchecked climb", "20x20:b20,d20,f20,h20,j20,l20,n20,p20,r20,t14:k5:lamb", ""},
		{"a pack with time to form its line", "12x60:b60,d60,f60,h60,j60,l56:d2:wolves", "b60-a59"},
		{"a pack that may have no time", "12x20:b20,d20,f20,h20,j20,l14:d2:wolves", ""},
		{"a climb from the edge", "8x8:b8,d8,f8,h8:b2:lamb", "b2-c3"},
		{"the end of a climb", "8x8:b8,d8,f8,h8:d4:lamb", ""},
		{"a lamb that is through", "8x8:b4,d4,f4,h4:c5:lamb", "c5-d6"},
		{"a race on one side only", "8x8:f8:e5:lamb", "e5-d6"},
	} {
		if got := textOf(c.Routine(context.Background(), position(t, test.position), nil)); got != test.want {
			t.Errorf("%s: got %q, want %q", test.name, got, test.want)
		}
	}
}

func TestRoutineGivesUpWhenItsContextEnds(t *testing.T) {
	ctx, cancel := context.WithCancel(context.Background())
	cancel()
	if move, ok := newCoach(t).Routine(ctx, start(t, 30, 30, lamb.Wolves), nil); ok {
		t.Errorf("got %v", move)
	}
}

func TestRoutineWaitsForTheProofOfAWideLine(t *testing.T) {
	skipIfShort(t)
	c, p := newCoach(t), start(t, 50, 50, lamb.Wolves)
	if got := textOf(c.Routine(context.Background(), p, nil)); got != "ax50-aw49" {
		t.Fatalf("got %q", got)
	}
	// With no time left, only a proof that is built already can answer.
	ctx, cancel := context.WithCancel(context.Background())
	cancel()
	if !c.analyse(ctx, p).WonBy(lamb.Wolves) {
		t.Error("the move was given without a proof")
	}
}

// The pack spans four rows, which no proof covers, and its plain advance j14-i13 loses.
const scatteredPack = "10x14:b14,d14,j14,h12,g11:c1:wolves"

func TestRoutineAndHintsWinFromAScatteredPack(t *testing.T) {
	skipIfShort(t)
	c := newCoach(t)
	if got := textOf(c.Routine(context.Background(), position(t, scatteredPack), nil)); got == "j14-i13" {
		t.Fatalf("got %s", got)
	}
	var e effort
	for seed := uint64(0); seed < 3; seed++ {
		e.play(t, c, position(t, scatteredPack), lambOfLevel(t, c, 5, seed), hints(t, c))
	}
	if e.wins != e.games {
		t.Errorf("got %+v", e)
	}
}

func TestRoutineNeverThrowsAWinAway(t *testing.T) {
	skipIfShort(t)
	for _, size := range []board.Size{
		{Width: 6, Height: 14}, {Width: 7, Height: 7}, {Width: 8, Height: 8}, {Width: 9, Height: 10}, {Width: 13, Height: 21},
		{Width: 20, Height: 20}, {Width: 43, Height: 17},
	} {
		c := newCoach(t)
		checked := 0
		for seed := uint64(0); seed < 4; seed++ {
			checked += checkRoutineWins(t, c, start(t, size.Width, size.Height, board.Side(seed%2)), seed)
		}
		if checked == 0 {
			t.Errorf("%v: no routine move was checked", size)
		}
		c.Close()
	}
}

// checkRoutineWins plays a game in which the winner mixes routine moves with other winning ones.
// It returns the number of routine moves that it checked.
func checkRoutineWins(t *testing.T, c *Coach, p lamb.Position, seed uint64) (checked int) {
	dice := board.NewDice(seed, 0)
	for !p.Outcome().Over {
		analysis := c.analyse(context.Background(), p)
		step, isRoutine := c.Routine(context.Background(), p, nil)
		move := step.Move
		choices := winningMoves(&p, analysis)
		if isRoutine && len(choices) > 0 {
			checked++
			after := p
			after.Apply(move)
			if !c.analyse(context.Background(), after).WonBy(p.Turn()) {
				t.Fatalf("%v loses the win in %v", move, &p)
			}
		}
		if len(choices) == 0 {
			choices = analysis.Moves
		}
		if !isRoutine || dice.Roll(8) == 0 {
			move = choices[dice.Roll(len(choices))].Move
		}
		p.Apply(move)
	}
	return checked
}

func TestTheWolvesChooseAtMostAFifthOfTheirMoves(t *testing.T) {
	skipIfShort(t)
	c := newCoach(t)
	var e effort
	for seed := uint64(0); seed < 2; seed++ {
		e.play(t, c, start(t, 30, 30, lamb.Lamb), lambOfLevel(t, c, 3, seed), hints(t, c))
	}
	if 5*e.choices > e.moves || e.wins != e.games {
		t.Errorf("got %+v", e)
	}
}
