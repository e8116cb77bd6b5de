package solve

import (
	"context"
	"os"
	"strings"
	"testing"
	"time"

	"bergerie/ai"
	"bergerie/board"
	"bergerie/board/lamb"
)

// hurriedMove asks a level 5 that has no time left, and no memory for a table or a proof.
func hurriedMove(t *testing.T, player *Player, p lamb.Position, seed uint64) string {
	ctx, cancel := context.WithCancel(context.Background())
	cancel()
	choice, err := player.WithSeed(seed).Choose(ctx, ai.Request{State: lamb.NewState(p), Limit: time.Millisecond})
	if err != nil {
		t.Fatal(err)
	}
	return choice.Move
}

func newHurried(t *testing.T) *Player {
	player := &Player{solver: &Solver{Brisk: true, Memory: 1}}
	t.Cleanup(func() { _ = player.Close() })
	return player
}

// The other move to aa9 lets the lamb win a race through w9.
func TestLevel5InAHurryHoldsItsLine(t *testing.T) {
	text, _ := os.ReadFile("testdata/hurried.txt")
	p, err := lamb.ParsePosition(strings.TrimSpace(string(text)))
	if err != nil {
		t.Fatal(err)
	}
	player := newHurried(t)
	for seed := uint64(0); seed < 20; seed++ {
		if move := hurriedMove(t, player, p, seed); move != "ab10-aa9" {
			t.Fatalf("seed %d: got %s", seed, move)
		}
	}
}

func TestLevel5InAHurryNeverPlaysAKnownLossWhileAMoveIsOpen(t *testing.T) {
	games, choices, player := 200, 0, newHurried(t)
	if testing.Short() {
		games = 12
	}
	for game := 0; game < games; game++ {
		dice := board.NewDice(5, uint64(game))
		for p := start(t, 8+2*(game%12), 6+game%5, 0, lamb.Lamb); !p.Outcome().Over; {
			analysis := knowledge{}.analyse(&p)
			if len(openMoves(analysis, p.Turn())) > 0 {
				choices++
				played := hurriedMove(t, player, p, uint64(game))
				for _, move := range analysis.Moves {
					if move.Move.String() == played && move.WonBy(p.Turn().Other()) {
						t.Fatalf("%s: %s is known to lose", &p, played)
					}
				}
			}
			p.Apply(pick(analysis.Moves, func(m MoveValue) int { return positionalScore(&p, m.Move) / 2 }, &dice))
		}
	}
	if choices < games/4 {
		t.Errorf("only %d positions had both kinds of move", choices)
	}
}
