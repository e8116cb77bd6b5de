package solve

import (
	"context"

	"bergerie/board/ints"
	"bergerie/board/lamb"
)

// effort bounds a search for an escape. It is a count and not a time, so that answers repeat.
type effort struct {
	nodes int
	// toTheEnd adds a last round with no horizon, whose failure proves that the wolves win.
	// A player's solver goes without, as level 5's wolves would not play by it.
	toTheEnd bool
}

var (
	patientEffort = effort{nodes: 20 << 20, toTheEnd: true} // about a minute
	playerEffort  = effort{nodes: 1 << 20}                  // about as long as level 5 searches
	briskEffort   = effort{nodes: 1 << 14}                  // a review may spend this on every ply
)

func (s *Solver) analysisEffort() effort {
	if s.Brisk {
		return briskEffort
	}
	return patientEffort
}

// nodesFor returns the nodes that a position deserves, or 0 if it has no fair chance within a limit.
func nodesFor(p *lamb.Position, limit int) int {
	wolves, width := len(p.Wolves()), p.Size().Width
	if wolves > maxChaseWolves || 2*wolves >= width || p.Outcome().Over {
		return 0
	}
	// A fit to measurements: the ways to share the moves of a straight climb among
	// the wolves, doubled for each wolf's choice of direction.
	likely, climb := int64(1), climbOf(p)
	for i := 1; i <= wolves; i++ {
		likely = likely * int64(climb+i) / int64(i)
	}
	likely <<= uint(wolves - 1)
	if 2*wolves+1 == width && wolves > 3 {
		likely <<= uint(wolves - 3) // So many can seal the board for a while.
	}
	if likely > int64(limit)*3/4 {
		return 0
	}
	const margin = 16
	return ints.Min(limit, margin*int(likely)+nodesPerCheck)
}

// seekEscape calls read with the result of a search from a position, unless no search is worth
// making or the call ends first. It reports whether the search was cut short by the memory of the process.
func (c *caller) seekEscape(p *lamb.Position, allowed effort, read func(knowledge)) (short bool) {
	allowed.nodes = nodesFor(p, allowed.nodes)
	if allowed.nodes == 0 || c.budget.own() <= emptyNoteTableBytes {
		return false
	}
	c.use(escapeRecipe(*p, allowed, c.budget), func(known knowledge) {
		short = known.lacksProof
		read(known)
	})
	if short {
		reportShortage()
	}
	return short
}

func escapeRecipe(p lamb.Position, allowed effort, limits budget) recipe {
	needed := emptyNoteTableBytes + int64(allowed.nodes)*bytesPerNote
	build := func(ctx context.Context, bytes int64, progress *progressCounter) knowledge {
		afforded := allowed
		afforded.nodes = int((bytes - emptyNoteTableBytes) / bytesPerNote)
		found, ranOut := findEscape(ctx, &p, afforded, progress)
		return knowledge{escape: found, lacksProof: ranOut && bytes < ints.Min64(needed, limits.wanted)}
	}
	return recipe{key: key{root: p.String(), effort: allowed}, maxBytes: ints.Min64(needed, limits.own()), build: build}
}
