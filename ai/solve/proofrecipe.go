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
		if !f.suits(k.size.Height) {
			return 0
		}
		counted = takeCensus(ctx, f)
		least := counted.bytes(k.size.Height)
		if least > limits.own() {
			return 0 // No other solver should lose its results to a proof that cannot fit.
		}
		return ints.Min64(3*least+counted.slackBytes(), limits.own())
	}
	build := func(ctx context.Context, bytes int64, progress *progressCounter) knowledge {
		if counted == nil {
			return knowledge{}
		}
		p := prove(ctx, counted, k.size, k.phase, bytes, progress)
		return knowledge{proof: p, lacksProof: p == nil && bytes < limits.wanted && counted.bytes(k.size.Height) <= limits.wanted}
	}
	return recipe{key: k, maxBytes: limits.own(), measure: measure, build: build}
}
