package solve

import (
	"context"
	"math"

	"bergerie/ai"
	"bergerie/ai/internal/memory"
	"bergerie/ai/solve/internal/cache"
	"bergerie/ai/solve/table"
	"bergerie/board"
	"bergerie/board/ints"
	"bergerie/board/lamb"
)

// Reasons why AnalyseExactly has no distance.
const (
	ErrExactTooLarge board.Message = "no distance: the position is too large, and would need more than %d GiB of memory"
	ErrExactMemory   board.Message = "no distance: it needs at least %d MiB of memory, and the limit is %d MiB"
	ErrExactOutgrown board.Message = "no distance: the search for it needs more memory than the limit of %d MiB"
	ErrExactStopped  board.Message = "no distance: the work was stopped or ran out of time; it needs at least %d MiB of memory"
)

// maxExactGiB is the size of a first pass beyond which no figure for memory is of any use.
const maxExactGiB = 64

// AnalyseExactly is Analyse for a caller that insists on a distance. It uses a table that is built already or
// takes at most 128 MiB, and otherwise the two passes of package table, of which nothing is kept. If a larger table fits, it
// is built after all once the second pass outgrows a thirty-second of its size.
//
// With a nil error the position's value is exact, and every move has its winner. A move lacks its
// distance only if memory or ctx ran out. Otherwise the error is one of the ErrExact reasons, and
// the analysis has what is known. progress may be nil.
func (s *Solver) AnalyseExactly(ctx context.Context, position lamb.Position, progress func(ai.Progress)) (Analysis, error) {
	p := &position
	if p.Outcome().Over {
		return evaluator{}.analyse(p), nil
	}
	call := s.begin(ctx, progress)
	limits := call.Limits
	values := s.tablesFor(p, limits).values
	tableBytes, passesBytes := values.scope.ValueBytes(), table.ScopeOf(p).PassesBytes()
	tableFits := tableBytes <= float64(limits.Own())
	passesFit := passesBytes <= float64(limits.Own())
	needed := math.Min(tableBytes, passesBytes)
	if !tableFits && !passesFit {
		a := s.Analyse(ctx, position, progress)
		return a, unlessExact(a, lackOfMemory(needed, limits))
	}

	a := evaluator{}.analyse(p)
	read := func(e evaluator) { a = e.analyse(p) }
	quick := tableFits && (values.built || tableBytes <= smallTableBytes)
	// The proof comes before slow work, so that there is an answer if time runs out.
	if !quick {
		useProof(call, p, read)
	}
	if passesFit && !quick {
		bytes := limits.Own()
		if tableFits {
			// A second pass that outgrows this share is likely to be slower than the table.
			const tableShare = 32
			bytes = ints.Min64(bytes, int64(passesBytes+tableBytes/tableShare))
		}
		passes := table.NewPasses(position)
		call.Run(bytes, passes.Run)
		if found := passes.Known(); found.Known {
			a = found
		}
	}
	if tableFits && !hasEveryDistance(a) && (quick || ctx.Err() == nil) {
		use(call, valuesRecipe(values.scope), read)
	}
	if call.Stopped() {
		return a, unlessExact(a, ErrExactStopped.With(limitInMiB(needed)))
	}
	a.ShortOfMemory = !hasEveryDistance(a) && limits.Process < limits.Wanted
	return a, unlessExact(a, ErrExactOutgrown.With(limitInMiB(float64(limits.Own()))))
}

func unlessExact(a Analysis, err error) error {
	if a.Exact {
		return nil
	}
	return err
}

func hasEveryDistance(a Analysis) bool {
	for _, move := range a.Moves {
		if !move.Exact {
			return false
		}
	}
	return a.Exact
}

func lackOfMemory(needed float64, limits cache.Limits) error {
	if needed > maxExactGiB<<30 {
		return ErrExactTooLarge.With(maxExactGiB)
	}
	return ErrExactMemory.With(limitInMiB(needed), limitInMiB(float64(limits.Own())))
}

// limitInMiB returns the limit on memory that leaves some bytes to a solver.
func limitInMiB(bytes float64) int { return int(math.Ceil((bytes + memory.Reserved) / (1 << 20))) }
