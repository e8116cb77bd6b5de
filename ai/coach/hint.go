package coach

import (
	"context"

	"bergerie/ai"
	"bergerie/ai/solve"
	"bergerie/board/lamb"
)

// Hint is the best move, and what is known of it.
type Hint struct {
	Move lamb.Move
	Why  Reason
	// Value is that of the position. If it is not known, the move comes from a search.
	solve.Value
	// WinningMoves counts the moves that are known to win.
	WinningMoves int
	// ShortOfMemory tells that more would be known with more memory.
	ShortOfMemory bool
}

// Hint advises the side to move in a game that is not over.
func (c *Coach) Hint(ctx context.Context, p lamb.Position) (Hint, error) {
	waiting, stop := context.WithTimeout(ctx, hintTime)
	defer stop()
	analysis := c.analyse(waiting, p)
	move, err := c.advise(ctx, p)
	if err != nil {
		return Hint{}, err
	}
	explaining, stopExplaining := context.WithTimeout(ctx, hintTime)
	defer stopExplaining()
	why := c.explain(explaining, &p, analysis, move)
	return Hint{Move: move, Why: why, Value: analysis.Value, WinningMoves: len(winningMoves(&p, analysis)), ShortOfMemory: analysis.ShortOfMemory}, nil
}

func (c *Coach) advise(ctx context.Context, p lamb.Position) (lamb.Move, error) {
	choice, err := c.playerFor(&p).Choose(ctx, ai.Request{State: lamb.NewState(p), Limit: hintTime / 2})
	if err != nil {
		return lamb.Move{}, err
	}
	return lamb.ParseMove(choice.Move)
}
