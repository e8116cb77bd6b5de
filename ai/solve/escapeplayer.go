package solve

import (
	"context"
	"runtime"
	"sync/atomic"

	"bergerie/ai"
	"bergerie/board"
	"bergerie/board/lamb"
)

// lastProof remembers the position from which a player last proved its escape. A new search from a
// later position might run out of nodes, while the old one, kept or made again, is sure to cover it.
type lastProof struct{ root atomic.Value }

// roots lists the positions whose escapes may cover one, the likeliest first.
func (t *lastProof) roots(p *lamb.Position) []lamb.Position {
	if last, ok := t.root.Load().(lamb.Position); ok && last != *p && mayLeadTo(&last, p) {
		return []lamb.Position{last, *p}
	}
	return []lamb.Position{*p}
}

// mayLeadTo rules out the positions of another board, and those with a wolf too high.
func mayLeadTo(earlier, later *lamb.Position) bool {
	if geometryOf(earlier) != geometryOf(later) {
		return false
	}
	before, after := chaseOf(earlier), chaseOf(later)
	for i, wolf := range after.wolves {
		if wolf.row() > before.wolves[i].row() {
			return false
		}
	}
	return true
}

// prepareEscape searches from the start of a game, so that chooseEscape finds the proof made.
func (p *Player) prepareEscape(ctx context.Context, start *lamb.Position) {
	defer runtime.KeepAlive(p.solver)
	p.solver.cache().newCaller(ctx, p.solver.budget(), nil).seekEscape(start, playerEffort, func(known knowledge) {
		if known.escape.covers(start) {
			p.lastProof.root.Store(*start)
		}
	})
}

// chooseEscape picks the lamb's move by a proof. It returns false if there is none.
func (p *Player) chooseEscape(ctx context.Context, position *lamb.Position, progress func(ai.Progress)) (choice ai.Choice, found bool) {
	if position.Turn() != lamb.Lamb {
		return choice, false
	}
	defer runtime.KeepAlive(p.solver)
	call := p.solver.cache().newCaller(ctx, p.solver.budget(), progress)
	roots := p.lastProof.roots(position)
	for i := range roots {
		call.seekEscape(&roots[i], playerEffort, func(known knowledge) {
			choice, found = p.follow(known, position)
		})
		if found {
			p.lastProof.root.Store(roots[i])
			break
		}
	}
	return choice, found
}

// follow picks the proved move that is nearest to a won race, and in a race one that climbs.
func (p *Player) follow(known knowledge, position *lamb.Position) (ai.Choice, bool) {
	if !known.escape.covers(position) {
		return ai.Choice{}, false
	}
	merit := func(m MoveValue) int {
		after := *position
		after.Apply(m.Move)
		moves, proved := known.escape.movesToRace(&after)
		if !proved {
			moves = wonBit
		}
		return -4*moves + positionalScore(position, m.Move)
	}
	dice := board.DiceFor(p.seed, position.String())
	move := pick(known.analyse(position).Moves, merit, &dice)
	return ai.Choice{Move: move.String(), Basis: ai.Proof}, true
}
