package ai

import (
	"context"
	"time"

	"bergerie/board"
	"bergerie/board/yield"
)

// NoLimit is a time limit so long that only a player's own limits apply, which
// makes a seeded game the same on every machine.
const NoLimit = 24 * time.Hour

// PlayOut has two players, one for each side, finish the game in state, with
// limit for each move. It returns the moves.
func PlayOut(ctx context.Context, state board.State, players [2]Player, limit time.Duration) ([]string, error) {
	var moves []string
	for !state.Outcome().Over {
		choice, err := players[state.Turn()].Choose(ctx, Request{State: state.Clone(), Limit: limit})
		if err != nil {
			return moves, err
		}
		if err := yield.Err(ctx); err != nil {
			return moves, err
		}
		move, err := state.Play(choice.Move)
		if err != nil {
			return moves, err
		}
		moves = append(moves, move)
	}
	return moves, nil
}
