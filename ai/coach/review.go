package coach

import (
	"context"

	"bergerie/ai"
	"bergerie/ai/solve"
	"bergerie/board"
	"bergerie/board/lamb"
	"bergerie/board/yield"
)

// Verdict is what the coach says of a move that was played.
type Verdict struct {
	Move lamb.Move
	// Before and After are the values of the positions on either side of the move.
	Before, After solve.Value
	// Mistake tells that the move turned a known win into a known loss.
	Mistake bool
	// LeavesProof tells that there was a known win, and that nothing is known after the move.
	LeavesProof bool
	Why         Reason

	// Best is the right move, for a Mistake or LeavesProof: the method's, where it has one.
	// Line starts with it, and goes on against best resistance to the end of the game,
	// or for some moves if the win has no distance.
	Best    lamb.Move
	WhyBest Reason
	Line    []lamb.Move
	// Punishment follows a Mistake, until the lamb is past every wolf or the game ends. It is bounded like Line.
	Punishment []lamb.Move
	// Reply is the other side's best move: its quickest win or its longest resistance. Only Judge gives it, if the game goes on.
	Reply lamb.Move
}

// Judge gives the verdict on a move. If the move is not legal, the verdict holds nothing else.
func (c *Coach) Judge(ctx context.Context, p lamb.Position, move lamb.Move) Verdict {
	if p.Outcome().Over || p.Check(move) != nil {
		return Verdict{Move: move}
	}
	q := newQuestion(&p, c.analyse(ctx, p), move)
	replies := c.analyse(ctx, q.after)
	q.learn(replies.Value)
	verdict := c.judge(ctx, q)
	if len(replies.Moves) > 0 {
		verdict.Reply = bestMove(&q.after, replies)
	}
	return verdict
}

func (c *Coach) judge(ctx context.Context, q *question) Verdict {
	p, analysis, side := &q.before, q.analysis, q.before.Turn()
	v := Verdict{Move: q.move, Before: analysis.Value, After: q.value, Why: c.explainQuestion(ctx, q)}
	if !v.Before.WonBy(side) || v.After.WonBy(side) {
		return v
	}
	v.Mistake, v.LeavesProof = v.After.Known, !v.After.Known
	v.Best = bestMove(p, analysis)
	v.Line = c.methodLine(ctx, *p)
	if v.Line == nil {
		v.Line = append([]lamb.Move{v.Best}, c.bestLine(ctx, newQuestion(p, analysis, v.Best).after, toTheEnd)...)
	}
	v.Best = v.Line[0]
	v.WhyBest = c.explain(ctx, p, analysis, v.Best)
	if v.Mistake {
		v.Punishment = c.bestLine(ctx, q.after, isPastEveryWolf)
	}
	return v
}

// Review is the coach's account of a game.
type Review struct {
	// Moves has a verdict for each ply.
	Moves []Verdict
	// Complete tells whether the winner is known before and after every move.
	Complete bool
	// ShortOfMemory tells that more would be known with more memory.
	ShortOfMemory bool
}

// Review goes through a game of wolf and lamb, finished or not. It returns an empty review if ctx
// ends first, or if a move is not legal. progress may be nil.
func (c *Coach) Review(ctx context.Context, game board.Game, moves []string, progress func(ai.Progress)) Review {
	state, ok := game.Start().(*lamb.State)
	if !ok {
		return Review{}
	}
	review, p := Review{Complete: true}, state.Position()
	analysis := c.analyse(ctx, p)
	for ply, text := range moves {
		move, err := lamb.ParseMove(text)
		if err != nil || p.Outcome().Over || p.Check(move) != nil {
			return Review{}
		}
		if progress != nil && ply%(1+len(moves)/50) == 0 {
			progress(ai.Progress{Done: ply, Total: len(moves)})
		}
		q := newQuestion(&p, analysis, move)
		analysis = c.analyse(ctx, q.after)
		q.learn(analysis.Value)
		verdict := c.judge(ctx, q)
		if yield.Err(ctx) != nil {
			return Review{}
		}
		review.Moves = append(review.Moves, verdict)
		review.Complete = review.Complete && verdict.Before.Known && verdict.After.Known
		review.ShortOfMemory = review.ShortOfMemory || q.analysis.ShortOfMemory
		p.Apply(move)
	}
	return review
}
