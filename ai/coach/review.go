package coach

import (
	"context"

	"bergerie/ai"
	"bergerie/ai/solve"
	"bergerie/board"
	"bergerie/board/lamb"
	"bergerie/board/yield"
)

// Review is the last moment at which the loser of a game had a known win.
type Review struct {
	// Found tells whether there was such a moment.
	Found bool
	// Ply is the number of moves played before it.
	Ply           int
	Played, Right solve.MoveValue
	// Complete tells whether every one of the loser's positions had a known value.
	Complete bool
	// ShortOfMemory tells that more would be known of one of them with more memory.
	ShortOfMemory bool
}

// Review goes through a finished game.
func (c *Coach) Review(ctx context.Context, game board.Game, moves []string, loser board.Side, progress func(ai.Progress)) Review {
	review, p := Review{Complete: true}, game.Start().(*lamb.State).Position()
	for ply, text := range moves {
		move, err := lamb.ParseMove(text)
		if err != nil || yield.Err(ctx) != nil {
			return Review{}
		}
		if p.Turn() == loser {
			review.consider(ply, move, &p, c.analyse(ctx, p))
		}
		if ply%(1+len(moves)/50) == 0 {
			progress(ai.Progress{Done: ply, Total: len(moves)})
		}
		p.Apply(move)
	}
	return review
}

func (r *Review) consider(ply int, played lamb.Move, p *lamb.Position, analysis solve.Analysis) {
	r.Complete = r.Complete && analysis.Known
	r.ShortOfMemory = r.ShortOfMemory || analysis.ShortOfMemory
	if !analysis.WonBy(p.Turn()) {
		return
	}
	found := Review{Found: true, Ply: ply, Complete: r.Complete, ShortOfMemory: r.ShortOfMemory}
	for _, move := range analysis.Moves {
		if move.Move == played {
			found.Played = move
		}
		if move.Merit(p.Turn()) > found.Right.Merit(p.Turn()) {
			found.Right = move
		}
	}
	// A winning move is no mistake, even if the game was forfeited after it.
	if !found.Played.WonBy(p.Turn()) {
		*r = found
	}
}
