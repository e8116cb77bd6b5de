package lambview

import (
	"bergerie/ai/coach"
	"bergerie/board/lamb"
	"bergerie/ui/internal/keys"
	"bergerie/ui/internal/task"
)

// judgeHeldMove has the coach judge the move that the controller holds, and then calls judged on the event loop.
func (v *view) judgeHeldMove(judged func(before lamb.Position, verdict coach.Verdict)) *task.Job {
	move, _ := v.earlierMove(1)
	before := v.position
	before.Revert(move)
	return v.Shell.Runner.Start(func(job *task.Job) func() {
		verdict := v.coach.Judge(job.Context(), before, move)
		return func() { judged(before, verdict) }
	})
}

// warning offers to take back a move of a real game that throws the win away.
type warning struct {
	v     *view
	check *task.Job
	// shown is nil unless the question is open.
	shown *coach.Verdict
}

func (w *warning) changed() {
	w.shown = nil
	w.check.Cancel()
	if c := w.v.Flow; c.IsHeld() && c.Mode().IsRealGame() {
		w.check = w.v.judgeHeldMove(w.show)
	}
}

func (w *warning) status() string {
	switch {
	case w.shown != nil:
		return w.v.Shell.T("y takes the move back, and n plays on.")
	case w.check.Active():
		return w.v.Shell.T("Checking your move… Space plays on without waiting.")
	}
	return ""
}

func (w *warning) skipKey() keys.Binding {
	return keys.Binding{Keys: "Space", Disabled: keys.Unless(w.check.Active(), keys.Hidden), Handler: w.v.Flow.Accept}
}

func (w *warning) show(_ lamb.Position, verdict coach.Verdict) {
	s, c := w.v.Shell, w.v.Flow
	if !verdict.Mistake && !verdict.LeavesProof {
		c.Accept()
		return
	}
	c.Assist()
	w.shown = &verdict
	cost := s.T("That throws the win away.")
	if !verdict.Mistake {
		cost = s.T("That leaves the line that is proved to win.")
	}
	question := sayMove(&s.Catalogue, verdict.Move, verdict.Why) + "\n" + cost + "\n\n" + s.T("Take it back?")
	window := s.Dialogs.Confirm("Warning", question, c.Reject)
	window.Width, window.Aside = 30, true
	window.OnNo = c.Accept
}

func (w *warning) recall() {
	on, err := w.v.Shell.Store.WarnsOfMistakes()
	w.v.Shell.Warn(err)
	w.v.Flow.SetChecking(on)
}

func (w *warning) toggle() {
	s, on := w.v.Shell, !w.v.Flow.IsChecking()
	w.v.Flow.SetChecking(on)
	s.Runner.Write(func() error { return s.Store.RememberWarnsOfMistakes(on) }, s.Warn)
	if on {
		s.Say("You will be warned of a move that throws the win away.")
	} else {
		s.Say("Warnings are off.")
	}
}
