package tactics

import (
	"context"
	"fmt"
	"testing"

	"bergerie/ai"
	"bergerie/board"
	"bergerie/board/ints"
	"bergerie/board/war"
)

func TestTheSearchSeesARecapture(t *testing.T) {
	// Taking unit 9 would leave unit 1 to unit 10.
	if p := after(t, Search(1), "1 1 3 1 10 4 4 9 3 4 7 10 10 4 10"); p.Soldiers(9) == 0 {
		t.Errorf("got %s", &p)
	}
}

func TestTheSearchMovesEvenWithNoTime(t *testing.T) {
	ended, cancel := context.WithCancel(context.Background())
	cancel()
	state := war.NewState(war.Deal(war.Rules{}, 1))
	choice, err := Search(1).Choose(ended, ai.Request{State: state.Clone()})
	if _, illegal := state.Play(choice.Move); err != nil || illegal != nil {
		t.Errorf("got %v, %v", err, illegal)
	}
}

// In each position a search of a million positions finds just one move that forces a gain, several moves later.
func TestTheSearchFindsAForcedCatch(t *testing.T) {
	for text, want := range map[string]string{
		"12 1 7 2 33 4 5 6 7 7 1 7 10 8 2 10 3 6 14 11 15 8 13 13 7 8 14 16 25 2 8":                  "2:4,8",
		"20 2 5 2 3 1 3 5 7 2 3 6 40 8 4 9 3 8 14 14 47 5 6":                                         "14:6,6",
		"11 1 9 1 3 8 1 2 3 7 2 4 5 2 2 5 32 3 8 6 7 1 1 11 8 8 10 12 12 2 14 14 17 8 14 15 13 2 11": "5:3,11",
		"17 1 8 1 6 7 5 6 22 5 7 8 22 2 2 9 10 2 13 10 3 8 11 12 10 1 14 15 10 8 12 16 17 8 3":       "6:5,10",
		"11 1 8 1 3 5 5 2 3 8 5 3 5 4 1 6 39 3 5 9 8 7 14 10 25 4 10 14 7 5 14 16 10 1 13":           "6:3,8",
	} {
		choice, err := Search(1).Choose(context.Background(), ai.Request{State: war.NewState(parse(t, text)), Limit: ai.NoLimit})
		if err != nil || choice.Move != want {
			t.Errorf("%s: got %s, %v, want %s", text, choice.Move, err, want)
		}
	}
}

// A lead is safe only in a single unit.
func TestTheSearchFusesToKeepItsLead(t *testing.T) {
	p := parse(t, "30 1 5 1 30 8 7 2 10 1 1 3 5 8 2 4 3 2 7 9 45 5 14")
	players := [2]ai.Player{Search(1), Attack(1)}
	for !p.Over() && len(p.Units(0)) > 1 {
		p = afterMove(t, players[p.Turn()], p)
	}
	if len(p.Units(0)) != 1 || p.Total(0) != 48 {
		t.Errorf("got %s", &p)
	}
}

// bestResult returns 1, 0 or -1 for the side to move, by trying every line.
func bestResult(p war.Position) int {
	if p.Over() {
		return ints.Sign(p.Total(p.Turn()) - p.Total(p.Turn().Other()))
	}
	best := -1
	for _, move := range p.AppendMoves(nil) {
		next := p
		next.Apply(move)
		best = ints.Max(best, -bestResult(next))
		if best == 1 {
			break
		}
	}
	return best
}

// closeEnding returns a position with three turns left, and two small units for each side near a corner.
func closeEnding(t *testing.T, rules war.Rules, dice *board.Dice) war.Position {
	text := fmt.Sprintf("%d %d 4", war.Turns-2, 1+dice.Roll(2))
	firstRow := dice.Roll(4)
	for i, unit := range []int{1, 9, 2, 10} {
		text += fmt.Sprintf(" %d %d %d %d", unit, 3+dice.Roll(3), 1+(firstRow+i)%4, 1+dice.Roll(4))
	}
	p, err := war.ParsePosition(rules, text)
	if err != nil {
		t.Fatal(err)
	}
	return p
}

func TestTheSearchPlaysTheLastTurnsPerfectlyUnderAllRules(t *testing.T) {
	positions := 150
	if testing.Short() {
		positions = 5
	}
	dice := board.DiceFor(1, "endings")
	for _, rules := range allRules() {
		for i := 0; i < positions; i++ {
			p := closeEnding(t, rules, &dice)
			if next := afterMove(t, Search(1), p); -bestResult(next) != bestResult(p) {
				t.Errorf("%+v: %s leads to %s", rules, &p, &next)
			}
		}
	}
}

func TestASingleUnitCanAlwaysStayOutOfReach(t *testing.T) {
	for prey := cell(0); prey < cellCount; prey++ {
		for hunter := cell(0); hunter < cellCount; hunter++ {
			isSafe := prey == hunter
			for _, to := range reachable[prey] {
				isSafe = isSafe || !war.Reaches(hunter.onBoard(), to.onBoard())
			}
			if !isSafe {
				t.Errorf("a unit on %v is trapped by one on %v", prey.onBoard(), hunter.onBoard())
			}
		}
	}
}

func TestTheSearchEndsByItselfOnceTheResultIsKnown(t *testing.T) {
	for _, text := range []string{"20 1 2 1 50 1 1 9 50 8 14", "20 1 3 1 48 1 1 9 40 8 14 10 5 4 9", "20 2 3 1 48 1 1 9 40 8 14 10 5 4 9"} {
		p := parse(t, text)
		run := newSearch(context.Background(), &p)
		run.maxNodes = untimedNodes
		run.deepen(firstSteps(&p, 1))
		if run.stopped {
			t.Errorf("%s: still searching after %d positions", text, run.nodes)
		}
	}
}

func TestTheSearchTakesTheLargestArmies(t *testing.T) {
	if p := after(t, Search(1), "1 1 4 1 600 4 4 2 399 8 14 9 499 1 14 10 500 4 7"); p.Soldiers(10) != 0 {
		t.Errorf("got %s", &p)
	}
}

// BenchmarkSearch times a fixed number of positions from a start. The baseline only copies and plays moves, by package war.
func BenchmarkSearch(b *testing.B) {
	p := war.Deal(war.Rules{}, 1)
	b.Run("search", func(b *testing.B) {
		b.ReportAllocs()
		for i := 0; i < b.N; i++ {
			run := newSearch(context.Background(), &p)
			run.maxNodes = untimedNodes
			run.deepen(firstSteps(&p, 1))
		}
	})
	b.Run("baseline", func(b *testing.B) {
		moves := p.AppendMoves(nil)
		for i := 0; i < b.N*untimedNodes; i++ {
			next := p
			next.Apply(moves[i%len(moves)])
		}
	})
}
