package solve

import (
	"context"
	"runtime"

	"bergerie/ai"
	"bergerie/board/lamb"
)

const (
	// smallTableBytes is the size of a table that takes well under a second to build.
	smallTableBytes = 128 << 20
	// maxWinnerBytes is the size of a table of winners that takes a few seconds, such as that of 10×18.
	maxWinnerBytes = 384 << 20
)

// proofOrder says when a caller wants the wolves' proof.
type proofOrder int

const (
	// proofBeforeAnyTable is for a caller that may run out of time at any moment.
	proofBeforeAnyTable proofOrder = iota
	// proofBeforeSlowTable leaves the proof out where a table is quick.
	proofBeforeSlowTable
	// proofBeforeWinners is for the lamb, to whom a proof is of use only if it spares a table of winners.
	proofBeforeWinners
)

// sources says what a solver can build for the game of a position.
type sources struct {
	limits         budget
	table, winners source
}

// source is a table of values, or one of winners.
type source struct {
	key key
	// kept tells that it is built already.
	kept bool
	// fits tells that the solver would build it, and short that it would if the process had more memory.
	fits, short bool
}

// sourcesFor chooses the tables for a position. Wolves never go back, so if a whole table
// is large, the part up to the highest wolf's square is enough.
func (s *Solver) sourcesFor(p *lamb.Position) sources {
	all := sources{limits: s.budget()}
	own, wanted := all.limits.own(), all.limits.wanted
	part := passesKey(p)

	k := part
	k.squares = countSquares(k.size)
	if whole := k.tableBytes(); whole > smallTableBytes || whole > float64(own) {
		k = part
	}
	all.table.key, all.table.kept = s.cache().largestTable(k)
	all.table.fits = s.allowsTable(all.table.key, own)
	all.table.short = !all.table.fits && s.allowsTable(all.table.key, wanted)

	part.winnersOnly = true
	all.winners.key, all.winners.kept = s.cache().largestTable(part)
	all.winners.fits = allowsWinners(all.winners.key, own)
	all.winners.short = !all.winners.fits && allowsWinners(all.winners.key, wanted)
	return all
}

// allowsTable reports whether the solver would build a table of values, given some bytes.
func (s *Solver) allowsTable(k key, bytes int64) bool {
	needed := k.tableBytes()
	return needed <= float64(bytes) && (!s.Brisk || needed <= 2*smallTableBytes)
}

// allowsWinners leaves half of the bytes to the proof, or each of the two would push the other out.
func allowsWinners(k key, bytes int64) bool {
	needed := k.winnerBytes()
	return needed <= float64(bytes/2) && needed <= maxWinnerBytes
}

// wantsProof reports whether the proof comes first.
func (s sources) wantsProof(order proofOrder) bool {
	switch {
	case order == proofBeforeWinners:
		return !s.table.fits && s.winners.fits
	case !s.table.fits:
		return true
	case order == proofBeforeSlowTable && s.table.key.tableBytes() <= smallTableBytes:
		return false
	}
	return !s.table.kept
}

// wantsWinners reports whether a table of winners has a use: that of values does not fit, or is
// still to be built while this one is at hand.
func (s sources) wantsWinners() bool {
	if s.table.fits {
		return s.winners.kept && !s.table.kept
	}
	return s.winners.fits || s.winners.short
}

// useProof passes the wolves' proof to read, if their number has a family to try.
func (c *caller) useProof(k key, read func(knowledge)) {
	if f, ok := familyFor(k.size.Width, k.wolves); ok {
		c.use(proofRecipe(k, f, c.budget), read)
	}
}

// consult calls read with what can be known of a position's game before ctx ends. It calls it at
// least once, with the quickest knowledge first and the best last. The knowledge is only
// lent, so that the cache can tell when its memory is free: read must not keep it.
//
// It reports whether more would have been known with more memory for the process.
func (s *Solver) consult(ctx context.Context, p *lamb.Position, order proofOrder, progress func(ai.Progress), read func(knowledge)) (short bool) {
	defer runtime.KeepAlive(s)
	if p.Outcome().Over {
		read(knowledge{})
		return false
	}
	call := s.cache().newCaller(ctx, s.budget(), progress)
	have := s.sourcesFor(p)
	short = have.table.short
	answered := false
	answer := func(known knowledge) {
		answered = true
		read(known)
	}

	settled := lambWinsRace(p)
	if have.wantsProof(order) {
		call.useProof(have.table.key, func(known knowledge) {
			short = short || known.lacksProof && !have.table.fits
			settled = settled || have.wantsWinners() && known.value(p).Known
			answer(known)
		})
		have = s.sourcesFor(p) // The tables on offer may have changed during the wait.
	}
	if !settled && have.wantsWinners() {
		short = short || have.winners.short
		if have.winners.fits {
			call.use(winnersRecipe(have.winners.key), answer)
		}
	}
	if have.table.fits {
		call.use(tableRecipe(have.table.key), answer)
	}
	if !answered {
		read(knowledge{})
	}
	if short {
		reportShortage()
	}
	return short
}

// prepare builds what either side will need in a game from a position, so that no move has to wait
// for it, and reports whether that includes a table. If ctx ends first, the work goes on in the background.
func (s *Solver) prepare(ctx context.Context, p *lamb.Position) (hasTable bool) {
	defer runtime.KeepAlive(s)
	call := s.cache().newCaller(ctx, s.budget(), nil)
	have := s.sourcesFor(p)
	ignore := func(knowledge) {}
	// The proof comes first, since building it frees all else.
	if have.wantsProof(proofBeforeAnyTable) {
		call.useProof(have.table.key, ignore)
	}
	switch {
	case have.table.fits:
		call.use(tableRecipe(have.table.key), ignore)
	case have.winners.fits:
		call.use(winnersRecipe(have.winners.key), ignore)
	}
	return have.table.fits || have.winners.fits
}

func tableRecipe(k key) recipe {
	return recipe{key: k, maxBytes: int64(k.tableBytes()), build: func(ctx context.Context, _ int64, progress *progressCounter) knowledge {
		return knowledge{table: buildTable(ctx, k.size, k.wolves, k.squares, k.phase, progress)}
	}}
}

func winnersRecipe(k key) recipe {
	return recipe{key: k, maxBytes: int64(k.winnerBytes()), build: func(ctx context.Context, _ int64, progress *progressCounter) knowledge {
		progress.begin(int(k.formations()))
		return knowledge{winners: findWinners(ctx, k, progress)}
	}}
}
