package method

import (
	"context"

	"bergerie/ai"
	"bergerie/ai/hunt"
)

// Name is the player's name in the roster.
const Name = "method"

// FallbackLevel is the level that plays where the table has no advice.
const FallbackLevel = hunt.Levels

type player struct{ fallback ai.Player }

// NewPlayer returns the player that follows Advise, with the basis ai.Method. Where there is
// no advice it plays as level 4 does with the same seed, with the basis ai.Search.
func NewPlayer(seed uint64) ai.Player { return player{hunt.NewPlayer(FallbackLevel, seed)} }

func (p player) Choose(ctx context.Context, request ai.Request) (ai.Choice, error) {
	position, err := hunt.PositionOf(request.State)
	if err != nil {
		return ai.Choice{}, err
	}
	if advice, found := Advise(position); found {
		return ai.Choice{Move: advice.Move.String(), Basis: ai.Method}, nil
	}
	return p.fallback.Choose(ctx, request)
}
