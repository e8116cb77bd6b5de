package duel

import (
	"context"

	"bergerie/board"
	"bergerie/ui/internal/keys"
	"bergerie/ui/internal/lang"
	"bergerie/ui/internal/task"
)

// Hint is a move to suggest, and a sentence that says why.
type Hint struct {
	From, To board.Cell
	Why      lang.Text
	Details  []any
}

// Adviser works out a hint for the position that it was made for, away from the event loop.
type Adviser func(context.Context) (Hint, error)

// HintKey returns the binding that asks for a hint. why is the view's own reason against it, if any.
func (t *Table) HintKey(why lang.Text) keys.Binding {
	return keys.Binding{
		Keys: "h", Label: "hint", Help: "hint: the best move, and why", Do: t.askHint,
		Why: keys.First(keys.Unless(!t.Match.Over(), "The game is over."), why),
	}
}

func (t *Table) askHint() {
	advise := t.face.Adviser()
	t.Hide()
	t.Assist()
	t.hintJob.Cancel()
	t.hintJob = t.Shell.Runner.Start(func(job *task.Job) func() {
		hint, err := advise(job.Context())
		return func() {
			if t.Shell.Warn(err); err != nil {
				return
			}
			if t.hint = &hint; t.Match.HumansTurn() {
				t.Pick(hint.From)
			}
			t.Point(hint.To)
		}
	})
}

// HintStatus returns the hint for the status line, or "" if none was asked for.
func (t *Table) HintStatus() string {
	switch {
	case t.hintJob.Active():
		return t.Shell.T("Working…")
	case t.hint != nil:
		return t.Shell.T(t.hint.Why, t.hint.Details...)
	}
	return ""
}
