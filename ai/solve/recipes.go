package solve

import (
	"context"
	"fmt"

	"bergerie/ai/solve/escape"
	"bergerie/ai/solve/internal/cache"
	"bergerie/ai/solve/internal/work"
	"bergerie/ai/solve/proof"
	"bergerie/ai/solve/table"
	"bergerie/board/ints"
	"bergerie/board/lamb"
)

// These efforts bound the search for an escape. A player's has no last round, as level 5's wolves would not play by it.
var (
	thoroughEffort = escape.Effort{Nodes: 20 << 20, ToTheEnd: true} // about a minute
	playerEffort   = escape.Effort{Nodes: 1 << 20}                  // about as long as level 5 searches
	quickEffort    = escape.Effort{Nodes: 1 << 14}                  // a review may spend this on every ply
)

// use waits for the result of a recipe, and lends it to read, unless the call is stopped first.
func use(call *cache.Call, r cache.Recipe, read func(evaluator)) {
	call.Use(r, func(result cache.Result) { read(result.(evaluator)) })
}

func valuesRecipe(scope table.Scope) cache.Recipe {
	build := func(ctx context.Context, _ int64, progress *work.Progress) cache.Result {
		return evaluator{values: table.BuildValues(ctx, scope, progress)}
	}
	return cache.Recipe{Key: cache.Key{Kind: cache.Values, Scope: scope}, MaxBytes: int64(scope.ValueBytes()), Build: build}
}

func winnersRecipe(scope table.Scope) cache.Recipe {
	build := func(ctx context.Context, _ int64, progress *work.Progress) cache.Result {
		return evaluator{winners: table.BuildWinners(ctx, scope, progress)}
	}
	return cache.Recipe{Key: cache.Key{Kind: cache.Winners, Scope: scope}, MaxBytes: int64(scope.WinnerBytes()), Build: build}
}

// useProof lends read the wolves' proof for the game of a position, if their number has a family to try.
func useProof(call *cache.Call, p *lamb.Position, read func(evaluator)) {
	if scope := table.ScopeOf(p); proof.HasFamily(scope.Size.Width, scope.Wolves) {
		use(call, proofRecipe(scope, call.Limits), read)
	}
}

// proofRecipe may take all that its solver has, because a proof's size is not known until it is built.
func proofRecipe(scope table.Scope, limits cache.Limits) cache.Recipe {
	height := scope.Size.Height
	var census *proof.Census
	measure := func(ctx context.Context) int64 {
		census = proof.TakeCensus(ctx, scope.Size, scope.Wolves)
		if census == nil || census.LeastBytes(height) > limits.Own() {
			return 0 // No other solver should lose its results to a proof that cannot fit.
		}
		return ints.Min64(census.EnoughBytes(height), limits.Own())
	}
	build := func(ctx context.Context, bytes int64, progress *work.Progress) cache.Result {
		if census == nil {
			return evaluator{}
		}
		p := proof.Prove(ctx, census, scope.Size, scope.Phase, bytes, progress)
		return evaluator{proof: p, shortOfMemory: p == nil && bytes < limits.Wanted && census.LeastBytes(height) <= limits.Wanted}
	}
	key := cache.Key{Kind: cache.Proof, Scope: scope.WholeBoard()}
	return cache.Recipe{Key: key, MaxBytes: limits.Own(), Measure: measure, Build: build}
}

// useEscape lends read the result of a search from a position, unless no search is worth making or the call is stopped
// first. It reports whether the search was cut short by the memory of the process.
func useEscape(call *cache.Call, p *lamb.Position, effort escape.Effort, read func(evaluator)) (short bool) {
	effort.Nodes = escape.NodesFor(p, effort.Nodes)
	if effort.Nodes == 0 || call.Limits.Own() <= escape.BytesFor(0) {
		return false
	}
	use(call, escapeRecipe(*p, effort, call.Limits), func(e evaluator) {
		short = e.shortOfMemory
		read(e)
	})
	if short {
		reportShortage()
	}
	return short
}

func escapeRecipe(p lamb.Position, effort escape.Effort, limits cache.Limits) cache.Recipe {
	wanted := ints.Min64(escape.BytesFor(effort.Nodes), limits.Wanted)
	build := func(ctx context.Context, bytes int64, progress *work.Progress) cache.Result {
		found, ranOut := escape.Find(ctx, &p, escape.Effort{Nodes: escape.NodesWithin(bytes), ToTheEnd: effort.ToTheEnd}, progress)
		return evaluator{escape: found, shortOfMemory: ranOut && bytes < wanted}
	}
	maxBytes := ints.Min64(wanted, limits.Process)
	key := cache.Key{Kind: cache.Escape, Search: fmt.Sprint(p.String(), effort, wanted, maxBytes)}
	return cache.Recipe{Key: key, MaxBytes: maxBytes, Build: build}
}
