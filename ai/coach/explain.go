package coach

import (
	"context"

	"bergerie/ai/solve"
	"bergerie/board"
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
	return c.answer(ctx, q)
}

func (c *Coach) answer(ctx context.Context, q *question) Reason {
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
	reason, bestLooks := Reason{Square: q.move.To, Replies: len(replies), Replier: side.Other()}, 0
	for _, reply := range replies {
		if !reply.WonBy(side) {
			continue
		}
		reason.Losing++
		if looks := looksOf(&q.after, reply); reason.Kind == NoReason || looks > bestLooks {
			reason.Kind, reason.Example, bestLooks = SetsTrap, reply.Move, looks
		}
	}
	return reason
}

// along makes a reason that names the last square of a path.
func along(kind ReasonKind, path []board.Cell) Reason {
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
