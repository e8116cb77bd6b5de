package coach

import (
	"context"

	"bergerie/ai"
	"bergerie/ai/solve"
	"bergerie/board/lamb"
	"bergerie/board/yield"
)

const (
	// farRows is how far below every wolf the lamb must be for a move to be routine in a game that is
	// lost, or of which nothing can be known.
	farRows = 10
	// packSteps is the distance from a wolf at which the lamb's climb ends.
	packSteps = 4
)

// Step is a move that needs no thought.
type Step struct {
	Move lamb.Move
	// Unchecked tells that nothing can be known on this board, so the move may change the result.
	Unchecked bool
	// ShortOfMemory tells that more would be known with more memory.
	ShortOfMemory bool
}

// Routine returns the move that needs no thought, or false at a real choice. A move is given only
// if it is forced or known to keep the result, or else as Unchecked while the lamb is far from the
// wolves. Routine waits for a table or a proof, and returns false if ctx ends. progress may be nil.
func (c *Coach) Routine(ctx context.Context, p lamb.Position, progress func(ai.Progress)) (Step, bool) {
	var step Step
	var found bool
	switch moves := p.Moves(); {
	case len(moves) <= 1:
		step, found = firstOf(moves)
	case p.Turn() == lamb.Lamb:
		step, found = c.lambRoutine(ctx, &p, progress)
	default:
		step, found = c.wolvesRoutine(ctx, &p, progress)
	}
	// An analysis that was cut short would pass for one with nothing to prove.
	if !found || yield.Err(ctx) != nil {
		return Step{}, false
	}
	return step, true
}

func firstOf(moves []lamb.Move) (Step, bool) {
	if len(moves) == 0 {
		return Step{}, false
	}
	return Step{Move: moves[0]}, true
}

func firstUnchecked(moves []lamb.Move, analysis solve.Analysis) (Step, bool) {
	step, found := firstOf(moves)
	step.Unchecked, step.ShortOfMemory = true, analysis.ShortOfMemory
	return step, found
}

func (c *Coach) lambRoutine(ctx context.Context, p *lamb.Position, progress func(ai.Progress)) (Step, bool) {
	steps := climbingSteps(p)
	if racing := winningRaces(p, steps); len(racing) > 0 {
		return firstOf(racing)
	}
	if hasWolfWithin(p, packSteps) {
		return Step{}, false
	}
	switch analysis := c.analyseReporting(ctx, *p, progress); {
	case analysis.WonBy(lamb.Lamb):
		return firstOf(keepingWin(p, steps, analysis))
	case analysis.Known:
		return firstOf(steps)
	case isLambFar(p):
		return firstUnchecked(steps, analysis) // Without a table nothing can show a win from this far: a proof is the wolves' alone.
	}
	return Step{}, false
}

func (c *Coach) wolvesRoutine(ctx context.Context, p *lamb.Position, progress func(ai.Progress)) (Step, bool) {
	advances := plainAdvances(p)
	if len(advances) == 0 {
		return Step{}, false
	}
	switch analysis := c.analyseReporting(ctx, *p, progress); {
	case analysis.WonBy(lamb.Wolves):
		return firstOf(c.winningAdvances(ctx, p, advances, analysis))
	case !isLambFar(p) || analysis.OutsideProof:
		return Step{}, false
	case analysis.Known:
		return firstOf(advances)
	default:
		return firstUnchecked(advances, analysis)
	}
}

// winningAdvances returns those of the plain advances that keep the wolves' win. On the widest
// boards a long sweep leaves the proof, and is proved by coming back to it while the lamb is still far.
func (c *Coach) winningAdvances(ctx context.Context, p *lamb.Position, advances []lamb.Move, analysis solve.Analysis) []lamb.Move {
	kept := keepingWin(p, advances, analysis)
	if len(kept) > 0 || analysis.Exact || !isLambFar(p) {
		return kept
	}
	if advance, found := c.regroupingAdvance(ctx, p); found {
		return []lamb.Move{advance}
	}
	return nil
}

func isLambFar(p *lamb.Position) bool {
	wolves := p.Wolves()
	return wolves[len(wolves)-1].Y-p.Lamb().Y >= farRows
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
