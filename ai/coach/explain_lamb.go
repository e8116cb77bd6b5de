package coach

import (
	"context"

	"bergerie/board"
	"bergerie/board/lamb"
)

func (c *Coach) explainLambResult(ctx context.Context, q *question) Reason {
	isExactLoss := q.value.WonBy(lamb.Wolves) && q.value.Exact
	switch {
	case q.value.WonBy(lamb.Lamb):
		return c.explainLambWin(ctx, q)
	case isExactLoss && q.value.Plies <= soonPlies:
		return c.explainEnd(ctx, q, DeadEnd)
	case !q.analysis.WonBy(lamb.Lamb):
		return Reason{}
	}
	best := c.explain(ctx, &q.before, q.analysis, bestMove(&q.before, q.analysis))
	switch {
	case len(best.Path) > 0:
		return Reason{Kind: MissesGap, Square: best.Square, Path: best.Path}
	case isExactLoss:
		return c.explainEnd(ctx, q, GetsTrapped)
	}
	return Reason{}
}

func (c *Coach) explainLambWin(ctx context.Context, q *question) Reason {
	first := []board.Cell{q.move.To}
	if isLambThrough(&q.after) {
		if isLambThrough(&q.before) {
			return along(StaysThrough, first)
		}
		return along(RunsThrough, first)
	}
	if way := raceWay(&q.after); way != nil {
		return along(WinsRace, append(first, way...))
	}
	if !q.value.Exact {
		return Reason{}
	}
	e, found := c.escapeFrom(ctx, q.after)
	switch {
	case !found || e.path == nil:
		return Reason{}
	case e.isForced:
		return Reason{Kind: ForcesGap, Square: e.forcedGap, Path: append(first, e.path...)}
	}
	return along(BreaksThrough, append(first, e.path...))
}

func describeLambMove(q *question) Reason {
	to := q.move.To
	if way := shortestWay(&q.after); way != nil && len(way) < len(shortestWay(&q.before)) {
		for _, square := range way {
			if q.after.HasWolf(square.Add(board.Cell{X: -2})) || q.after.HasWolf(square.Add(board.Cell{X: 2})) {
				return Reason{Kind: NearsGap, Square: square}
			}
		}
	}
	switch {
	case to.Y < q.move.From.Y && canStepUp(&q.before):
		return Reason{Kind: StepsBack, Square: to}
	case to.Y < q.move.From.Y:
		return Reason{Kind: GivesWay, Square: to}
	}
	for _, wolf := range q.after.Wolves() {
		if wolf.Y > to.Y && stepsBetween(wolf, to) <= 2 {
			return Reason{Kind: ComesUp, Square: to}
		}
	}
	return Reason{Kind: Climbs, Square: to}
}
