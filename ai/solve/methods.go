package solve

import (
	"bergerie/ai/solve/escape"
	"bergerie/ai/solve/internal/cache"
	"bergerie/ai/solve/table"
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

// tableOptions says which tables a solver can have for the game of a position.
type tableOptions struct{ values, winners tableOption }

// tableOption is a table of values, or one of winners.
type tableOption struct {
	scope table.Scope
	built bool
	// fits tells that the solver would build it, and short that it would if the process had more memory.
	fits, short bool
}

// tablesFor chooses the tables for a position. Wolves never go back, so if a whole table
// is large, the part up to the highest wolf's square is enough.
func (s *Solver) tablesFor(p *lamb.Position, limits cache.Limits) tableOptions {
	part := table.ScopeOf(p)
	forValues := part.WholeBoard()
	if bytes := forValues.ValueBytes(); bytes > smallTableBytes || bytes > float64(limits.Own()) {
		forValues = part
	}
	return tableOptions{
		values:  optionFor(cache.Key{Kind: cache.Values, Scope: forValues}, limits, s.allowsValues),
		winners: optionFor(cache.Key{Kind: cache.Winners, Scope: part}, limits, allowsWinners),
	}
}

// optionFor prefers a larger table that is at hand, but only one that this solver would have built itself. So an answer
// does not depend on what other solvers have built.
func optionFor(wanted cache.Key, limits cache.Limits, allows func(table.Scope, int64) bool) tableOption {
	scope, built := cache.LargestTable(wanted, func(scope table.Scope) bool { return allows(scope, limits.Own()) })
	fits := allows(scope, limits.Own())
	return tableOption{scope: scope, built: built, fits: fits, short: !fits && allows(scope, limits.Wanted)}
}

// allowsValues reports whether the solver would build a table of values, given some bytes.
func (s *Solver) allowsValues(scope table.Scope, bytes int64) bool {
	needed := scope.ValueBytes()
	return needed <= float64(bytes) && (!s.QuickOnly || needed <= 2*smallTableBytes)
}

// allowsWinners leaves half of the bytes to the proof, or each of the two would push the other out.
func allowsWinners(scope table.Scope, bytes int64) bool {
	needed := scope.WinnerBytes()
	return needed <= float64(bytes/2) && needed <= maxWinnerBytes
}

// wantsProof reports whether the proof comes first.
func (t tableOptions) wantsProof(order proofOrder) bool {
	switch {
	case order == proofBeforeWinners:
		return !t.values.fits && t.winners.fits
	case !t.values.fits:
		return true
	case order == proofBeforeSlowTable && t.values.scope.ValueBytes() <= smallTableBytes:
		return false
	}
	return !t.values.built
}

// wantsWinners reports whether a table of winners has a use: that of values does not fit, or is
// still to be built while this one is at hand.
func (t tableOptions) wantsWinners() bool {
	if t.values.fits {
		return t.winners.built && !t.values.built
	}
	return t.winners.fits || t.winners.short
}

// useBestMethods calls read with each evaluator that can be had for a position before the call is stopped. It calls it at
// least once, with the quickest first and the best last. An evaluator is only lent, so read must not keep it.
//
// It reports whether more would have been known with more memory for the process.
func (s *Solver) useBestMethods(call *cache.Call, p *lamb.Position, order proofOrder, read func(evaluator)) (short bool) {
	if p.Outcome().Over {
		read(evaluator{})
		return false
	}
	tables := s.tablesFor(p, call.Limits)
	short = tables.values.short
	answered := false
	answer := func(e evaluator) {
		answered = true
		read(e)
	}

	settled := escape.WinsRace(p)
	if tables.wantsProof(order) {
		useProof(call, p, func(e evaluator) {
			short = short || e.shortOfMemory && !tables.values.fits
			settled = settled || tables.wantsWinners() && e.value(p).Known
			answer(e)
		})
		tables = s.tablesFor(p, call.Limits) // The tables at hand may have changed during the wait.
	}
	if !settled && tables.wantsWinners() {
		short = short || tables.winners.short
		if tables.winners.fits {
			use(call, winnersRecipe(tables.winners.scope), answer)
		}
	}
	if tables.values.fits {
		use(call, valuesRecipe(tables.values.scope), answer)
	}
	if !answered {
		read(evaluator{})
	}
	if short {
		reportShortage()
	}
	return short
}

// prepare builds what either side will need in a game from a position, so that no move has to wait
// for it, and reports whether that includes a table. If the call is stopped first, the work goes on in the background.
func (s *Solver) prepare(call *cache.Call, p *lamb.Position) (hasTable bool) {
	tables := s.tablesFor(p, call.Limits)
	ignore := func(evaluator) {}
	// The proof comes first, since building it frees all else.
	if tables.wantsProof(proofBeforeAnyTable) {
		useProof(call, p, ignore)
	}
	switch {
	case tables.values.fits:
		use(call, valuesRecipe(tables.values.scope), ignore)
	case tables.winners.fits:
		use(call, winnersRecipe(tables.winners.scope), ignore)
	}
	return tables.values.fits || tables.winners.fits
}
