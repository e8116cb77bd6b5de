package proof

import (
	"math"

	"bergerie/board"
	"bergerie/board/ints"
	"bergerie/board/lamb"
	"bergerie/board/yield"
)

const (
	// farRows is the distance below the wolves beyond which the lamb is no threat yet.
	farRows = 2 * windowRows
	// workPerSquare is the cost of following the lamb on one square, for a yield.Meter.
	workPerSquare = 64
)

// IsLambFar reports whether the lamb is too far below every wolf to be a threat yet.
func IsLambFar(p *lamb.Position) bool {
	wolves := p.Wolves()
	return wolves[len(wolves)-1].Y-p.Lamb().Y > farRows
}

// IsLine reports whether the wolves span the board in a shape that a proof is likely to cover.
func IsLine(p *lamb.Position) bool {
	f, hasFamily := familyFor(p.Size().Width, len(p.Wolves()))
	s, _, ok := shapeOf(p)
	return hasFamily && ok && f.spareWolves() == 0 && s.stretches() <= 2
}

// Tightness scores a move of the wolves, from -200 to 0. It prefers one that stays in its lane, starts from the rear, and
// leaves few stretches and no gap.
func Tightness(p *lamb.Position, move lamb.Move) int {
	p.Apply(move)
	defer p.Revert(move)
	s, high, ok := shapeOf(p)
	if !ok {
		return -200
	}
	penalty := 4*s.stretches() + 2*ints.Abs(move.To.X/2-move.From.X/2) + 8*ints.Max(0, high-move.From.Y)
	if beside := (board.Cell{X: 2*move.From.X - move.To.X, Y: move.To.Y}); p.Size().Contains(beside) && !p.HasWolf(beside) {
		penalty++
	}
	return -ints.Min(penalty, 200)
}

// RegroupingMove returns the first move of the tightest line, if that wins.
func (p *Proof) RegroupingMove(position *lamb.Position) (lamb.Move, bool) {
	line := tightestLine(*position)
	if !p.CoversLine(position, line) {
		return lamb.Move{}, false
	}
	return line[0], true
}

// tightestLine returns the moves of the best Tightness, one after another, until the lamb could be among the wolves.
func tightestLine(p lamb.Position) (line []lamb.Move) {
	pass := lamb.Move{From: p.Lamb(), To: p.Lamb()}
	for len(line) < p.Size().Height-p.Lamb().Y && IsLambFar(&p) {
		var best lamb.Move
		bestScore := math.MinInt
		for _, move := range p.Moves() {
			if score := Tightness(&p, move); score > bestScore {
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

// CoversLine reports whether the wolves, to move, reach a position that the proof covers by playing some moves in order,
// wherever the lamb goes meanwhile. It follows every square on which the lamb may stand until that square is covered.
func (p *Proof) CoversLine(from *lamb.Position, line []lamb.Move) bool {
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
		meter.Add(len(open) * workPerSquare)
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
