package war

import (
	"errors"
	"testing"

	"bergerie/board"
)

func state(t *testing.T, rules Rules, text string) *State {
	p, err := ParsePosition(rules, text)
	if err != nil {
		t.Fatal(err)
	}
	return NewState(p)
}

func TestTheDeal(t *testing.T) {
	starters := [2]int{}
	for seed := uint64(0); seed < 100; seed++ {
		p := Deal(Rules{}, seed)
		starters[p.Turn()]++
		for unit := Unit(1); unit <= 16; unit++ {
			x := p.Cell(unit).X + 1
			if unit <= 8 && x > 5 || unit > 8 && x < 10 || p.At(p.Cell(unit)) != unit ||
				p.Soldiers(unit) != []int{3, 3, 5, 5, 7, 7, 10, 10}[(unit-1)%8] {
				t.Fatalf("unit %d in %s", unit, &p)
			}
		}
	}
	if starters[0] < 30 || starters[1] < 30 {
		t.Errorf("who starts: %v", starters)
	}
}

func TestAUnitHasSixteenMovesWithinTheBoard(t *testing.T) {
	for text, want := range map[string]int{"1 1 2 1 3 4 7 9 3 4 8": 16, "1 1 2 1 3 1 1 9 3 8 14": 7} {
		if got := state(t, Rules{}, text).Moves(); len(got) != want {
			t.Errorf("%s: got %v", text, got)
		}
	}
}

func TestFusionsAndFights(t *testing.T) {
	const start = "1 1 5 1 7 4 4 2 3 4 5 9 5 4 7 10 7 6 6 11 10 1 4"
	for _, c := range []struct {
		rules      Rules
		move, want string
	}{
		{Rules{}, "1 4 5", "2 2 4 1 10 4 5 9 5 4 7 10 7 6 6 11 10 1 4"},
		{Rules{}, "1:4,7", "2 2 4 1 5 4 7 2 3 4 5 10 7 6 6 11 10 1 4"},
		{Rules{Losses: NoLosses}, "1 4 7", "2 2 4 1 7 4 7 2 3 4 5 10 7 6 6 11 10 1 4"},
		{Rules{}, "1 1 4", "2 2 4 2 3 4 5 9 5 4 7 10 7 6 6 11 7 1 4"},
		{Rules{}, "1 6 6", "2 2 4 1 4 6 6 2 3 4 5 9 5 4 7 11 10 1 4"},
		{Rules{Tie: DefenderWins}, "1 6 6", "2 2 4 2 3 4 5 9 5 4 7 10 4 6 6 11 10 1 4"},
		{Rules{Tie: BothFall}, "1 6 6", "2 2 3 2 3 4 5 9 5 4 7 11 10 1 4"},
	} {
		s := state(t, c.rules, start)
		if _, err := s.Play(c.move); err != nil || s.String() != c.want {
			t.Errorf("%+v: got %s, %v", c, s, err)
		}
	}
	for move, reason := range map[string]error{
		"1 5 5": ErrReach, "1 4 4": ErrReach, "1 4 8": ErrReach, "9 4 8": ErrEnemy, "3 1 1": ErrNoUnit, "257 4 5": ErrNoUnit,
		"1 0 4": ErrOffBoard, "1 4": ErrNotation,
	} {
		if _, err := state(t, Rules{}, start).Play(move); !errors.Is(err, reason) {
			t.Errorf("%s: got %v", move, err)
		}
	}
}

func TestHowAGameEnds(t *testing.T) {
	for _, c := range []struct {
		rules          Rules
		position, move string
		want           board.Outcome
	}{
		{Rules{}, "99 1 2 1 3 1 1 9 5 8 8", "1 1 2", board.Outcome{}},
		{Rules{}, "100 1 2 1 3 1 1 9 5 8 8", "1 1 2", board.Outcome{Over: true, Winner: 1, Why: Outnumbered}},
		{Rules{}, "100 1 2 1 5 1 1 9 5 8 8", "1 1 2", board.Outcome{Over: true, Draw: true, Why: Level}},
		{Rules{}, "7 1 2 1 5 1 1 9 5 1 2", "1 1 2", board.Outcome{Over: true, Why: WipedOut}},
		{Rules{Tie: BothFall}, "7 1 2 1 5 1 1 9 5 1 2", "1 1 2", board.Outcome{Over: true, Draw: true, Why: Level}},
	} {
		s := state(t, c.rules, c.position)
		if _, err := s.Play(c.move); err != nil || s.Outcome() != c.want {
			t.Errorf("%+v: got %+v, %v", c, s.Outcome(), err)
		}
	}
}

func TestABadPositionIsRefused(t *testing.T) {
	for text, reason := range map[string]error{
		"": ErrPosition, "1 3 0": ErrPosition, "1 1 2 1 3 1 1": ErrPosition, "1 1 1 17 3 1 1": ErrNoUnit, "1 1 1 1 0 1 1": ErrSoldiers,
		"1 1 1 1 3 9 1": ErrOffBoard, "1 1 2 1 3 1 1 9 3 1 1": ErrUnitTwice, "1 1 2 1 3 1 1 1 3 2 2": ErrUnitTwice,
	} {
		if _, err := ParsePosition(Rules{}, text); !errors.Is(err, reason) {
			t.Errorf("%q: got %v", text, err)
		}
	}
}
