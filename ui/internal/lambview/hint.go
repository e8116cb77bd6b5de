package lambview

import (
	"context"

	"bergerie/ai/coach"
	"bergerie/board"
	"bergerie/board/lamb"
	"bergerie/ui/internal/duelview"
	"bergerie/ui/internal/keys"
	"bergerie/ui/internal/lang"
)

func (v *view) coachKeys() []keys.Binding {
	review := keys.Binding{
		Keys: "u", Description: "review: the move that threw the win away", Handler: v.review,
		Disabled: keys.Unless(v.Flow.HasResult(), "A review comes after the game."),
	}
	puzzles := keys.Binding{Keys: "z", Description: "puzzles: find the one move that wins", Handler: v.choosePuzzle}
	if v.Flow.Record().Outcome.Over {
		review.Label = "review"
	}
	if v.Flow.Record().Outcome.Over || v.isPlacing() {
		puzzles.Label = "puzzles"
	}
	analysis := keys.Binding{Keys: "x", Label: "analysis", Description: "analysis on or off: mark each move as winning or losing", Handler: v.toggleAnalysis}
	return []keys.Binding{v.hinter.Key(), analysis, review, puzzles}
}

func (v *view) newAdviser() duelview.Adviser {
	position := v.position
	return func(ctx context.Context) (duelview.Hint, error) {
		hint, err := v.coach.Hint(ctx, position)
		explain := func() string { return explainHint(&v.Shell.Catalogue, hint, position.Turn()) }
		return duelview.Hint{From: hint.Move.From, To: hint.Move.To, Explain: explain}, err
	}
}

func explainHint(c *lang.Catalogue, hint coach.Hint, side board.Side) string {
	move, wins, isLamb := hint.Move, hint.WonBy(side), side == lamb.Lamb
	switch {
	case wins && hint.Exact && hint.Plies == 1:
		return c.T("%s wins on the spot.", move)
	case wins && hint.Exact && hint.WinningMoves == 1:
		return c.T("%s is the only move that wins; it takes %d plies.", move, hint.Plies)
	case wins && hint.Exact:
		return c.T("%s wins in %d plies, and no move wins sooner.", move, hint.Plies)
	case wins && isLamb:
		return c.T("%s wins the race: no wolf can get in the way in time.", move)
	case wins && hint.ShortOfMemory:
		return c.T("%s is proved to win; memory is too short to tell how soon.", move)
	case wins:
		return c.T("%s keeps to a line that is proved to hold.", move)
	case hint.Exact && hint.Plies > 1:
		return c.T("%s sets the most traps; against best play you lose within %d plies.", move, hint.Plies)
	case hint.Known:
		return c.T("Every move loses to best play; %s looks the hardest to answer.", move)
	case hint.ShortOfMemory:
		return c.T("%s looks best, by search: memory is too short to be sure.", move)
	case isLamb && move.To.Y > move.From.Y:
		return c.T("%s looks best, by search: it presses on towards the top.", move)
	case isLamb:
		return c.T("%s looks best, by search: it steps back to wait for a gap.", move)
	}
	return c.T("%s looks best, by search: it leaves the lamb the least way through.", move)
}
