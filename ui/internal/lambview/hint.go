package lambview

import (
	"context"

	"bergerie/ai/coach"
	"bergerie/ai/method"
	"bergerie/board/lamb"
	"bergerie/ui/internal/duelview"
	"bergerie/ui/internal/lang"
	"bergerie/ui/internal/widget"
	"bergerie/ui/internal/wording"
)

// advice is a hint, with the idea of the wolves' method if its move is the method's.
type advice struct {
	coach.Hint
	position lamb.Position
	idea     method.Idea
	isMethod bool
}

// teacher is a mode that may be after one move in particular.
type teacher interface {
	taughtMove() (lamb.Move, bool)
}

// newAdviser prefers a lesson's move, and then the method's, to the solver's: a person can learn those.
func (v *view) newAdviser() duelview.Adviser {
	position, catalogue := v.position, &v.Shell.Catalogue
	var taught lamb.Move
	isTaught := false
	if t, ok := v.mode().(teacher); ok {
		taught, isTaught = t.taughtMove()
	}
	return func(ctx context.Context) (duelview.Hint, error) {
		hint, err := v.coach.Hint(ctx, position)
		if err != nil {
			return duelview.Hint{}, err
		}
		a := advice{Hint: hint, position: position}
		usual, isCovered := method.Advise(position)
		switch {
		case isTaught:
			a.Move = taught
		case isCovered && (hint.Plies != 1 || endsGame(position, usual.Move)):
			a.Move = usual.Move
		}
		if a.Move != hint.Move {
			a.Why = v.coach.Judge(ctx, position, a.Move).Why
		}
		a.idea, a.isMethod = usual.Idea, isCovered && usual.Move == a.Move
		explain := func() string { return a.explain(catalogue) }
		return duelview.Hint{From: a.Move.From, To: a.Move.To, Path: a.Why.Path, Explain: explain, WriteMore: a.writeMore}, nil
	}
}

func endsGame(position lamb.Position, move lamb.Move) bool {
	position.Apply(move)
	return position.Outcome().Over
}

func (a advice) isLost() bool { return a.WonBy(a.position.Turn().Other()) }

func (a advice) explain(c *lang.Catalogue) string {
	if a.isLost() {
		return sayLost(c, a.Move, a.Why)
	}
	return sayMove(c, a.Move, a.Why)
}

func (a advice) writeMore(w *widget.Writer) {
	if a.isLost() {
		w.Paragraph(sayMove(&w.Catalogue, a.Move, a.Why), widget.Bold)
	}
	if a.isMethod {
		w.Paragraph(w.T("Method: %s.", wording.IdeaName(w, a.idea)), widget.Bold)
		w.Paragraph(wording.IdeaRule(w, a.idea), widget.Plain)
	}
	w.Paragraph(a.standing(&w.Catalogue), widget.Plain)
	if len(a.Why.Path) > 0 {
		w.Paragraph(w.T("The lamb's way: @1, @2, etc."), w.Theme.Faint)
	}
}

// standing says how far the hint can be trusted.
func (a advice) standing(c *lang.Catalogue) string {
	moves := coach.WinnersMoves(a.Plies)
	switch wins := a.WonBy(a.position.Turn()); {
	case wins && a.Exact && a.WinningMoves == 1:
		return c.T("It is the only move that wins. Your moves to go: %d.", moves)
	case wins && a.Exact:
		return c.T("%d moves win here. Your moves to go, at best: %d.", a.WinningMoves, moves)
	case wins && a.ShortOfMemory:
		return c.T("It is proved to win; memory is too short to tell how soon.")
	case wins:
		return c.T("It is proved to win.")
	case a.isLost() && a.Exact:
		return c.T("Every move loses. Moves that you can last, at best: %d.", moves)
	case a.isLost():
		return c.T("Every move is proved to lose.")
	case a.ShortOfMemory:
		return c.T("It looks best, by search: memory is too short to be sure.")
	}
	return c.T("It looks best, by search; nothing is proved here.")
}

// sayMove returns a move and its reason as a sentence.
func sayMove(c *lang.Catalogue, move lamb.Move, why coach.Reason) string {
	return move.String() + " " + wording.Reason(c, why) + "."
}

// sayLost names the best of moves that all lose.
func sayLost(c *lang.Catalogue, move lamb.Move, why coach.Reason) string {
	if why.Kind == coach.SetsTrap {
		return c.T("Lost against perfect play; %s sets the best trap.", move)
	}
	return c.T("Lost against perfect play; level 5 would try %s.", move)
}
