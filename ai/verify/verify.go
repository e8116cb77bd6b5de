// Package verify checks a strategy for the wolves by playing every reply of the lamb's against it.
//
// It has its own rules of wolf and lamb (rules.go), and imports neither the solver nor the rules
// that the solver uses, so that one mistake cannot be in both. A strategy only proposes moves.
// docs/verify.md explains the method.
package verify

import (
	"context"

	"bergerie/board"
)

// The reasons why a walk fails.
const (
	ErrEscape  board.Message = "the lamb reaches the top row"
	ErrNoMove  board.Message = "the strategy has no move"
	ErrIllegal board.Message = "the strategy's move is illegal"
	ErrMemory  board.Message = "the positions to walk do not fit in memory"
)

// Strategy returns how the wolves on some squares answer the lamb. Several goroutines call it at
// once, but only one uses each Answer, and only until its next call, which overwrites wolves.
type Strategy func(wolves []board.Cell) Answer

// Answer proposes the wolves' move against the lamb on a square, or returns false.
type Answer = func(lamb board.Cell) (from, to board.Cell, ok bool)

// Claim says that a strategy wins from some positions, which differ only in the lamb's square.
// Every piece must be on a dark square of its own, on a board of at most 100×100.
type Claim struct {
	Size        board.Size
	Wolves      []board.Cell
	Lambs       []board.Cell
	WolvesFirst bool
	Strategy    Strategy
}

// Flaw is a position, with the wolves to move, in which a strategy has failed.
type Flaw struct {
	Reason board.Message
	Wolves []board.Cell
	Lamb   board.Cell
}

func (f *Flaw) Error() string { return f.Reason.Error() }

// Walk returns nil if every game ends with the lamb trapped, and otherwise a *Flaw, ErrMemory or
// the error of ctx. Either way it counts the distinct positions walked with the lamb to move.
// It keeps within about the given bytes. progress may be nil.
//
// Each move of the wolves lowers the sum of their rows by one. So every game ends, and a position
// can only be met again in the same round: earlier rounds need not be kept.
func Walk(ctx context.Context, claim Claim, bytes int64, progress func(done, total int)) (positions int64, err error) {
	maxRounds := 1
	for _, wolf := range claim.Wolves {
		maxRounds += wolf.Y
	}
	first := group{wolves: formationOf(claim.Wolves), wolvesToMove: claim.WolvesFirst}
	for _, lamb := range claim.Lambs {
		first.lambs = append(first.lambs, squareOf(lamb))
	}
	walkers := newWalkers(claim)
	round := []group{first}
	for done := 0; len(round) > 0; done++ {
		results, err := walkRound(ctx, walkers, round, bytes)
		for _, r := range results {
			positions += int64(r.positions)
		}
		if err != nil {
			return positions, err
		}
		round = merge(results)
		if progress != nil {
			progress(done, maxRounds)
		}
	}
	return positions, nil
}
