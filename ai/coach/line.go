package coach

import (
	"context"

	"bergerie/ai/method"
	"bergerie/ai/solve"
	"bergerie/board"
	"bergerie/board/lamb"
	"bergerie/board/yield"
)

// maxProvedPlies bounds a line of the wolves that has no distance, since it may run for thousands of plies.
const maxProvedPlies = 20

// bestLine plays the best moves of both sides, until the game ends, the winner is not known, or enough returns true.
func (c *Coach) bestLine(ctx context.Context, p lamb.Position, enough func(*lamb.Position) bool) []lamb.Move {
	var line []lamb.Move
	for !p.Outcome().Over && !enough(&p) && yield.Err(ctx) == nil {
		analysis := c.analyse(ctx, p)
		if !analysis.Known || !analysis.Exact && analysis.Winner == lamb.Wolves && len(line) >= maxProvedPlies {
			break
		}
		move := bestMove(&p, analysis)
		line = append(line, move)
		p.Apply(move)
	}
	return line
}

// methodLine plays the wolves' method against the longest resistance. It is nil where the method has no move.
func (c *Coach) methodLine(ctx context.Context, p lamb.Position) []lamb.Move {
	var line []lamb.Move
	for advice, found := method.Advise(p); found; advice, found = method.Advise(p) {
		line = append(line, advice.Move)
		p.Apply(advice.Move)
		if !p.Outcome().Over {
			reply := bestMove(&p, c.analyse(ctx, p))
			line = append(line, reply)
			p.Apply(reply)
		}
	}
	return line
}

func toTheEnd(*lamb.Position) bool { return false }

func isPastEveryWolf(p *lamb.Position) bool { return p.Lamb().Y >= rearRow(p) }

// bestMove returns the quickest win or the longest resistance. Of equals, it takes the one that looks most natural.
func bestMove(p *lamb.Position, analysis solve.Analysis) lamb.Move {
	side, top := p.Turn(), analysis.Moves[0]
	for _, move := range analysis.Moves {
		if move.Merit(side) > top.Merit(side) {
			top = move
		}
	}
	best, bestScore, found := top.Move, 0, false
	for _, move := range analysis.Moves {
		if move.Merit(side) != top.Merit(side) {
			continue
		}
		if score := naturalness(p, move); !found || score > bestScore {
			best, bestScore, found = move.Move, score, true
		}
	}
	return best
}

// naturalness scores how natural a move looks to a person. The lamb should climb. The wolves should keep the lamb's way
// long, and then move from the rear and towards the lamb.
func naturalness(p *lamb.Position, move solve.MoveValue) int {
	from, to := move.Move.From, move.Move.To
	if p.Turn() == lamb.Lamb {
		return to.Y - from.Y
	}
	score := from.Y*lamb.MaxSize - stepsBetween(to, p.Lamb())
	if !move.Exact {
		return score // The board may be too large to search for each move.
	}
	const perStep = lamb.MaxSize * lamb.MaxSize
	p.Apply(move.Move)
	defer p.Revert(move.Move)
	if way := shortestWay(p); way != nil {
		return score + len(way)*perStep
	}
	return score + perStep*perStep
}

// escape is how the lamb wins a position against best defence.
type escape struct {
	// path leads to where the lamb is through. It is nil if the wolves run out of moves first.
	path []board.Cell
	// forcedGap is a square of the path that the wolves open when every move of theirs opens the line.
	forcedGap board.Cell
	isForced  bool
}

// escapeFrom needs an exact win of a lamb that is not through yet. It fails if ctx ends.
func (c *Coach) escapeFrom(ctx context.Context, p lamb.Position) (escape, bool) {
	var e escape
	var opened []board.Cell
	for _, move := range c.bestLine(ctx, p, isLambThrough) {
		if p.Turn() == lamb.Wolves && mustOpenLine(&p) {
			opened = append(opened, move.From)
		}
		if p.Turn() == lamb.Lamb {
			e.path = append(e.path, move.To)
			e.checkForcedGap(opened)
		}
		p.Apply(move)
	}
	if !isLambThrough(&p) {
		return escape{}, p.Outcome().Over
	}
	// If a wolf's move let the lamb through, the path goes on to the square that was given up.
	if step, found := reachOf(&p).safeStep(p.Lamb()); found && p.Turn() == lamb.Lamb {
		e.path = append(e.path, step)
		e.checkForcedGap(opened)
	}
	return e, true
}

// checkForcedGap checks whether the path has just reached the square that the wolves last had to open.
func (e *escape) checkForcedGap(opened []board.Cell) {
	if at := e.path[len(e.path)-1]; len(opened) > 0 && opened[len(opened)-1] == at {
		e.forcedGap, e.isForced = at, true
	}
}

func mustOpenLine(p *lamb.Position) bool {
	if shortestWay(p) != nil {
		return false
	}
	for _, move := range p.Moves() {
		after := *p
		after.Apply(move)
		if shortestWay(&after) == nil {
			return false
		}
	}
	return true
}

// trappedOn returns the lamb's last square in an exact win of the wolves. It fails if ctx ends.
func (c *Coach) trappedOn(ctx context.Context, p lamb.Position) (board.Cell, bool) {
	for _, move := range c.bestLine(ctx, p, toTheEnd) {
		p.Apply(move)
	}
	return p.Lamb(), p.Outcome().Over
}
