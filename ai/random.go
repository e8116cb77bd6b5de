package ai

import (
	"context"

	"bergerie/board"
)

// Random plays any game by picking a legal move with the dice.
type Random struct{ Seed uint64 }

// Choose implements Player.
func (r Random) Choose(_ context.Context, request Request) (Choice, error) {
	moves := request.State.Moves()
	if len(moves) == 0 {
		return Choice{}, board.ErrGameOver
	}
	dice := board.DiceFor(r.Seed, request.State.String())
	return Choice{Move: moves[dice.Roll(len(moves))]}, nil
}
