package coach

import (
	"context"
	"time"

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

// searchTime bounds the search for a hint where nothing is proved.
const searchTime = 750 * time.Millisecond

// Hint advises the side to move in a game that is not over. It waits for a table or a proof, since a
// guess in their place may lose a won game.
func (c *Coach) Hint(ctx context.Context, p lamb.Position) (Hint, error) {
	analysis := c.analyse(ctx, p)
	move, err := c.advise(ctx, p, analysis)
	if err != nil {
		return Hint{}, err
	}
	return Hint{
		Move:          move,
		Why:           c.explain(ctx, &p, analysis, move),
		Value:         analysis.Value,
		WinningMoves:  len(winningMoves(&p, analysis)),
		ShortOfMemory: analysis.ShortOfMemory,
	}, nil
}

// advise returns level 5's move, unless the coach has proved a win that level 5 would only search for.
func (c *Coach) advise(ctx context.Context, p lamb.Position, analysis solve.Analysis) (lamb.Move, error) {
	winning := winningMoves(&p, analysis)
	if len(winning) == 1 && p.Turn() == lamb.Wolves {
		return winning[0].Move, nil
	}
	choice, err := c.player.Choose(ctx, ai.Request{State: lamb.NewState(p), Limit: searchTime})
	if err != nil {
		return lamb.Move{}, err
	}
	if len(winning) > 0 && choice.Basis != ai.Proof {
		return bestMove(&p, analysis), nil
	}
	return lamb.ParseMove(choice.Move)
}
