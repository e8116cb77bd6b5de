package lambview

import (
	"bergerie/ai"
	"bergerie/ai/coach"
	"bergerie/board"
	"bergerie/save"
	"bergerie/ui/internal/task"
)

func (v *view) review() {
	record := v.Flow.Snapshot()
	loser := record.Outcome.Winner.Other()
	v.Shell.Await("Review", func(job *task.Job, progress func(ai.Progress)) func() {
		review := v.coach.Review(job.Context(), record.Game, record.Moves, progress)
		return func() { v.showReview(record, loser, review) }
	})
}

func (v *view) showReview(record save.Record, loser board.Side, review coach.Review) {
	s := v.Shell
	ply := -1
	for i, verdict := range review.Moves {
		if verdict.Before.WonBy(loser) && (verdict.Mistake || verdict.LeavesProof) {
			ply = i
		}
	}
	if ply < 0 {
		verdict := [2]board.Message{"The lamb never had a win to throw away.", "The wolves never had a win to throw away."}[loser]
		if !review.Complete {
			verdict = "This game is beyond the solver: no position is proved to have been a win for the loser."
		}
		if !review.Complete && review.ShortOfMemory {
			verdict = "Memory is too short to solve this game: no position is proved to have been a win for the loser."
		}
		s.Dialogs.Notice("Review", s.T(verdict))
		return
	}
	fault := [2]board.Message{"Move %d, %s, threw away the lamb's win.", "Move %d, %s, threw away the wolves' win."}[loser]
	if review.Moves[ply].LeavesProof {
		fault = "Move %d, %s, left the line that was proved to win."
	}
	right := s.T("%s was right.", review.Moves[ply].Best)
	if review.Moves[ply].Before.Plies > 1 {
		right = s.T("%s was right: it wins in %d plies.", review.Moves[ply].Best, review.Moves[ply].Before.Plies)
	}
	if review.ShortOfMemory {
		right += "\n" + s.T("Memory is short: a later mistake may have been missed.")
	}
	// The position shows beside the question, and stays as a replay if the answer is no.
	v.Flow.StartReplay(record, ply)
	question := s.T(fault, ply/2+1, review.Moves[ply].Move) + "\n" + right + "\n\n" + s.T("Play on from there?")
	window := s.Dialogs.Confirm("Review", question, func() { s.Warn(v.Flow.TakeOver()) })
	window.Width, window.Aside = 30, true
}
