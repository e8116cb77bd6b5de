package coach

import (
	"context"

	"bergerie/board"
	"bergerie/board/ints"
	"bergerie/board/lamb"
)

func (c *Coach) explainWolvesResult(ctx context.Context, q *question) Reason {
	if q.value.WonBy(lamb.Wolves) && q.value.Exact && q.value.Plies <= soonPlies {
		return c.explainEnd(ctx, q, ShutsIn)
	}
	if !q.value.WonBy(lamb.Lamb) {
		return Reason{}
	}
	if step, found := reachOf(&q.after).safeStep(q.after.Lamb()); found {
		if isLambThrough(&q.before) {
			return Reason{Kind: TooLate, Square: q.after.Lamb()}
		}
		return along(LetsPast, []board.Cell{step})
	}
	if way := raceWay(&q.after); way != nil {
		return along(LosesRace, way)
	}
	if !q.value.Exact {
		return Reason{}
	}
	e, found := c.escapeFrom(ctx, q.after)
	switch {
	case !found:
		return Reason{}
	case e.path == nil:
		return Reason{Kind: RunsOutOfMoves, Square: q.move.To}
	case q.move.To.Y == q.after.Lamb().Y:
		return along(FallsBehind, e.path)
	case e.isForced:
		return Reason{Kind: LineBreaks, Square: e.forcedGap, Path: e.path}
	case e.path[len(e.path)-1] == q.after.Lamb():
		return Reason{Kind: LetsOut, Square: e.path[0], Path: e.path}
	case q.after.HasWolf(e.path[len(e.path)-1]):
		return along(CannotHold, e.path)
	}
	return along(LeavesOpen, e.path)
}

func describeWolvesMove(q *question) Reason {
	from, to, at := q.move.From, q.move.To, q.before.Lamb()
	wayBefore, way := shortestWay(&q.before), shortestWay(&q.after)
	isBeside, isRearmost := stepsBetween(to, at) == 1, from.Y == rearRow(&q.before)
	switch {
	case wayBefore != nil && way == nil:
		return Reason{Kind: ClosesGap, Square: to}
	case wayBefore == nil && way != nil && !q.value.WonBy(lamb.Wolves):
		return Reason{Kind: OpensGap, Square: from}
	case isBeside && to.Y > at.Y && !canStepUp(&q.after):
		return Reason{Kind: DrivesBack, Square: to}
	case isBeside:
		return Reason{Kind: TakesSquare, Square: to}
	case wayBefore == nil && way != nil:
		return Reason{Kind: OpensSafely, Square: from}
	case way == nil && from.Y <= at.Y:
		return Reason{Kind: SpareMove, Square: to}
	case way == nil && isRearmost:
		return Reason{Kind: AdvancesLine, Square: to}
	case way == nil:
		return Reason{Kind: KeepsClosed, Square: to}
	case len(way) > len(wayBefore):
		return Reason{Kind: BlocksWay, Square: to}
	}
	return describeOpenLine(q, way)
}

// describeOpenLine is for a move that leaves the lamb a way to the top, and does not lengthen it.
func describeOpenLine(q *question, way []board.Cell) Reason {
	from, to, at := q.move.From, q.move.To, q.before.Lamb()
	if square, found := closingSquare(q.after, to, way); found {
		return Reason{Kind: PreparesToClose, Square: square}
	}
	for _, square := range way {
		if square.Y < to.Y && stepsBetween(square, to) == 1 {
			return Reason{Kind: Guards, Square: square}
		}
	}
	left, right := to.Add(board.Cell{X: -2}), to.Add(board.Cell{X: 2})
	switch {
	case from.Y <= at.Y:
		return Reason{Kind: SpareMove, Square: to}
	case q.after.HasWolf(left):
		return Reason{Kind: LinesUp, Square: left}
	case q.after.HasWolf(right):
		return Reason{Kind: LinesUp, Square: right}
	case ints.Abs(to.X-at.X) < ints.Abs(from.X-at.X):
		return Reason{Kind: NearsLamb, Square: to}
	case from.Y == rearRow(&q.before):
		return Reason{Kind: BringsUpRear, Square: to}
	}
	return Reason{Kind: MovesDown, Square: to}
}

// closingSquare finds a step of one wolf that would close the line. It can only be onto the lamb's way.
func closingSquare(p lamb.Position, wolf board.Cell, way []board.Cell) (board.Cell, bool) {
	for _, square := range way {
		if square.Y > wolf.Y || stepsBetween(square, wolf) != 1 {
			continue
		}
		closed := p
		closed.Apply(lamb.Move{From: p.Lamb(), To: p.Lamb()}) // The lamb passes, to give the wolves the move.
		closed.Apply(lamb.Move{From: wolf, To: square})
		if shortestWay(&closed) == nil {
			return square, true
		}
	}
	return board.Cell{}, false
}
