package lambview

import (
	"bergerie/ui/internal/flow"
	"bergerie/ui/internal/keys"
	"bergerie/ui/internal/widget"
)

func (v *view) coachKeys() []keys.Binding {
	review := keys.Binding{
		Keys: "u", Label: "review", IsMinor: true, Description: "review: each mistake, why, and the right move", Handler: v.askReview,
		Disabled: keys.Unless(v.Flow.HasResult(), "A review comes after the game."),
	}
	if v.isReviewing() {
		review.Label, review.Handler = "", func() { v.stepToMistake(1) }
	}
	isIdle := v.Flow.Mode() == flow.Over || v.isPlacing()
	return []keys.Binding{
		{Keys: "L", Label: "lessons", IsMinor: !isIdle, Description: "lessons: learn to win with either side", Handler: v.chooseLesson},
		v.hinter.Key(),
		{Keys: "x", Label: "analysis", Description: "analysis on or off: mark each move as winning or losing", Handler: v.toggleAnalysis},
		{Keys: "W", Description: "warning on or off: offer to take back a move that loses the win", Handler: v.toggleWarning},
		review,
		{Keys: "z", Label: "puzzles", IsMinor: !isIdle, Description: "puzzles; in a puzzle, the next one", Handler: v.askPuzzle},
	}
}

// Panels puts the coach's before the moves played, which give way if there is no room for all.
func (v *view) Panels() []*widget.Panel {
	panels := v.View.Panels()
	switch mode := v.Flow.Mode(); {
	case mode == flow.Lesson:
		panels = []*widget.Panel{v.exercisePanel()}
	case mode == flow.Puzzle:
		panels[0] = v.exercisePanel()
	case v.isReviewing():
		panels = []*widget.Panel{v.reviewPanel(), panels[1]}
	}
	if v.showsAnalysis() {
		panels = append([]*widget.Panel{panels[0], v.analysisPanel()}, panels[1:]...)
	}
	return panels
}

// Announcement adds to a hint what the status line has no room for. An exercise needs that room for its task.
func (v *view) Announcement() (title string, write func(*widget.Writer)) {
	if hint := v.hinter.Hint(); hint != nil && !v.Flow.Mode().IsExercise() {
		return v.Shell.T("%s: %v", v.Shell.T("Hint"), v.Notation(hint.From, hint.To)), hint.WriteMore
	}
	return v.View.Announcement()
}

// Interrupt ends the showing of a punishment, as well as autoplay.
func (v *view) Interrupt() bool {
	if v.punishment == nil {
		return v.View.Interrupt()
	}
	v.Flow.Reject()
	return true
}

// marks returns what the coach has to draw on the board.
func (v *view) marks() marks {
	hint := v.hinter.Hint()
	switch {
	case v.punishment != nil:
		return marks{path: v.punishment.pathLeft()}
	case v.warning != nil:
		return marks{path: v.warning.Why.Path}
	case hint != nil:
		return marks{path: hint.Path}
	case v.isReviewing():
		return v.reviewMarks()
	}
	note, _ := v.pointedNote()
	return marks{path: note.Why.Path}
}
