// Package verify checks a strategy for the wolves by playing every reply of the lamb's against it.
//
// It has its own rules of wolf and lamb (rules.go), and imports neither the solver nor the rules
// that the solver uses, so that one mistake cannot be in both. A strategy only proposes moves, so a mistake
// in a table or a proof can make the walk fail, but not pass.
//
// A round is the set of positions, with the lamb to move, after some number of the wolves' moves. In each position the walk
// tries every step of the lamb's; a lamb with none is trapped, and that game is won (walker.go). It fails if the lamb is on
// the top row, or if the strategy's answer is missing or illegal. The distinct positions that result are the next round, and
// the win is verified when a round is empty. Positions are compared in full, with no symmetry and no window of rows.
package verify

import (
	"context"
	"sync"
	"sync/atomic"

	"bergerie/board"
	"bergerie/board/yield"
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

// walkRound shares a round's groups among the walkers. The results keep the groups' order, and a
// flaw does not end the round, so neither the count nor the flaw depends on the threads.
func walkRound(ctx context.Context, walkers []*walker, round []group, maxBytes int64) ([]result, error) {
	results := make([]result, len(round))
	taken, bytes := int64(-1), bytesOf(round)
	var running sync.WaitGroup
	for _, w := range walkers {
		running.Add(1)
		go func(w *walker) {
			defer running.Done()
			for yield.Err(ctx) == nil && atomic.LoadInt64(&bytes) <= maxBytes {
				i := int(atomic.AddInt64(&taken, 1))
				if i >= len(round) {
					return
				}
				results[i] = w.walk(round[i])
				atomic.AddInt64(&bytes, bytesOf(results[i].next))
			}
		}(w)
	}
	running.Wait()
	if err := ctx.Err(); err != nil {
		return results, err
	}
	if bytes > maxBytes {
		return results, ErrMemory
	}
	for _, r := range results {
		if r.flaw != nil {
			return results, r.flaw
		}
	}
	return results, nil
}

// bytesOf estimates the memory that some groups take, with their results and their copies in merge.
func bytesOf(groups []group) (bytes int64) {
	const bytesPerGroup, bytesPerLamb = 256, 8
	for _, g := range groups {
		bytes += int64(bytesPerGroup + len(g.wolves) + bytesPerLamb*len(g.lambs))
	}
	return bytes
}

// merge makes the next round, with one group for each formation.
func merge(results []result) []group {
	round := make([]group, 0, len(results))
	places := make(map[formation]int, len(results))
	var meter yield.Meter
	for _, r := range results {
		meter.Add(len(r.next))
		for _, g := range r.next {
			if place, found := places[g.wolves]; found {
				round[place].lambs = append(round[place].lambs, g.lambs...)
				continue
			}
			places[g.wolves] = len(round)
			round = append(round, g)
		}
	}
	return round
}
