package solve

import (
	"context"
	"sync/atomic"

	"bergerie/ai"
	"bergerie/ai/solve/escape"
	"bergerie/board"
	"bergerie/board/lamb"
)

// unprovedMoves stands for the distance of a move that is not proved. It is more than that of any proved one.
const unprovedMoves = 1 << 10

// lastEscape remembers the position from which a player last proved its escape. A new search from a
// later position might run out of nodes, while the old one, kept or made again, is sure to cover it.
type lastEscape struct{ root atomic.Value }

// roots lists the positions whose escapes may cover one, the likeliest first.
func (t *lastEscape) roots(p *lamb.Position) []lamb.Position {
	if last, ok := t.root.Load().(lamb.Position); ok && last != *p && escape.MayLeadTo(&last, p) {
		return []lamb.Position{last, *p}
	}
	return []lamb.Position{*p}
}

// prepareEscape searches from the start of a game, so that chooseEscape finds the proof made.
func (p *Player) prepareEscape(ctx context.Context, start *lamb.Position) {
	useEscape(p.solver.begin(ctx, nil), start, playerEffort, func(e evaluator) {
		if e.escape.Covers(start) {
			p.lastEscape.root.Store(*start)
		}
	})
}

// chooseEscape picks the lamb's move by a proof. It returns false if there is none.
func (p *Player) chooseEscape(ctx context.Context, position *lamb.Position, progress func(ai.Progress)) (choice ai.Choice, found bool) {
	if position.Turn() != lamb.Lamb {
		return choice, false
	}
	call := p.solver.begin(ctx, progress)
	roots := p.lastEscape.roots(position)
	for i := range roots {
		useEscape(call, &roots[i], playerEffort, func(e evaluator) {
			choice, found = p.followEscape(e, position)
		})
		if found {
			p.lastEscape.root.Store(roots[i])
			break
		}
	}
	return choice, found
}

// followEscape picks the proved move that is nearest to a won race, and in a race one that climbs. That distance falls at every
// move, so the lamb cannot wander.
func (p *Player) followEscape(e evaluator, position *lamb.Position) (ai.Choice, bool) {
	if !e.escape.Covers(position) {
		return ai.Choice{}, false
	}
	merit := func(m MoveValue) int {
		after := *position
		after.Apply(m.Move)
		moves, proved := e.escape.MovesToRace(&after)
		if !proved {
			moves = unprovedMoves
		}
		return -4*moves + positionalScore(position, m.Move)
	}
	dice := board.DiceFor(p.seed, position.String())
	move := pick(e.analyse(position).Moves, merit, &dice)
	return ai.Choice{Move: move.String(), Basis: ai.Proof}, true
}
