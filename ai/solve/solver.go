// Package solve says who wins at wolf and lamb, and plays level 5 by the answers. Nothing is stored in advance.
//
// The work is done by three packages. Package table gives exact values, or winners alone, where they fit in memory. Package
// proof shows that the wolves win while they keep to a small family of formations, up to 100×100. Package escape shows that
// the lamb gets through when the wolves are too few.
//
// A Solver picks among them (methods.go), has the cache of the process build what is missing (recipes.go), and values
// positions by the result (evaluator.go). In order of preference, it uses:
//
//  1. a table of values, if that fits;
//  2. a race that the lamb wins, or the wolves' proof;
//  3. a table of winners, if that fits in 384 MiB;
//  4. a search for an escape, if that has a fair chance.
//
// A proof also comes before a slow table, so that there is an answer if time runs out. AnalyseExactly (exactly.go) insists on
// a distance, WithStrategy (strategy.go) lends the wolves' moves to a check, and Player (player.go, traps.go) is level 5.
package solve

import (
	"context"
	"sync"
	"sync/atomic"

	"bergerie/ai"
	"bergerie/ai/internal/memory"
	"bergerie/ai/solve/internal/cache"
	"bergerie/ai/solve/internal/value"
	"bergerie/board/lamb"
)

// DefaultMemory is the default limit on a solver's memory, in bytes.
const DefaultMemory = 2 << 30

type (
	// Value is what is known of a position: its winner, and perhaps its distance. The zero Value says that nothing is known.
	Value = value.Value
	// MoveValue is a move and its value, whose plies count the move itself.
	MoveValue = value.MoveValue
	// Analysis is the value of a position and of each move in it.
	Analysis = value.Analysis
)

// Solver analyses positions, and keeps its tables and proofs for the next ones. Its fields must not change after the
// first use.
//
// Several goroutines may use it at once, and no call cancels work that another is waiting for. All the solvers of the
// process share what they build, and take turns to build it: package internal/cache gives the rules.
type Solver struct {
	// Memory is the maximum number of bytes to use. Zero stands for DefaultMemory.
	// The budget of the process may allow fewer: see LimitMemory.
	Memory int64
	// QuickOnly makes the solver do without tables of values that take more than about a second to build, and without long
	// searches for the lamb's win. It is for a player or the coach, which search where the solver has no answer.
	QuickOnly bool

	once   sync.Once
	client *cache.Client
}

func (s *Solver) cacheClient() *cache.Client {
	s.once.Do(func() { s.client = cache.NewClient() })
	return s.client
}

func (s *Solver) limits() cache.Limits {
	limit := s.Memory
	if limit == 0 {
		limit = DefaultMemory
	}
	return cache.Limits{Wanted: limit - memory.Reserved, Process: memory.ForSolvers(s.QuickOnly)}
}

// begin starts a call to the cache, which ends with ctx or with Close. progress may be nil.
func (s *Solver) begin(ctx context.Context, progress func(ai.Progress)) *cache.Call {
	return s.cacheClient().Begin(ctx, s.limits(), progress)
}

// Analyse returns what can be known of a position. If ctx ends first, it returns what is known
// so far, and work that has started goes on in the background. progress may be nil.
func (s *Solver) Analyse(ctx context.Context, position lamb.Position, progress func(ai.Progress)) Analysis {
	var analysis Analysis
	hasProof := false
	read := func(e evaluator) {
		analysis = e.analyse(&position)
		hasProof = hasProof || e.proof != nil
	}
	call := s.begin(ctx, progress)
	short := s.useBestMethods(call, &position, proofBeforeSlowTable, read)
	effort := thoroughEffort
	if s.QuickOnly {
		effort = quickEffort
	}
	if !analysis.Known && ctx.Err() == nil && useEscape(call, &position, effort, read) {
		short = true
	}
	analysis.ShortOfMemory = short
	analysis.OutsideProof = hasProof && !analysis.Known
	return analysis
}

// WinsByLine reports whether the wolves, to move, are sure to win by playing some moves in order
// until their proof covers the position, wherever the lamb goes meanwhile. That shows a scattered pack
// to have time to form its line again. It is false if the board has no proof, or if ctx ends first.
func (s *Solver) WinsByLine(ctx context.Context, p lamb.Position, line []lamb.Move) (wins bool) {
	useProof(s.begin(ctx, nil), &p, func(e evaluator) { wins = e.proof != nil && e.proof.CoversLine(&p, line) })
	return wins
}

// Close stops the work and frees the memory that no other solver has asked for. Calls that are waiting return what they
// know so far. The solver can be used again.
func (s *Solver) Close() error {
	s.cacheClient().Close()
	return nil
}

// LimitMemory sets the budget that all the solvers and searches of the process share, and returns
// it. It is never more than the machine, the cgroup and the resource limits allow, which is what
// 0 asks for, and what holds if LimitMemory is never called. It is meant for the start of a
// program, as it also sets the garbage collector, and may lower GOMAXPROCS.
//
// short, if not nil, is called on any goroutine for each answer that is ShortOfMemory.
func LimitMemory(bytes int64, short func()) int64 {
	whenShort.Store(short)
	return memory.Set(bytes)
}

// whenShort holds the function that LimitMemory was given.
var whenShort atomic.Value

func reportShortage() {
	if short, _ := whenShort.Load().(func()); short != nil {
		short()
	}
}
