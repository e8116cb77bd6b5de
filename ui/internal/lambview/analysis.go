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

// markWidth is the room for a mark in the panel.
const markWidth = 4

// analysis is what the coach says of each move in the current position.
type analysis struct {
	notes []coach.Note
	job   *task.Job
}

func (v *view) toggleAnalysis() {
	v.Flow.SetAnalysis(!v.Flow.IsAnalysing())
	if v.Flow.IsAnalysing() {
		v.Shell.Say("+ wins, - loses, in so many moves; ! is the best trap, ~ an estimate.")
	}
}

func (v *view) showsAnalysis() bool {
	return v.Flow.IsAnalysing() && !v.Flow.Record().Outcome.Over && !v.Flow.IsHeld()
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
		if _, taken := notes[target]; (!taken || note.IsBestTrap) && (!v.selection.HasSelected || v.selection.IsSelected(note.Move.From)) {
			notes[target] = note
		}
	}
	return notes
}

// noteMark writes a note in at most width columns: +7 or -22 for the moves that the winner needs, a bare sign for a
// result with no distance, or ~ and a grade for an estimate. The best of losing moves has ! for its sign.
func noteMark(note coach.Note, width int) string {
	sign := "+"
	switch {
	case isBestTrap(note):
		sign = "!"
	case note.Loses:
		sign = "-"
	case !note.Wins:
		return "~" + strconv.Itoa(-note.Behind)
	}
	if mark := sign + strconv.Itoa(coach.WinnersMoves(note.Plies)); note.Plies > 0 && len(mark) <= width {
		return mark
	}
	return sign
}

func noteStyle(note coach.Note, wins, loses, unsure tcell.Style) tcell.Style {
	switch {
	case note.Wins || isBestTrap(note):
		return wins
	case note.Loses:
		return loses
	}
	return unsure
}

// pointedNote returns the note of the move to the cursor's square.
func (v *view) pointedNote() (coach.Note, bool) {
	note, found := v.notesByTarget()[v.selection.Cursor]
	return note, found && v.selection.IsActive()
}

// analysisStatus gives the reason for the mark under the cursor, or else says how to read the marks.
func (v *view) analysisStatus() string {
	s := v.Shell
	if note, found := v.pointedNote(); found {
		return sayMove(&s.Catalogue, note.Move, note.Why)
	}
	if trap, isLost := v.bestTrap(); isLost {
		return sayLost(&s.Catalogue, trap.Move, trap.Why)
	}
	return ""
}

// isBestTrap is false where the best of the losing moves sets no trap.
func isBestTrap(note coach.Note) bool { return note.IsBestTrap && note.Why.Kind == coach.SetsTrap }

func (v *view) bestTrap() (coach.Note, bool) {
	for _, note := range v.analysis.notes {
		if note.IsBestTrap {
			return note, true
		}
	}
	return coach.Note{}, false
}

func (v *view) titledAnalysisPanel() *widget.Panel {
	panel := v.analysisPanel
	panel.Title = v.Shell.T("Analysis")
	if v.Flow.Record().Assisted {
		panel.Title = v.Shell.T("%s (assisted)", panel.Title)
	}
	return panel
}

func (v *view) writeAnalysis(w *widget.Writer) {
	if v.analysis.job.Active() {
		w.Line(w.T("Working…"), w.Theme.Faint)
	}
	if notes := v.analysis.notes; len(notes) > 0 && notes[0].ShortOfMemory {
		w.Line(w.T(duelview.ShortOfMemory), w.Theme.Warning)
	}
	if trap, _ := v.bestTrap(); isBestTrap(trap) {
		w.Paragraph(w.T("Lost; best trap: %s", trap.Move), widget.Bold)
	}
	for _, note := range v.analysis.notes {
		note, move := note, note.Move.String()+" "
		if len(move)+markWidth > w.Room() {
			w.Tab(0)
		}
		w.Link(move, widget.Plain, func() { v.Shell.Say("%s", sayMove(&v.Shell.Catalogue, note.Move, note.Why)) })
		w.Print(text.Pad(noteMark(note, markWidth), markWidth), noteStyle(note, w.Theme.Good, w.Theme.Warning, w.Theme.Faint))
		if w.Room() > 2 {
			w.Print("  ", widget.Plain)
		}
	}
}
