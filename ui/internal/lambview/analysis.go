package lambview

import (
	"strconv"

	"github.com/gdamore/tcell/v2"

	"bergerie/ai/coach"
	"bergerie/board"
	"bergerie/ui/internal/duelview"
	"bergerie/ui/internal/task"
	"bergerie/ui/internal/text"
	"bergerie/ui/internal/widget"
)

// analysis is what the coach says of each move in the current position.
type analysis struct {
	notes []coach.Note
	job   *task.Job
	panel *widget.Panel
}

func (v *view) toggleAnalysis() {
	v.Flow.SetAnalysis(!v.Flow.IsAnalysing())
	if v.Flow.IsAnalysing() {
		v.Shell.Say("+ wins and - loses, in so many plies; ~ is an estimate, and ~0 the best.")
	}
}

func (v *view) showsAnalysis() bool {
	return v.Flow.IsAnalysing() && !v.Flow.Record().Outcome.Over
}

// refreshAnalysis drops what was said of an earlier position.
func (v *view) refreshAnalysis() {
	a, position := &v.analysis, v.position
	a.job.Cancel()
	a.notes = nil
	if v.showsAnalysis() {
		a.job = v.Shell.Runner.Start(func(job *task.Job) func() {
			notes := v.coach.Notes(job.Context(), position)
			return func() { a.notes = notes }
		})
	}
}

// notesByTarget returns the notes of the selected piece or, with none selected, the best for each square.
func (v *view) notesByTarget() map[board.Cell]coach.Note {
	notes := map[board.Cell]coach.Note{}
	for _, note := range v.analysis.notes {
		target := note.Move.To
		if _, taken := notes[target]; !taken && (!v.selection.HasSelected || v.selection.IsSelected(note.Move.From)) {
			notes[target] = note
		}
	}
	return notes
}

// noteMark writes a note in at most width columns: +13, -44, a bare sign for a
// result with no distance, or ~ and a grade for an estimate.
func noteMark(note coach.Note, width int) string {
	sign := "+"
	switch {
	case note.Loses:
		sign = "-"
	case !note.Wins:
		return "~" + strconv.Itoa(-note.Behind)
	}
	if mark := sign + strconv.Itoa(note.Plies); note.Plies > 0 && len(mark) <= width {
		return mark
	}
	return sign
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

// Panels puts the analysis above the moves played, which give way if there is no room for both.
func (v *view) Panels() []*widget.Panel {
	panels := v.View.Panels()
	if !v.showsAnalysis() {
		return panels
	}
	v.analysis.panel.Title = v.Shell.T("Analysis")
	if v.Flow.Record().Assisted {
		v.analysis.panel.Title = v.Shell.T("%s (assisted)", v.analysis.panel.Title)
	}
	return append([]*widget.Panel{panels[0], v.analysis.panel}, panels[1:]...)
}

func (v *view) newAnalysisPanel() *widget.Panel {
	const markWidth = 4
	return widget.NewPanel(&v.Shell.Look, widget.NewText(&v.Shell.Look, func(w *widget.Writer) {
		if v.analysis.job.Active() {
			w.Line(w.T("Working…"), w.Theme.Faint)
		}
		if notes := v.analysis.notes; len(notes) > 0 && notes[0].ShortOfMemory {
			w.Line(w.T(duelview.ShortOfMemory), w.Theme.Warning)
		}
		for _, note := range v.analysis.notes {
			move := note.Move.String() + " "
			if len(move)+markWidth > w.Room() {
				w.Tab(0)
			}
			w.Print(move, widget.Plain)
			w.Print(text.Pad(noteMark(note, markWidth), markWidth), noteStyle(note, w.Theme.Good, w.Theme.Warning, w.Theme.Faint))
			if w.Room() > 2 {
				w.Print("  ", widget.Plain)
			}
		}
	}))
}
