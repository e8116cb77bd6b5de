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
	choice, err := c.player.Choose(ctx, ai.Request{State: lamb.NewState(p), Limit: hintTime / 2})
	if err != nil {
		return Hint{}, err
	}
	move, err := lamb.ParseMove(choice.Move)
	return Hint{Move: move, Value: analysis.Value, WinningMoves: len(winningMoves(&p, analysis)), ShortOfMemory: analysis.ShortOfMemory}, err
}
