package coach

import (
	"context"

	"bergerie/ai/solve"
	"bergerie/board"
	"bergerie/board/ints"
	"bergerie/board/lamb"
)

// soonPlies is the distance after a move up to which the end of a game is its best explanation.
const soonPlies = 5

// question is a move to explain, with what is known of it.
type question struct {
	before, after lamb.Position
	move          lamb.Move
	analysis      solve.Analysis // of before
	value         solve.Value    // of after
}

func newQuestion(p *lamb.Position, analysis solve.Analysis, move lamb.Move) *question {
	q := &question{before: *p, after: *p, move: move, analysis: analysis}
	q.after.Apply(move)
	for _, known := range analysis.Moves {
		if known.Move == move {
			q.value = known.Value
		}
	}
	if q.value.Exact {
		q.value.Plies-- // A move's value counts the move itself.
	}
	return q
}

// learn takes in an analysis of the position after the move. That looks further than the value of
// a move does, and so may find a way back into a proof.
func (q *question) learn(value solve.Value) {
	if !q.value.Known || value.Exact {
		q.value = value
	}
}

// explain gives the reason for a legal move: how it wins or loses if that is known, and otherwise how it
// changes the board. It follows a line only where values are exact, since those are quick to look up.
func (c *Coach) explain(ctx context.Context, p *lamb.Position, analysis solve.Analysis, move lamb.Move) Reason {
	q := newQuestion(p, analysis, move)
	if !q.value.Known && p.Turn() == lamb.Lamb && analysis.WonBy(lamb.Lamb) {
		q.learn(c.analyse(ctx, q.after).Value) // The move may win another way, and then it misses nothing.
	}
	return c.explainQuestion(ctx, q)
}

// explainQuestion is explain for a move of which all that can be known has been gathered.
func (c *Coach) explainQuestion(ctx context.Context, q *question) Reason {
	if outcome := q.after.Outcome(); outcome.Over {
		kinds := map[board.Message]ReasonKind{lamb.LambTrapped: TrapsLamb, lamb.LambEscaped: ReachesTop, lamb.WolvesStuck: BlocksWolves}
		return Reason{Kind: kinds[outcome.Why], Square: q.after.Lamb()}
	}
	if reason := c.explainTrap(ctx, q); reason.Kind != NoReason {
		return reason
	}
	explainResult, describe := c.explainWolvesResult, describeWolvesMove
	if q.before.Turn() == lamb.Lamb {
		explainResult, describe = c.explainLambResult, describeLambMove
	}
	if reason := explainResult(ctx, q); reason.Kind != NoReason {
		return reason
	}
	return describe(q)
}

// explainTrap counts the replies that would turn a lost position. Its example is the most natural of them.
func (c *Coach) explainTrap(ctx context.Context, q *question) Reason {
	side := q.before.Turn()
	if !q.analysis.WonBy(side.Other()) || !q.value.Exact || side == lamb.Wolves && isLambThrough(&q.after) {
		return Reason{}
	}
	replies := c.analyse(ctx, q.after).Moves
	reason, bestScore := Reason{Square: q.move.To, Replies: len(replies), Replier: side.Other()}, 0
	for _, reply := range replies {
		if !reply.WonBy(side) {
			continue
		}
		reason.Losing++
		if score := naturalness(&q.after, reply); reason.Kind == NoReason || score > bestScore {
			reason.Kind, reason.Example, bestScore = SetsTrap, reply.Move, score
		}
	}
	return reason
}

// reasonWithPath makes a reason that names the last square of a path.
func reasonWithPath(kind ReasonKind, path []board.Cell) Reason {
	return Reason{Kind: kind, Square: path[len(path)-1], Path: path}
}

// explainEnd names the square on which the lamb is trapped, in an exact win of the wolves.
func (c *Coach) explainEnd(ctx context.Context, q *question, kind ReasonKind) Reason {
	square, found := c.trappedOn(ctx, q.after)
	if !found {
		return Reason{}
	}
	return Reason{Kind: kind, Square: square}
}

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
			return reasonWithPath(StaysThrough, first)
		}
		return reasonWithPath(RunsThrough, first)
	}
	if way := raceWay(&q.after); way != nil {
		return reasonWithPath(WinsRace, append(first, way...))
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
	return reasonWithPath(BreaksThrough, append(first, e.path...))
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
		return reasonWithPath(LetsPast, []board.Cell{step})
	}
	if way := raceWay(&q.after); way != nil {
		return reasonWithPath(LosesRace, way)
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
		return reasonWithPath(FallsBehind, e.path)
	case e.isForced:
		return Reason{Kind: LineBreaks, Square: e.forcedGap, Path: e.path}
	case e.path[len(e.path)-1] == q.after.Lamb():
		return Reason{Kind: LetsOut, Square: e.path[0], Path: e.path}
	case q.after.HasWolf(e.path[len(e.path)-1]):
		return reasonWithPath(CannotHold, e.path)
	}
	return reasonWithPath(LeavesOpen, e.path)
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
