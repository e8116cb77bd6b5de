package solve

import (
	"context"

	"bergerie/board/ints"
)

// proofRecipe may take all that its solver has, because a proof's size is not known until it is built.
func proofRecipe(k key, f family, limits budget) recipe {
	k.squares = 0
	var counted *census
	measure := func(ctx context.Context) int64 {
		counted = takeCensus(ctx, f)
		if counted.bytes() > limits.own() {
			return 0 // No other solver should lose its results to a proof that cannot fit.
		}
		// The verdicts take about as much as the rest, at most.
		return ints.Min64(3*counted.bytes(), limits.own())
	}
	build := func(ctx context.Context, bytes int64, progress *progressCounter) knowledge {
		p := prove(ctx, counted, k.size, k.phase, bytes, progress)
		return knowledge{proof: p, lacksProof: p == nil && bytes < limits.wanted && counted.bytes() <= limits.wanted}
	}
	return recipe{key: k, maxBytes: limits.own(), measure: measure, build: build}
}
