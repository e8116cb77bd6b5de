package coach

import (
	"context"

	"bergerie/ai"
	"bergerie/ai/solve"
	"bergerie/board/lamb"
	"bergerie/board/yield"
)

const (
	// quickWolves is the largest pack whose proof takes a fraction of a second.
	quickWolves = 20
	// modestWolves is the largest pack whose proof is sure to fit in maxMemory.
	modestWolves = 35
	// farRows is how far below every wolf the lamb must be for an advance to need no proof. From there
	// down, proofs hardly tell its squares apart. The line need not be level when the lamb arrives.
	farRows = 10
	// packSteps is the distance from a wolf at which the lamb's climb ends.
	packSteps = 4
)

// Routine returns the move that needs no thought, or false at a real choice. It may wait for a
// table or a proof, and returns false if ctx ends. progress may be nil.
func (c *Coach) Routine(ctx context.Context, p lamb.Position, progress func(ai.Progress)) (lamb.Move, bool) {
	var routine []lamb.Move
	switch moves := p.Moves(); {
	case len(moves) <= 1:
		routine = moves
	case p.Turn() == lamb.Lamb:
		routine = c.lambRoutine(ctx, &p, progress)
	default:
		routine = c.wolvesRoutine(ctx, &p, progress)
	}
	// An analysis that was cut short would pass for one with nothing to prove.
	if len(routine) == 0 || yield.Err(ctx) != nil {
		return lamb.Move{}, false
	}
	return routine[0], true
}

// lambRoutine lists the lamb's routine moves, best first.
func (c *Coach) lambRoutine(ctx context.Context, p *lamb.Position, progress func(ai.Progress)) []lamb.Move {
	steps := climbingSteps(p)
	if racing := winningRaces(p, steps); len(racing) > 0 {
		return racing
	}
	if hasWolfWithin(p, packSteps) {
		return nil
	}
	if len(p.Wolves()) > quickWolves {
		return steps // Against so many there is no table, and no search for the lamb's win.
	}
	if analysis := c.player.Solver().Analyse(ctx, *p, progress); analysis.WonBy(lamb.Lamb) {
		return keepingWin(p, steps, analysis)
	}
	return steps
}

// wolvesRoutine lists the wolves' routine moves, best first.
func (c *Coach) wolvesRoutine(ctx context.Context, p *lamb.Position, progress func(ai.Progress)) []lamb.Move {
	advances := plainAdvances(p)
	if len(advances) == 0 {
		return nil
	}
	wolves := p.Wolves()
	isFar := wolves[len(wolves)-1].Y-p.Lamb().Y >= farRows
	if isFar && len(wolves) > quickWolves && isUndisturbed(p) {
		return advances // The proof would agree, after some seconds.
	}
	if len(wolves) > modestWolves {
		c.wideSize.Store(p.Size())
	}
	analysis := c.playerFor(p).Solver().Analyse(ctx, *p, progress)
	if analysis.WonBy(lamb.Wolves) {
		return keepingWin(p, advances, analysis)
	}
	if isFar {
		return advances
	}
	return nil
}

// keepingWin returns those of some moves that are known to win. If the game can be won on the spot,
// no slower move will do.
func keepingWin(p *lamb.Position, moves []lamb.Move, analysis solve.Analysis) []lamb.Move {
	var kept []lamb.Move
	winning := winningMoves(p, analysis)
	for _, move := range moves {
		for _, win := range winning {
			if win.Move == move && (analysis.Plies != 1 || win.Plies == 1) {
				kept = append(kept, move)
			}
		}
	}
	return kept
}
