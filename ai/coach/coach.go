// Package coach turns what the solver knows of wolf and lamb into hints, notes on
// moves, reviews and puzzles. It gives facts about the board, and leaves their
// wording to the caller.
package coach

import (
	"context"
	"sync/atomic"
	"time"

	"bergerie/ai/solve"
	"bergerie/board/lamb"
)

const (
	// maxMemory is modest, so that asking for a hint never starts a minute's work.
	maxMemory = 400 << 20
	// wideMemory has room for the proof of the widest board.
	wideMemory = 1 << 30
	// hintTime bounds the wait for a proof, and then the search.
	hintTime = 1500 * time.Millisecond
)

// Coach keeps its tables from one question to the next. Any goroutine may use it.
type Coach struct {
	player *solve.Player
	// wide holds the proofs that are too large for a hint to start on. Routine does, and then notes the board in wideSize.
	wide     *solve.Player
	wideSize atomic.Value
}

// New returns a coach, which must be closed.
func New() *Coach {
	c := &Coach{player: solve.NewPlayer(0), wide: solve.NewPlayer(0)}
	c.wide.Solver().Memory = wideMemory
	c.player.Solver().Memory = maxMemory
	return c
}

// Close stops the coach's work.
func (c *Coach) Close() {
	_ = c.player.Close()
	_ = c.wide.Close()
}

func (c *Coach) analyse(ctx context.Context, p lamb.Position) solve.Analysis {
	return c.playerFor(&p).Solver().Analyse(ctx, p, nil)
}

// playerFor returns the player that knows the most of a board.
func (c *Coach) playerFor(p *lamb.Position) *solve.Player {
	if c.wideSize.Load() == p.Size() {
		return c.wide
	}
	return c.player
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
