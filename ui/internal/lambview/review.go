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
		review := v.coach.Review(job.Context(), record.Game, record.Moves, loser, progress)
		return func() { v.showReview(record, loser, review) }
	})
}

func (v *view) showReview(record save.Record, loser board.Side, review coach.Review) {
	s := v.Shell
	if !review.Found {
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
	if !review.Played.Known {
		fault = "Move %d, %s, left the line that was proved to win."
	}
	right := s.T("%s was right.", review.Right.Move)
	if review.Right.Plies > 1 {
		right = s.T("%s was right: it wins in %d plies.", review.Right.Move, review.Right.Plies)
	}
	if review.ShortOfMemory {
		right += "\n" + s.T("Memory is short: a later mistake may have been missed.")
	}
	// The position shows beside the question, and stays as a replay if the answer is no.
	v.Flow.StartReplay(record, review.Ply)
	question := s.T(fault, review.Ply/2+1, review.Played.Move) + "\n" + right + "\n\n" + s.T("Play on from there?")
	window := s.Dialogs.Confirm("Review", question, func() { s.Warn(v.Flow.TakeOver()) })
	window.Width, window.Aside = 30, true
}
