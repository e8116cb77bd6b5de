package solve

import (
	"context"
	"math"
	"runtime"

	"bergerie/board"
	"bergerie/board/lamb"
	"bergerie/board/yield"
)

// WinsByLine reports whether the wolves, to move, are sure to win by playing some moves in order
// until their proof covers the position, wherever the lamb goes meanwhile. That shows a scattered pack
// to have time to form its line again. It is false if the board has no proof, or if ctx ends first.
func (s *Solver) WinsByLine(ctx context.Context, p lamb.Position, line []lamb.Move) (wins bool) {
	defer runtime.KeepAlive(s)
	s.cache().newCaller(ctx, s.budget(), nil).useProof(passesKey(&p), func(known knowledge) {
		wins = known.proof != nil && known.proof.coversLine(&p, line)
	})
	return wins
}

// regroupingMove returns the first move of the tightest line, if that wins. The proof may be nil.
func (p *proof) regroupingMove(position *lamb.Position) (lamb.Move, bool) {
	if p == nil {
		return lamb.Move{}, false
	}
	line := tightestLine(*position)
	if !p.coversLine(position, line) {
		return lamb.Move{}, false
	}
	return line[0], true
}

// tightestLine returns the moves of the best positionalScore, one after another, until the lamb could be among the wolves.
func tightestLine(p lamb.Position) (line []lamb.Move) {
	pass := lamb.Move{From: p.Lamb(), To: p.Lamb()}
	for len(line) < p.Size().Height-p.Lamb().Y && isLambFar(&p) {
		var best lamb.Move
		bestScore := math.MinInt
		for _, move := range p.Moves() {
			if score := positionalScore(&p, move); score > bestScore {
				best, bestScore = move, score
			}
		}
		line = append(line, best)
		p.Apply(best)
		p.Apply(pass)
		yield.Now()
	}
	return line
}

// coversLine follows every square on which the lamb may stand while the proof does not yet cover it.
func (p *proof) coversLine(from *lamb.Position, line []lamb.Move) bool {
	wolves := from.Wolves()
	open := map[board.Cell]bool{from.Lamb(): true}
	var meter yield.Meter
	for _, move := range line {
		if open[move.To] {
			return false // The lamb may be in the way.
		}
		for i := range wolves {
			if wolves[i] == move.From {
				wolves[i] = move.To
			}
		}
		if s, high, ok := shapeOfWolves(wolves); ok {
			for square := range open {
				if p.coversShape(s, high, square) {
					delete(open, square)
				}
			}
		}
		meter.Add(len(open) * workPerMove)
		next, reachesTop := stepsFrom(open, wolves, p.size)
		if len(next) == 0 || reachesTop {
			return !reachesTop
		}
		open = next
	}
	return false
}

// stepsFrom returns the squares that the lamb can step to from some others, and whether one is on the top row.
func stepsFrom(squares map[board.Cell]bool, wolves []board.Cell, size board.Size) (next map[board.Cell]bool, reachesTop bool) {
	next = map[board.Cell]bool{}
	for square := range squares {
		for _, step := range [...]board.Cell{{X: -1, Y: -1}, {X: 1, Y: -1}, {X: -1, Y: 1}, {X: 1, Y: 1}} {
			if to := square.Add(step); size.Contains(to) {
				next[to] = true
			}
		}
	}
	for _, wolf := range wolves {
		delete(next, wolf)
	}
	for square := range next {
		reachesTop = reachesTop || square.Y == size.Height-1
	}
	return next, reachesTop
}
