package tactics

import (
	"context"
	"testing"

	"bergerie/ai"
	"bergerie/board/war"
)

type newPlayer func(seed uint64) ai.Player

func parse(t *testing.T, text string) war.Position {
	p, err := war.ParsePosition(war.Rules{}, text)
	if err != nil {
		t.Fatal(err)
	}
	return p
}

func after(t *testing.T, player ai.Player, text string) war.Position {
	return afterMove(t, player, parse(t, text))
}

func afterMove(t *testing.T, player ai.Player, p war.Position) war.Position {
	state := war.NewState(p)
	choice, err := player.Choose(context.Background(), ai.Request{State: state.Clone(), Limit: ai.NoLimit})
	if err == nil {
		_, err = state.Play(choice.Move)
	}
	if err != nil {
		t.Fatal(err)
	}
	return state.Position()
}

func TestEachStrategyDoesWhatItsNameSays(t *testing.T) {
	// Unit 1 can fuse with 2 or beat 9, and is threatened by 10.
	const position = "1 1 4 1 7 4 4 2 3 4 3 9 5 4 7 10 10 1 4"
	if p := after(t, Fusion(1), position); len(p.Units(0)) != 1 || p.Total(0) != 10 {
		t.Errorf("fusion: %s", &p)
	}
	if p := after(t, Attack(1), position); p.Soldiers(9) != 0 {
		t.Errorf("attack: %s", &p)
	}
	if p := after(t, Flee(1), position); p.Total(1) != 15 || war.Reaches(p.Cell(10), p.Cell(1)) {
		t.Errorf("flee: %s", &p)
	}
}

func TestTheMixedPlayerAttacksFleesOrFuses(t *testing.T) {
	if p := after(t, Mixed(1), "1 1 4 1 7 4 4 2 3 4 3 9 5 4 7 10 10 1 14"); p.Soldiers(9) != 0 {
		t.Errorf("with prey in reach: %s", &p)
	}
	if p := after(t, Mixed(1), "1 1 3 1 7 4 4 2 3 8 14 10 20 1 4"); war.Reaches(p.Cell(10), p.Cell(1)) {
		t.Errorf("threatened: %s", &p)
	}
	if p := after(t, Mixed(1), "1 1 3 1 7 4 1 2 3 4 2 10 9 1 14"); len(p.Units(0)) != 1 {
		t.Errorf("outmatched: %s", &p)
	}
}

func TestTheStrongerPlayersWinFromEitherSide(t *testing.T) {
	if testing.Short() {
		t.Skip("it plays whole games")
	}
	for i, pair := range [][2]newPlayer{{Search, Fusion}, {Search, Attack}, {Mixed, Attack}, {Mixed, Flee}} {
		for side := 0; side < 2; side++ {
			state, players := war.NewState(war.Deal(war.Rules{}, 1)), [2]ai.Player{pair[side](1), pair[1-side](1)}
			_, err := ai.PlayOut(context.Background(), state, players, ai.NoLimit)
			if err != nil || state.Outcome().Draw || int(state.Outcome().Winner) != side {
				t.Errorf("pair %d, side %d: %s, %v", i, side, state, err)
			}
		}
	}
}
