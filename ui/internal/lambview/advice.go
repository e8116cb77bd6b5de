package lambview

import (
	"context"

	"github.com/gdamore/tcell/v2"

	"bergerie/board"
	"bergerie/ui/internal/coach"
	"bergerie/ui/internal/duel"
	"bergerie/ui/internal/keys"
	"bergerie/ui/internal/task"
	"bergerie/ui/internal/widget"
)

// advice is what the coach says of the current position.
type advice struct {
	analysing bool
	notes     []coach.Note
	noteJob   *task.Job
}

func (v *view) coachKeys() []keys.Binding {
	review := keys.Binding{
		Keys: "u", Help: "review: the move that threw the win away", Do: v.review,
		Why: keys.Unless(v.Match.Whole().Outcome.Over, "A review comes after the game."),
	}
	if v.Match.Over() {
		review.Label = "review"
	}
	puzzles := keys.Binding{Keys: "z", Help: "puzzles: find the one move that wins", Do: v.choosePuzzle}
	if v.Match.Over() || v.isPlacing() {
		puzzles.Label = "puzzles"
	}
	return []keys.Binding{
		v.HintKey(keys.Unless(!v.isPlacing(), placeFirst)),
		{Keys: "x", Label: "analysis", Help: "analysis on or off: mark each move as winning or losing", Do: v.toggleAnalysis},
		review,
		puzzles,
	}
}

func (v *view) Adviser() duel.Adviser {
	position := v.position
	return func(ctx context.Context) (duel.Hint, error) {
		hint, err := v.coach.Hint(ctx, position)
		size := position.Size()
		return duel.Hint{From: flip(size, hint.Move.From), To: flip(size, hint.Move.To), Why: hint.Why, Details: hint.Details}, err
	}
}

func (v *view) toggleAnalysis() {
	if v.advice.analysing = !v.advice.analysing; v.advice.analysing {
		v.Shell.Say("+ wins and - loses, in so many plies; ~ is an estimate, and ~0 the best.")
	}
	v.refreshAdvice()
}

// refreshAdvice drops what was said of an earlier position.
func (v *view) refreshAdvice() {
	a, position := &v.advice, v.position
	a.noteJob.Cancel()
	if a.notes = nil; !a.analysing || v.Match.Over() {
		return
	}
	v.Assist()
	a.noteJob = v.Shell.Runner.Start(func(job *task.Job) func() {
		notes := v.coach.Notes(job.Context(), position)
		return func() { a.notes = notes }
	})
}

// notesByTarget returns the notes of the selected piece or, with none selected, the best for each square.
func (v *view) notesByTarget(marks duel.Marks) map[board.Cell]coach.Note {
	notes := map[board.Cell]coach.Note{}
	for _, note := range v.advice.notes {
		target := v.flip(note.Move.To)
		if _, taken := notes[target]; !taken && (!marks.Holding || v.flip(note.Move.From) == marks.Held) {
			notes[target] = note
		}
	}
	return notes
}

func noteStyle(note coach.Note, wins, loses, unsure tcell.Style) tcell.Style {
	switch {
	case note.Wins:
		return wins
	case note.Loses:
		return loses
	}
	return unsure
}

// Info lists the analysis of every move above the moves played, if there is room for both.
func (v *view) Info(c widget.Canvas) {
	if c = c.Below(v.DrawPlayers(c)); !v.advice.analysing || v.Match.Over() {
		v.DrawMoves(c)
		return
	}
	const markWidth, leastMoveRows = 4, 3
	c.Rule(0, c.T("Analysis"))
	if v.advice.noteJob.Active() {
		c.Print(0, 1, c.T("Working…"), c.Theme.Faint)
	}
	x, y := 0, 1
	for _, note := range v.advice.notes {
		move := note.Move.String()
		if x > 0 && x+len(move)+1+markWidth > c.Width {
			x, y = 0, y+1
		}
		c.Print(c.Print(x, y, move, c.Theme.Text)+1, y, note.Mark(markWidth), noteStyle(note, c.Theme.Good, c.Theme.Warning, c.Theme.Faint))
		x += len(move) + markWidth + 3
	}
	if c = c.Below(y + 1); c.Height >= leastMoveRows {
		v.DrawMoves(c)
	}
}
