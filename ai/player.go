// Package ai defines what it takes to play a two-player game. Its subpackages
// hold the players.
package ai

import (
	"context"
	"time"

	"bergerie/board"
)

// ErrWrongGame is the reason a player gives for a position it cannot play.
const ErrWrongGame board.Message = "this player does not play that game"

// Player chooses moves. One goroutine at a time may use a Player.
type Player interface {
	// Choose returns a legal move. When ctx ends it returns the best move found
	// so far, not an error.
	Choose(ctx context.Context, request Request) (Choice, error)
}

// Learner is a Player whose tables are worth keeping from one game to the next.
// Any goroutine may use it.
type Learner interface {
	Player
	// WithSeed returns a player that shares the tables.
	WithSeed(seed uint64) Player
	// Close stops any work between requests, and frees the tables.
	Close() error
}

// Preparer is a Player with work to do before its clock starts.
type Preparer interface {
	// Prepare gets ready for a game from a position, on either side. It returns when ctx ends, ready or not.
	Prepare(ctx context.Context, start board.State)
}

// Prepare gives a player some time to get ready for a game, if it is a Preparer.
func Prepare(ctx context.Context, player Player, start board.State, limit time.Duration) {
	if preparer, ok := player.(Preparer); ok {
		ctx, cancel := context.WithTimeout(ctx, limit)
		defer cancel()
		preparer.Prepare(ctx, start)
	}
}

// Request asks for a move.
type Request struct {
	// State is the position. The player may change it.
	State board.State
	// Limit is the time allowed. Zero leaves it to the player.
	Limit time.Duration
	// Progress, if not nil, hears how long work is going, on any goroutine.
	Progress func(Progress)
}

// Timed returns a context that ends at the request's limit, or after defaultLimit if
// the request sets none.
func (r Request) Timed(ctx context.Context, defaultLimit time.Duration) (context.Context, context.CancelFunc) {
	if r.Limit > 0 {
		return context.WithTimeout(ctx, r.Limit)
	}
	return context.WithTimeout(ctx, defaultLimit)
}

// Progress tells how much of a long piece of work is done.
type Progress struct {
	Done  int
	Total int // zero if it is not known
}

// Choice is a move and what it rests on.
type Choice struct {
	Move  string
	Basis Basis
	// ShortOfMemory tells that the player would have known more with more memory.
	ShortOfMemory bool
}

// Basis tells how far a choice can be trusted.
type Basis int

// The bases of a choice.
const (
	Unstated Basis = iota
	Search         // a search of limited depth
	Proof          // a proved win, or the exact value of every move
	Method         // the table of the wolves' method
)
