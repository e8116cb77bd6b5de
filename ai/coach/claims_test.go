package coach

import (
	"context"

	"bergerie/ai/solve"
	"bergerie/board"
	"bergerie/board/ints"
	"bergerie/board/lamb"
)

// checker tests what a reason claims with the rules and the solver, and with none of the coach's code.
type checker struct{ solver *solve.Solver }

func (k checker) analyse(p lamb.Position) solve.Analysis {
	return k.solver.Analyse(context.Background(), p, nil)
}

func played(p lamb.Position, move lamb.Move) lamb.Position {
	p.Apply(move)
	return p
}

func touches(a, b board.Cell) bool { return ints.Abs(a.X-b.X) == 1 && ints.Abs(a.Y-b.Y) == 1 }

func freeAround(p lamb.Position, c board.Cell, rows ...int) (free []board.Cell) {
	for _, dy := range rows {
		for _, dx := range []int{-1, 1} {
			if to := c.Add(board.Cell{X: dx, Y: dy}); p.Size().Contains(to) && !p.HasWolf(to) {
				free = append(free, to)
			}
		}
	}
	return free
}

// stepsApart counts the steps over empty squares from one square to a goal, or returns -1.
func stepsApart(p lamb.Position, from board.Cell, isGoal func(board.Cell) bool) int {
	steps := map[board.Cell]int{from: 0}
	for queue := []board.Cell{from}; len(queue) > 0; queue = queue[1:] {
		if isGoal(queue[0]) {
			return steps[queue[0]]
		}
		for _, to := range freeAround(p, queue[0], -1, 1) {
			if _, seen := steps[to]; !seen {
				steps[to] = steps[queue[0]] + 1
				queue = append(queue, to)
			}
		}
	}
	return -1
}

func stepsToTop(p lamb.Position, from board.Cell) int {
	return stepsApart(p, from, func(c board.Cell) bool { return c.Y == p.Size().Height-1 })
}

func isClosed(p lamb.Position) bool { return stepsToTop(p, p.Lamb()) < 0 }

func isOnShortestWay(p lamb.Position, square board.Cell) bool {
	there := stepsApart(p, p.Lamb(), func(c board.Cell) bool { return c == square })
	return there > 0 && there+stepsToTop(p, square) == stepsToTop(p, p.Lamb())
}

func wolfGetsTo(p lamb.Position, c board.Cell, moves int) bool {
	for _, wolf := range p.Wolves() {
		if rows := wolf.Y - c.Y; rows <= moves && ints.Abs(wolf.X-c.X) <= rows {
			return true
		}
	}
	return false
}

func hasFreeRun(p lamb.Position) bool {
	for _, to := range freeAround(p, p.Lamb(), 1) {
		if !wolfGetsTo(p, to, lamb.MaxSize) {
			return true
		}
	}
	return p.Lamb().Y == p.Size().Height-1
}

// outruns reports whether the lamb climbs a path to a free run, whatever the wolves do.
func outruns(p lamb.Position, path []board.Cell) bool {
	wolfMoves := int(p.Turn())
	for i, to := range path {
		if !touches(p.Lamb(), to) || to.Y < p.Lamb().Y || !p.Size().Contains(to) || wolfGetsTo(p, to, wolfMoves+i) {
			return false
		}
		p, _ = lamb.NewPosition(p.Size(), p.Wolves(), to, lamb.Wolves)
	}
	return hasFreeRun(p)
}

// bestPlay returns the moves that win soonest or lose latest.
func (k checker) bestPlay(p lamb.Position) (moves []lamb.Move) {
	analysis := k.analyse(p)
	for _, move := range analysis.Moves {
		if move.Value == analysis.Value {
			moves = append(moves, move.Move)
		}
	}
	return moves
}

// follows reports whether some longest resistance has the lamb walk a path to a free run, and win all along.
// If gap is not nil, a wolf must also leave that square when the line is closed and no move keeps it so.
func (k checker) follows(p lamb.Position, path []board.Cell, gap *board.Cell) bool {
	type visit struct {
		position string
		left     int
		gap      *board.Cell
	}
	seen := map[visit]bool{}
	var try func(lamb.Position, []board.Cell, *board.Cell) bool
	try = func(p lamb.Position, path []board.Cell, gap *board.Cell) bool {
		here := visit{p.String(), len(path), gap}
		if seen[here] || !k.analyse(p).WonBy(lamb.Lamb) {
			return false
		}
		seen[here] = true
		if len(path) == 0 {
			return gap == nil && hasFreeRun(p)
		}
		if step := (lamb.Move{From: p.Lamb(), To: path[0]}); p.Turn() == lamb.Lamb {
			return p.Check(step) == nil && try(played(p, step), path[1:], gap)
		}
		for _, move := range k.bestPlay(p) {
			rest := gap
			if gap != nil && move.From == *gap && hasOnlyOpeningMoves(p) {
				rest = nil
			}
			if try(played(p, move), path, rest) {
				return true
			}
		}
		return false
	}
	return try(p, path, gap)
}

func hasOnlyOpeningMoves(p lamb.Position) bool {
	for _, move := range p.Moves() {
		if isClosed(played(p, move)) {
			return false
		}
	}
	return isClosed(p)
}

// canEnd reports whether best play by both sides can end the game in a certain way.
func (k checker) canEnd(p lamb.Position, isWanted func(lamb.Position) bool, seen map[string]bool) bool {
	if p.Outcome().Over {
		return isWanted(p)
	}
	if seen[p.String()] {
		return false
	}
	seen[p.String()] = true
	for _, move := range k.bestPlay(p) {
		if k.canEnd(played(p, move), isWanted, seen) {
			return true
		}
	}
	return false
}

func holds(path []board.Cell, square board.Cell) bool {
	for _, c := range path {
		if c == square {
			return true
		}
	}
	return false
}

func (k checker) isTrue(p lamb.Position, move lamb.Move, r Reason) bool {
	if r.Kind == SetsTrap {
		return k.isTrapTrue(p, move, r)
	}
	if p.Turn() == lamb.Wolves {
		return k.isResultOfWolvesTrue(p, move, r) || k.isShapeOfWolvesTrue(p, move, r)
	}
	return k.isResultOfLambTrue(p, move, r) || isShapeOfLambTrue(p, move, r)
}

func (k checker) isTrapTrue(p lamb.Position, move lamb.Move, r Reason) bool {
	after, losing := played(p, move), 0
	for _, reply := range after.Moves() {
		if k.analyse(played(after, reply)).WonBy(p.Turn()) {
			losing++
		}
	}
	return k.analyse(p).WonBy(after.Turn()) && r.Replier == after.Turn() && r.Losing == losing && r.Replies == len(after.Moves()) &&
		after.Check(r.Example) == nil && k.analyse(played(after, r.Example)).WonBy(p.Turn())
}

func (k checker) endsTrappedOn(p lamb.Position, square board.Cell) bool {
	isTrappedThere := func(end lamb.Position) bool { return end.Outcome().Why == lamb.LambTrapped && end.Lamb() == square }
	return k.canEnd(p, isTrappedThere, map[string]bool{})
}

func (k checker) endsStuck(p lamb.Position) bool {
	return k.canEnd(p, func(end lamb.Position) bool { return end.Outcome().Why == lamb.WolvesStuck }, map[string]bool{})
}

func endsOnSquare(r Reason) bool { return len(r.Path) > 0 && r.Path[len(r.Path)-1] == r.Square }

func (k checker) isResultOfWolvesTrue(p lamb.Position, move lamb.Move, r Reason) bool {
	after := played(p, move)
	value := k.analyse(after).Value
	switch r.Kind {
	case TrapsLamb:
		return after.Outcome().Why == lamb.LambTrapped && r.Square == p.Lamb()
	case ShutsIn:
		return value.Exact && value.Plies <= 4 && k.endsTrappedOn(after, r.Square)
	case TooLate:
		return value.WonBy(lamb.Lamb) && hasFreeRun(p)
	case LetsPast:
		return value.WonBy(lamb.Lamb) && !hasFreeRun(p) && outruns(after, r.Path) && !wolfGetsTo(after, r.Square, lamb.MaxSize)
	case LosesRace:
		return value.WonBy(lamb.Lamb) && endsOnSquare(r) && outruns(after, r.Path)
	case LeavesOpen, CannotHold:
		return endsOnSquare(r) && after.HasWolf(r.Square) == (r.Kind == CannotHold) && k.follows(after, r.Path, nil)
	case LetsOut:
		return r.Path[0] == r.Square && r.Path[len(r.Path)-1] == p.Lamb() && k.follows(after, r.Path, nil)
	case FallsBehind:
		return move.From.Y > p.Lamb().Y && move.To.Y <= p.Lamb().Y && k.follows(after, r.Path, nil)
	case LineBreaks:
		return holds(r.Path, r.Square) && k.follows(after, r.Path, &r.Square)
	case RunsOutOfMoves:
		return value.Exact && k.endsStuck(after)
	}
	return false
}

func (k checker) isShapeOfWolvesTrue(p lamb.Position, move lamb.Move, r Reason) bool {
	after, isRearmost := played(p, move), move.From.Y == p.Wolves()[0].Y
	switch r.Kind {
	case ClosesGap:
		return !isClosed(p) && isClosed(after) && r.Square == move.To
	case OpensGap, OpensSafely:
		return isClosed(p) && isOnShortestWay(after, r.Square) && r.Square == move.From &&
			(r.Kind == OpensGap || k.analyse(after).WonBy(lamb.Wolves))
	case DrivesBack:
		return r.Square == move.To && holds(freeAround(p, p.Lamb(), 1), r.Square) && len(freeAround(after, p.Lamb(), 1)) == 0
	case TakesSquare:
		return r.Square == move.To && touches(r.Square, p.Lamb())
	case SpareMove:
		return move.From.Y <= p.Lamb().Y
	case AdvancesLine, KeepsClosed:
		return isClosed(p) && isClosed(after) && r.Square == move.To && isRearmost == (r.Kind == AdvancesLine)
	case BlocksWay:
		return r.Square == move.To && !isClosed(p) && stepsToTop(after, p.Lamb()) > stepsToTop(p, p.Lamb())
	case Guards:
		return holds(freeAround(after, move.To, -1), r.Square) && isOnShortestWay(after, r.Square)
	case PreparesToClose:
		again, _ := lamb.NewPosition(p.Size(), after.Wolves(), p.Lamb(), lamb.Wolves)
		next := lamb.Move{From: move.To, To: r.Square}
		return !isClosed(after) && again.Check(next) == nil && isClosed(played(again, next))
	case LinesUp:
		return after.HasWolf(r.Square) && r.Square.Y == move.To.Y && ints.Abs(r.Square.X-move.To.X) == 2
	case NearsLamb:
		return (move.To.X-move.From.X)*(p.Lamb().X-move.From.X) > 0
	case BringsUpRear, MovesDown:
		return r.Square == move.To && !isClosed(after) && isRearmost == (r.Kind == BringsUpRear)
	}
	return false
}

func (k checker) isResultOfLambTrue(p lamb.Position, move lamb.Move, r Reason) bool {
	after := played(p, move)
	value, startsWithMove := k.analyse(after).Value, len(r.Path) > 0 && r.Path[0] == move.To
	switch r.Kind {
	case ReachesTop:
		return after.Outcome().Why == lamb.LambEscaped
	case BlocksWolves:
		return after.Outcome().Why == lamb.WolvesStuck
	case StaysThrough, RunsThrough:
		return value.WonBy(lamb.Lamb) && r.Square == move.To && hasFreeRun(after) && hasFreeRun(p) == (r.Kind == StaysThrough)
	case WinsRace:
		return value.WonBy(lamb.Lamb) && startsWithMove && outruns(after, r.Path[1:])
	case BreaksThrough:
		return startsWithMove && k.follows(p, r.Path, nil)
	case ForcesGap:
		return startsWithMove && holds(r.Path, r.Square) && k.follows(p, r.Path, &r.Square)
	case MissesGap:
		if value.WonBy(lamb.Lamb) || !holds(r.Path, r.Square) {
			return false
		}
		best := lamb.Move{From: p.Lamb(), To: r.Path[0]}
		return p.Check(best) == nil && (outruns(played(p, best), r.Path[1:]) || k.follows(p, r.Path, nil))
	case DeadEnd, GetsTrapped:
		return value.Exact && (value.Plies <= 5) == (r.Kind == DeadEnd) && k.endsTrappedOn(after, r.Square)
	}
	return false
}

func isShapeOfLambTrue(p lamb.Position, move lamb.Move, r Reason) bool {
	after, climbs := played(p, move), move.To.Y > move.From.Y
	switch r.Kind {
	case NearsGap:
		return isOnShortestWay(p, move.To) && isOnShortestWay(after, r.Square) &&
			(p.HasWolf(r.Square.Add(board.Cell{X: 2})) || p.HasWolf(r.Square.Add(board.Cell{X: -2})))
	case ComesUp, Climbs:
		isNear := false
		for _, wolf := range p.Wolves() {
			isNear = isNear || wolf.Y > move.To.Y && wolf.Y <= move.To.Y+2 && ints.Abs(wolf.X-move.To.X) <= 2
		}
		return climbs && isNear == (r.Kind == ComesUp)
	case GivesWay, StepsBack:
		return !climbs && (len(freeAround(p, p.Lamb(), 1)) == 0) == (r.Kind == GivesWay)
	}
	return false
}
