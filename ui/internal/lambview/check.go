package lambview

import (
	"context"
	"time"

	"bergerie/ai/coach"
	"bergerie/ui/internal/task"
)

// warningTime bounds the wait for a table or a proof, during which the machine does not answer.
const warningTime = 1500 * time.Millisecond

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
		if isExercise {
			verdict := v.coach.Judge(job.Context(), before, move)
			return func() { v.judgeExercise(before, verdict) }
		}
		ctx, cancel := context.WithTimeout(job.Context(), warningTime)
		defer cancel()
		verdict := v.coach.Judge(ctx, before, move)
		return func() { v.warnOf(verdict) }
	})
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
