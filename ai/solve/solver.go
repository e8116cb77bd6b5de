// Package solve works out who wins at wolf and lamb, and plays level 5 by the results.
// Nothing is stored in advance.
//
// It has three methods. A table gives the exact value of every position, but fits in memory only
// on small boards (table.go, layout.go, fill.go). A proof shows that the wolves win while they
// keep to a small family of formations, and works up to 100×100 (proof.go, family.go, graph.go).
// An escape shows that the lamb gets through when the wolves are too few (escape.go, escapesearch.go).
// A Solver picks the method, and keeps what it builds for later positions (cache.go, job.go).
// All solvers share one budget of memory (budget.go, store.go).
// docs/solver.md, docs/proofs.md and docs/lamb-proofs.md explain the methods.
//
// A formation is the set of squares that the wolves stand on. A lane is a pair of files, 2i and
// 2i+1, so a row has one dark square in each lane. A field is the part of a word that holds one
// score in a table.
package solve

import (
	"context"
	"runtime"
	"sync"

	"bergerie/ai"
	"bergerie/board/lamb"
)

// Solver analyses positions, and keeps its tables and proofs for the next ones.
// Its fields must not change after the first use.
//
// Several goroutines may use it at once, and no call cancels work that another is waiting for.
// Calls that need the same table or proof share it. A call that needs another one waits for its
// turn, in order of arrival, as long as its context lasts. Work that nobody waits for any more
// goes on until a call needs something else built. The memory limit covers all calls together.
type Solver struct {
	// Memory is the maximum number of bytes to use. Zero stands for DefaultMemory.
	// The budget of the process may allow fewer: see LimitMemory.
	Memory int64
	// Brisk makes the solver do without tables that take more than about a second to build,
	// and without long searches for the lamb's win.
	Brisk bool

	once  sync.Once
	owner *cacheOwner
}

// cacheOwner is reachable from its solver alone, while the store can reach the cache. So its
// finalizer can give back the memory of a solver that was never closed.
type cacheOwner struct{ cache *cache }

func (s *Solver) cache() *cache {
	s.once.Do(func() {
		s.owner = &cacheOwner{&cache{}}
		runtime.SetFinalizer(s.owner, func(o *cacheOwner) { go o.cache.clear() })
	})
	return s.owner.cache
}

// Analyse returns what can be known of a position. If ctx ends first, it returns what is known
// so far, and work that has started goes on in the background. progress may be nil.
func (s *Solver) Analyse(ctx context.Context, position lamb.Position, progress func(ai.Progress)) Analysis {
	defer runtime.KeepAlive(s)
	var analysis Analysis
	hasProof := false
	read := func(known knowledge) {
		analysis = known.analyse(&position)
		hasProof = hasProof || known.proof != nil
	}
	call := s.cache().newCaller(ctx, s.budget(), progress) // It begins now, so that Close ends it.
	short := s.consult(ctx, &position, proofBeforeSlowTable, progress, read)
	if !analysis.Known && ctx.Err() == nil && call.seekEscape(&position, s.analysisEffort(), read) {
		short = true
	}
	analysis.ShortOfMemory = short
	analysis.OutsideProof = hasProof && !analysis.Known
	return analysis
}

// Close stops all work and frees the memory. Calls that are waiting return what they
// know so far. The solver can be used again.
func (s *Solver) Close() error {
	s.cache().clear()
	return nil
}
