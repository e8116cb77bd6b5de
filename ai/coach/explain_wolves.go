package coach

import (
	"context"

	"bergerie/board"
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
	for _, square := range way {
		if square.Y < to.Y && stepsBetween(square, to) == 1 {
			return Reason{Kind: Guards, Square: square}
		}
	}
	switch {
	case from.Y <= at.Y:
		return Reason{Kind: SpareMove, Square: to}
	case isRearmost:
		return Reason{Kind: BringsUpRear, Square: to}
	}
	return Reason{Kind: MovesDown, Square: to}
}
