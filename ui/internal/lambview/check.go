package lambview

import (
	"bergerie/ai/coach"
	"bergerie/ui/internal/keys"
	"bergerie/ui/internal/task"
)

// checkHeldMove has the coach judge a move that the controller holds.
func (v *view) checkHeldMove() {
	v.check.Cancel()
	if !v.Flow.IsHeld() {
		return
	}
	move, _ := v.earlierMove(1)
	before, isExercise := v.position, v.Flow.Mode().IsExercise()
	before.Revert(move)
	v.check = v.Shell.Runner.Start(func(job *task.Job) func() {
		verdict := v.coach.Judge(job.Context(), before, move)
		if isExercise {
			return func() { v.judgeExercise(before, verdict) }
		}
		return func() { v.warnOf(verdict) }
	})
}

// isChecking reports whether a move of a real game waits for the warning's verdict, which may take a proof.
func (v *view) isChecking() bool { return v.check.Active() && v.Flow.Mode().IsRealGame() }

func (v *view) skipCheckKey() keys.Binding {
	return keys.Binding{Keys: "Space", Disabled: keys.Unless(v.isChecking(), keys.Hidden), Handler: v.Flow.Accept}
}

func (v *view) warnOf(verdict coach.Verdict) {
	s := v.Shell
	if !verdict.Mistake && !verdict.LeavesProof {
		v.Flow.Accept()
		return
	}
	v.Flow.Assist()
	v.warning = &verdict
	cost := s.T("That throws the win away.")
	if !verdict.Mistake {
		cost = s.T("That leaves the line that is proved to win.")
	}
	question := sayMove(&s.Catalogue, verdict.Move, verdict.Why) + "\n" + cost + "\n\n" + s.T("Take it back?")
	window := s.Dialogs.Confirm("Warning", question, v.Flow.Reject)
	window.Width, window.Aside = 30, true
	window.OnNo = v.Flow.Accept
}

func (v *view) recallWarning() {
	on, err := v.Shell.Store.WarnsOfMistakes()
	v.Shell.Warn(err)
	v.Flow.SetChecking(on)
}

func (v *view) toggleWarning() {
	s, on := v.Shell, !v.Flow.IsChecking()
	v.Flow.SetChecking(on)
	s.Runner.Write(func() error { return s.Store.RememberWarnsOfMistakes(on) }, s.Warn)
	if on {
		s.Say("You will be warned of a move that throws the win away.")
	} else {
		s.Say("Warnings are off.")
	}
}
