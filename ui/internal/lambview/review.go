package lambview

import (
	"bergerie/ai"
	"bergerie/board"
	"bergerie/save"
	"bergerie/ui/internal/coach"
	"bergerie/ui/internal/dialog"
	"bergerie/ui/internal/duel"
	"bergerie/ui/internal/lang"
	"bergerie/ui/internal/task"
)

func (v *view) review() {
	record := v.Snapshot()
	loser := record.Outcome.Winner.Other()
	v.Shell.Await("Review", func(job *task.Job, progress func(ai.Progress)) func() {
		review := v.coach.Review(job.Context(), record.Game, record.Moves, loser, progress)
		return func() { v.showReview(record, loser, review) }
	})
}

func (v *view) showReview(record save.Record, loser board.Side, review coach.Review) {
	s := v.Shell
	if !review.Found {
		verdict := [2]lang.Text{"The lamb never had a win to throw away.", "The wolves never had a win to throw away."}[loser]
		if !review.Complete {
			verdict = "This game is beyond the solver: no position is proved to have been a win for the loser."
		}
		s.Open(dialog.Notice("Review", s.T(verdict)))
		return
	}
	fault := [2]lang.Text{"Move %d, %s, threw away the lamb's win.", "Move %d, %s, threw away the wolves' win."}[loser]
	if !review.Played.Known {
		fault = "Move %d, %s, left the line that was proved to win."
	}
	right := s.T("%s was right.", review.Right.Move)
	if review.Right.Plies > 1 {
		right = s.T("%s was right: it wins in %d plies.", review.Right.Move, review.Right.Plies)
	}
	// The position shows beside the question, and stays as a replay if the answer is no.
	duel.Replay(s, record)
	v.Match.Seek(review.Ply)
	question := s.T(fault, review.Ply/2+1, review.Played.Move) + "\n" + right + "\n\n" + s.T("Play on from there?")
	window := dialog.Confirm("Review", question, func() { v.PlayOn(v.Match.Record(), loser) })
	window.Width, window.Aside = 30, true
	s.Open(window)
}
