// Package coach turns what the solver knows of wolf and lamb into hints, marks,
// reviews and puzzles. It draws nothing, and any goroutine may use it.
package coach

import (
	"context"
	"time"

	"bergerie/ai"
	"bergerie/ai/solve"
	"bergerie/board/lamb"
	"bergerie/ui/internal/lang"
)

const (
	// memory is modest, so that asking for a hint never starts a minute's work.
	memory = 400 << 20
	// hintTime bounds the wait for a proof, and then the search.
	hintTime = 1500 * time.Millisecond
)

// Coach keeps its tables from one question to the next.
type Coach struct{ player *solve.Player }

// New returns a coach, which must be closed.
func New() *Coach {
	c := &Coach{solve.NewPlayer(0)}
	c.player.Solver().Memory = memory
	return c
}

// Close stops the coach's work.
func (c *Coach) Close() { _ = c.player.Close() }

func (c *Coach) analyse(ctx context.Context, p lamb.Position) solve.Analysis {
	return c.player.Solver().Analyse(ctx, p, nil)
}

// Hint is the best move, and a sentence that says why.
type Hint struct {
	Move    lamb.Move
	Why     lang.Text
	Details []any
}

// Hint advises the side to move in a game that is not over.
func (c *Coach) Hint(ctx context.Context, p lamb.Position) (Hint, error) {
	waiting, stop := context.WithTimeout(ctx, hintTime)
	defer stop()
	analysis := c.analyse(waiting, p)
	choice, err := c.player.Choose(ctx, ai.Request{State: lamb.NewState(p), Limit: hintTime / 2})
	if err != nil {
		return Hint{}, err
	}
	move, err := lamb.ParseMove(choice.Move)
	hint := Hint{Move: move, Why: reason(&p, analysis, move), Details: []any{move}}
	if analysis.Exact && analysis.Plies > 1 {
		hint.Details = append(hint.Details, analysis.Plies)
	}
	return hint, err
}

func winningMoves(p *lamb.Position, analysis solve.Analysis) (moves []solve.MoveValue) {
	for _, move := range analysis.Moves {
		if move.WonBy(p.Turn()) {
			moves = append(moves, move)
		}
	}
	return moves
}

func reason(p *lamb.Position, analysis solve.Analysis, move lamb.Move) lang.Text {
	wins, isLamb := analysis.WonBy(p.Turn()), p.Turn() == lamb.Lamb
	switch {
	case wins && analysis.Exact && analysis.Plies == 1:
		return "%s wins on the spot."
	case wins && analysis.Exact && len(winningMoves(p, analysis)) == 1:
		return "%s is the only move that wins; it takes %d plies."
	case wins && analysis.Exact:
		return "%s wins in %d plies, and no move wins sooner."
	case wins && isLamb:
		return "%s wins the race: no wolf can get in the way in time."
	case wins:
		return "%s keeps to a line that is proved to hold."
	case analysis.Exact && analysis.Plies > 1:
		return "%s sets the most traps; against best play you lose within %d plies."
	case analysis.Known:
		return "Every move loses to best play; %s looks the hardest to answer."
	case isLamb && move.To.Y > move.From.Y:
		return "%s looks best, by search: it presses on towards the top."
	case isLamb:
		return "%s looks best, by search: it steps back to wait for a gap."
	}
	return "%s looks best, by search: it leaves the lamb the least way through."
}
