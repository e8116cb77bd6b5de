// Package solve works out who wins at wolf and lamb: exactly, from a table of every
// formation, or by a proof that the wolves win. Nothing is stored in advance.
package solve

import (
	"context"
	"sync"

	"bergerie/ai"
	"bergerie/board"
	"bergerie/board/lamb"
)

const (
	// UsualMemory is the default limit on a solver's memory, in bytes.
	UsualMemory = 2 << 30
	// overhead is kept back from the limit for the program itself.
	overhead = 24 << 20
	// smallTable takes well under a second to build.
	smallTable = 128 << 20
)

// Solver analyses positions, and keeps its tables and proofs for the next ones.
// Any goroutine may use it, but must not change its fields after the first use.
type Solver struct {
	// Memory is the most bytes to use; zero stands for UsualMemory.
	Memory int64
	// Brisk gives up the tables that take more than about a second to build.
	Brisk bool

	mutex sync.Mutex
	job   *job
	kept  map[key]knowledge
	spent int64
}

// key names a table or a proof.
type key struct {
	size          board.Size
	wolves, phase int
	squares       int // that a table covers; 0 for a proof
}

// Analyse returns what can be known of a position. If ctx ends first it returns
// what is known so far, and the work goes on until Close. progress may be nil.
func (s *Solver) Analyse(ctx context.Context, position lamb.Position, progress func(ai.Progress)) Analysis {
	return s.learn(ctx, &position, true, progress).analyse(&position)
}

// Close stops the work in hand and frees the memory. The solver can be used again.
func (s *Solver) Close() error {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	s.dropJob()
	s.kept, s.spent = nil, 0
	return nil
}

func (s *Solver) budget() int64 {
	if s.Memory == 0 {
		return UsualMemory - overhead
	}
	return s.Memory - overhead
}

// learn returns the best knowledge of a position's game that can be had before ctx ends.
func (s *Solver) learn(ctx context.Context, p *lamb.Position, withProof bool, progress func(ai.Progress)) (k knowledge) {
	if p.Outcome().Over {
		return k
	}
	formation := formationOf(p)
	proofKey := key{size: p.Size(), wolves: len(formation), phase: phaseOf(p)}
	tableKey, bytes := s.tableFor(proofKey, formation[len(formation)-1]+1)
	fits := bytes <= float64(s.budget()) && (!s.Brisk || bytes <= 2*smallTable)
	// Before a slow table comes the proof, so that there is an answer if time runs out.
	if f, worth := familyFor(p.Size().Width, len(formation)); worth && withProof && (!fits || bytes > smallTable) {
		k = s.obtain(ctx, proofKey, 0, progress, func(ctx context.Context, m *meter) knowledge {
			return knowledge{proof: prove(ctx, f, proofKey.size, proofKey.phase, s.budget(), m)}
		})
	}
	if fits {
		k.table = s.obtain(ctx, tableKey, int64(bytes), progress, func(ctx context.Context, m *meter) knowledge {
			return knowledge{table: buildTable(ctx, tableKey.size, tableKey.wolves, tableKey.squares, tableKey.phase, m)}
		}).table
	}
	return k
}

// tableFor chooses the table for wolves that stand on the first squares of the board.
// They never go back, so a table of just those will do where the whole is large.
func (s *Solver) tableFor(game key, squares int) (key, float64) {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	game.squares = countSquares(game.size)
	if whole := tableBytes(game.size, game.wolves, game.squares); whole <= smallTable && whole <= float64(s.budget()) {
		return game, whole
	}
	for ; game.squares > squares; game.squares-- {
		if _, kept := s.kept[game]; kept || s.job != nil && s.job.key == game {
			break
		}
	}
	return game, tableBytes(game.size, game.wolves, game.squares)
}
