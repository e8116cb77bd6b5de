package solve

import (
	"context"
	"math"
	"runtime"

	"bergerie/ai"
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

// AnalyseExactly is Analyse for a caller that insists on a distance. It uses a table where that is
// quick, and otherwise two passes, of which nothing is kept. docs/exact.md explains them.
//
// With a nil error the position's value is exact, and every move has its winner. A move lacks its
// distance only if memory or ctx ran out. Otherwise the error is one of the ErrExact reasons, and
// the analysis has what is known. progress may be nil.
func (s *Solver) AnalyseExactly(ctx context.Context, position lamb.Position, progress func(ai.Progress)) (Analysis, error) {
	defer runtime.KeepAlive(s)
	p := &position
	if p.Outcome().Over {
		return knowledge{}.analyse(p), nil
	}
	limits := s.budget()
	call := s.cache().newCaller(ctx, limits, progress)
	table := s.sourcesFor(p).table
	tableKey, kept := table.key, table.kept
	tableBytes := tableKey.tableBytes()
	tableFits := tableBytes <= float64(limits.own())
	passesBytes := math.Inf(1)
	if k := passesKey(p); k.fitsSpans() {
		passesBytes = k.winnerBytes() + minSpanBytes
	}
	passesFit := passesBytes <= float64(limits.own())
	needed := math.Min(tableBytes, passesBytes)
	if !tableFits && !passesFit {
		a := s.Analyse(ctx, position, progress)
		return a, unlessExact(a, lackOfMemory(needed, limits))
	}

	a := knowledge{}.analyse(p)
	read := func(known knowledge) { a = known.analyse(p) }
	quick := tableFits && (kept || tableBytes <= smallTableBytes)
	// The proof comes before slow work, so that there is an answer if time runs out.
	if !quick {
		call.useProof(tableKey, read)
	}
	if passesFit && !quick {
		bytes := limits.own()
		if tableFits {
			// A second pass that outgrows this share is likely to be slower than the table.
			const tableShare = 32
			bytes = ints.Min64(bytes, int64(passesBytes+tableBytes/tableShare))
		}
		if found := call.inTwoPasses(p, bytes); found.Known {
			a = found
		}
	}
	if tableFits && !hasEveryDistance(a) && (quick || ctx.Err() == nil) {
		call.use(tableRecipe(tableKey), read)
	}
	if call.wasStopped() {
		return a, unlessExact(a, ErrExactStopped.With(limitInMiB(needed)))
	}
	a.ShortOfMemory = !hasEveryDistance(a) && limits.process < limits.wanted
	return a, unlessExact(a, ErrExactOutgrown.With(limitInMiB(float64(limits.own()))))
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

// wasStopped reports whether the call's context has ended, or its solver been closed.
func (c *caller) wasStopped() bool {
	ended := c.ctx.Err() != nil
	store.Lock()
	defer store.Unlock()
	return ended || c.generation != c.cache.generation
}

func lackOfMemory(needed float64, limits budget) error {
	if needed > maxExactGiB<<30 {
		return ErrExactTooLarge.With(maxExactGiB)
	}
	return ErrExactMemory.With(limitInMiB(needed), limitInMiB(float64(limits.own())))
}

// limitInMiB returns the limit on memory that leaves some bytes to a solver.
func limitInMiB(bytes float64) int { return int(math.Ceil((bytes + reservedBytes) / (1 << 20))) }
