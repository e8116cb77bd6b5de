//go:build !gccgo

package lamb

import (
	"testing"

	"pgregory.net/rapid"

	"bergerie/board"
)

func drawSetup(t *rapid.T) Setup {
	side := rapid.OneOf(rapid.IntRange(MinSize, 9), rapid.IntRange(MinSize, MaxSize))
	setup := Setup{Size: size(side.Draw(t, "width"), side.Draw(t, "height"))}
	setup.Wolves = rapid.IntRange(1, maxWolves(setup.Size)).Draw(t, "wolves")
	setup.Start = rapid.SampledFrom(DarkSquares(setup.Size, 0)).Draw(t, "start")
	setup.First = board.Side(rapid.IntRange(0, 1).Draw(t, "first"))
	return setup
}

func TestRandomPlayKeepsTheRules(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		setup := drawSetup(t)
		game, err := NewGame(setup)
		if err != nil {
			t.Fatal(err)
		}
		if again, ok := game.Setup(); !ok || again != setup {
			t.Fatalf("the setup came back as %+v", again)
		}
		state, dice := NewState(game.start), board.NewDice(rapid.Uint64().Draw(t, "seed"), 0)
		var earlier []Position
		for len(earlier) < 60 {
			p := state.Position()
			checkPosition(t, &p, setup.Wolves)
			moves := p.Moves()
			if len(moves) == 0 {
				break
			}
			move := moves[dice.Roll(len(moves))].String()
			if played, err := state.Play(move); err != nil || played != move {
				t.Fatalf("%s in %s: got %q, %v", move, &p, played, err)
			}
			earlier = append(earlier, p)
		}
		for i := len(earlier) - 1; i >= 0; i-- {
			state.Undo()
			if state.Position() != earlier[i] {
				t.Fatalf("undo gave %s, want %s", state, &earlier[i])
			}
		}
	})
}

func checkPosition(t *rapid.T, p *Position, wolves int) {
	if again, err := ParsePosition(p.String()); err != nil || again != *p {
		t.Fatalf("%s came back as %s, %v", p, &again, err)
	}
	if len(p.Wolves()) != wolves {
		t.Fatalf("%s should have %d wolves", p, wolves)
	}
	if p.Outcome().Over != (len(p.Moves()) == 0) {
		t.Fatalf("%s: the outcome and the moves disagree", p)
	}
}
