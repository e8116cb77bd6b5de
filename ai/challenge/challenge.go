// Package challenge holds the challenges of wolf and lamb: named starts, to be won against perfect play.
//
// A challenge is a position and nothing more. The solver says which side wins it, which is the side that the player
// takes, and how soon, which is its par. The tests measure how hard each one is, and check the order of the list.
package challenge

import (
	"context"

	"bergerie/ai/solve"
	"bergerie/board"
	"bergerie/board/lamb"
	"bergerie/board/yield"
	"bergerie/save/score"
)

const errNoPar board.Message = "memory is too short to work out the par of %v"

// Challenge is a named start.
type Challenge struct {
	// ID names the challenge in a user's progress, and so never changes.
	ID       string
	Name     board.Message
	Position string
}

// All returns the challenges, easiest first. The caller must not change them.
func All() []Challenge { return challenges }

// Start returns the challenge's position.
func (c Challenge) Start() lamb.Position {
	position, err := lamb.ParsePosition(c.Position)
	if err != nil {
		panic(err) // The tests read every position.
	}
	return position
}

// Proof is what the solver finds of a challenge.
type Proof struct {
	// Side is the one that wins, and Par the number of plies of a best game.
	Side board.Side
	Par  int
}

// Prove solves the challenge.
func (c Challenge) Prove(ctx context.Context, solver *solve.Solver) (Proof, error) {
	analysis := solver.Analyse(ctx, c.Start(), nil)
	if err := yield.Err(ctx); err != nil {
		return Proof{}, err
	}
	if !analysis.Exact {
		return Proof{}, errNoPar.With(c.Name)
	}
	return Proof{Side: analysis.Winner, Par: analysis.Plies}, nil
}

// Next returns the index of the challenge to offer: the first that is not won or, once all are, the first that is not
// won in par. The search starts at an index, and goes round. It returns false once all are won in par.
func Next(progress score.Progress, from int) (int, bool) {
	for _, isDone := range []func(id string) bool{progress.HasWon, progress.HasWonInPar} {
		for i := range challenges {
			if index := (from + i) % len(challenges); !isDone(challenges[index].ID) {
				return index, true
			}
		}
	}
	return 0, false
}
