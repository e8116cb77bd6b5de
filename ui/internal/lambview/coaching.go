package lambview

import (
	"bergerie/ui/internal/flow"
	"bergerie/ui/internal/keys"
	"bergerie/ui/internal/widget"
)

// coachKeys labels analysis only in a real game, where it spoils no try, and the ways to something else only outside one.
func (v *view) coachKeys() []keys.Binding {
	analysis := keys.Binding{Keys: "x", Description: "analysis on or off: mark each move as winning or losing", Handler: v.toggleAnalysis}
	if mode := v.Flow.Mode(); mode == flow.Playing || mode == flow.Replay {
		analysis.Label = "analysis"
	}
	bindings := []keys.Binding{
		v.hinter.Key(), analysis,
		{Keys: "W", Description: "warning on or off: offer to take back a move that loses the win", Handler: v.warning.toggle},
	}
	for _, m := range v.modes {
		_, isExercise := m.(exerciser)
		for _, open := range m.openKeys() {
			if isExercise && !v.isIdle() {
				open.Label = ""
			}
			bindings = append(bindings, open)
		}
	}
	for i := range bindings {
		bindings[i].Disabled = keys.First(v.Flow.Refusal(flow.Coach), bindings[i].Disabled)
	}
	return bindings
}

// isIdle reports whether no game is under way.
func (v *view) isIdle() bool { return v.Flow.Mode() == flow.Over || v.placing.IsActive() }

// Panels puts the analysis before the moves played, which give way if there is no room for all.
func (v *view) Panels() []*widget.Panel {
	panels := v.View.Panels()
	if v.showsAnalysis() {
		panels = append([]*widget.Panel{panels[0], v.titledAnalysisPanel()}, panels[1:]...)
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

// Interrupt implements shell.Interrupter.
func (v *view) Interrupt() bool { return v.mode().interrupt() || v.View.Interrupt() }

// marks returns what the coach has to draw on the board.
func (v *view) marks() marks {
	hint, ofMode := v.hinter.Hint(), v.mode().marks()
	switch {
	case ofMode.position != nil:
		return ofMode
	case v.warning.shown != nil:
		return marks{path: v.warning.shown.Why.Path}
	case hint != nil:
		return marks{path: hint.Path}
	case ofMode.wrong != nil:
		return ofMode
	}
	note, _ := v.pointedNote()
	return marks{path: note.Why.Path}
}
