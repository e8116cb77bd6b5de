// Package coach turns what the solver knows of wolf and lamb into hints, notes on
// moves, reviews and puzzles. It gives facts about the board, and leaves their
// wording to the caller.
//
// A Reason (reason.go) says what a move does. It is found (explain.go) from the lamb's ways to the top (ways.go) and, where
// values are exact, by following the best play of both sides (line.go). Routine (routine.go, advance.go) and StepTowards
// (walk.go) give the moves that need no thought, so that a player can skip through the long part of a game on a large board.
package coach

import (
	"context"

	"bergerie/ai"
	"bergerie/ai/solve"
	"bergerie/board/lamb"
)

// maxMemory has room for the proof of the widest board, or for the largest table of winners.
const maxMemory = 1 << 30

// Coach keeps its tables from one question to the next. Any goroutine may use it.
type Coach struct{ player *solve.Player }

// New returns a coach, which must be closed.
func New() *Coach {
	c := &Coach{player: solve.NewPlayer(0)}
	c.player.Solver().Memory = maxMemory
	return c
}

// Close stops the coach's work.
func (c *Coach) Close() { _ = c.player.Close() }

// Solver returns the solver that holds the coach's tables.
func (c *Coach) Solver() *solve.Solver { return c.player.Solver() }

// BestMove returns the quickest win or the longest resistance, in a game that is not over. It depends on nothing but the position.
func (c *Coach) BestMove(ctx context.Context, p lamb.Position) lamb.Move {
	return bestMove(&p, c.analyse(ctx, p))
}

// WinnersMoves counts the winner's own moves in a game of some plies. The winner makes the last one.
func WinnersMoves(plies int) int { return (plies + 1) / 2 }

func (c *Coach) analyse(ctx context.Context, p lamb.Position) solve.Analysis {
	return c.analyseReporting(ctx, p, nil)
}

// analyseReporting adds to the solver's analysis the advance by which a scattered pack is proved to win.
func (c *Coach) analyseReporting(ctx context.Context, p lamb.Position, progress func(ai.Progress)) solve.Analysis {
	analysis := c.player.Solver().Analyse(ctx, p, progress)
	if !analysis.OutsideProof || p.Turn() != lamb.Wolves {
		return analysis
	}
	advance, found := c.regroupingAdvance(ctx, &p)
	if !found {
		return analysis
	}
	analysis.Value = solve.Value{Known: true, Winner: lamb.Wolves}
	analysis.OutsideProof = false
	for i := range analysis.Moves {
		if analysis.Moves[i].Move == advance {
			analysis.Moves[i].Value = analysis.Value
		}
	}
	return analysis
}

// regroupingAdvance finds a plain advance after which more of them bring the wolves into their proof in time.
func (c *Coach) regroupingAdvance(ctx context.Context, p *lamb.Position) (lamb.Move, bool) {
	for _, advance := range plainAdvances(p) {
		if c.player.Solver().WinsByLine(ctx, *p, advancingLine(*p, advance)) {
			return advance, true
		}
	}
	return lamb.Move{}, false
}

func winningMoves(p *lamb.Position, analysis solve.Analysis) []solve.MoveValue {
	var moves []solve.MoveValue
	for _, move := range analysis.Moves {
		if move.WonBy(p.Turn()) {
			moves = append(moves, move)
		}
	}
	return moves
}
