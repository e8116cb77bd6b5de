package lambview

import (
	"github.com/gdamore/tcell/v2"

	"bergerie/ai"
	"bergerie/ai/coach"
	"bergerie/board"
	"bergerie/save/record"
	"bergerie/ui/internal/flow"
	"bergerie/ui/internal/keys"
	"bergerie/ui/internal/task"
)

// review is what the coach has found in a game. It lasts while that game is in front.
type review struct {
	coach.Review
	record record.Record
	// mistakes holds the number of moves played before each.
	mistakes []int
	// line, if not nil, is the game as it would have gone from the mistake after branch moves.
	line   *record.Record
	branch int
}

func (v *view) askReview() {
	rec := v.Flow.Snapshot()
	v.Shell.Await("Review", func(job *task.Job, progress func(ai.Progress)) func() {
		r := &review{Review: v.coach.Review(job.Context(), rec.Game, rec.Moves, progress), record: rec}
		for ply, verdict := range r.Moves {
			if verdict.Mistake || verdict.LeavesProof {
				r.mistakes = append(r.mistakes, ply)
			}
		}
		return func() {
			v.review = r
			v.Flow.StartReplay(rec, append(r.mistakes, len(rec.Moves))[0])
		}
	})
}

// refreshReview drops the review once another game is in front.
func (v *view) refreshReview() {
	r := v.review
	if r == nil {
		return
	}
	listed := v.Flow.Listed()
	if r.line != nil && !isSameGame(listed, *r.line) {
		r.line = nil
	}
	if r.line == nil && !isSameGame(listed, r.record) {
		v.review = nil
	}
}

func isSameGame(a, b record.Record) bool {
	if a.Game != b.Game || len(a.Moves) != len(b.Moves) {
		return false
	}
	for i := range a.Moves {
		if a.Moves[i] != b.Moves[i] {
			return false
		}
	}
	return true
}

func (v *view) isReviewing() bool { return v.review != nil && v.Flow.Mode() == flow.Replay }

// mistakeAhead returns the verdict on the next move, if that is a mistake.
func (v *view) mistakeAhead() (coach.Verdict, bool) {
	if !v.isReviewing() || v.review.line != nil {
		return coach.Verdict{}, false
	}
	return v.review.mistakeAt(len(v.Flow.Record().Moves))
}

func (r *review) mistakeAt(ply int) (coach.Verdict, bool) {
	if ply < 0 || ply >= len(r.Moves) {
		return coach.Verdict{}, false
	}
	return r.Moves[ply], r.Moves[ply].Mistake || r.Moves[ply].LeavesProof
}

// moveMark returns what follows a move in the list.
func (v *view) moveMark(ply int) (string, tcell.Style) {
	r, style := v.review, v.Shell.Theme.Warning
	if r == nil || r.line != nil && ply >= r.branch {
		return "", style
	}
	switch verdict, isMistake := r.mistakeAt(ply); {
	case verdict.Mistake:
		return "?", style
	case isMistake:
		return "?!", style
	}
	return "", style
}

func (v *view) reviewMarks() marks {
	if verdict, isMistake := v.mistakeAhead(); isMistake {
		return marks{path: verdict.Why.Path, wrong: &verdict.Move, right: &verdict.Best}
	}
	return marks{}
}

// stepToMistake goes to the position before the next mistake, or the previous one, and round.
func (v *view) stepToMistake(direction int) {
	r, ply := v.review, len(v.Flow.Record().Moves)
	if len(r.mistakes) == 0 {
		v.Shell.Say("No mistake was found in this game.")
		return
	}
	if r.line != nil {
		ply = r.branch
	}
	ordered := append([]int(nil), r.mistakes...)
	if direction < 0 {
		for i, mistake := range r.mistakes {
			ordered[len(ordered)-1-i] = mistake
		}
	}
	next := ordered[0]
	for _, mistake := range ordered {
		if (mistake-ply)*direction > 0 {
			next = mistake
			break
		}
	}
	v.Flow.StartReplay(r.record, next)
}

// showLine replays the game with the right move in place of a mistake, and on to the win.
func (v *view) showLine() {
	r := v.review
	verdict, _ := v.mistakeAhead()
	played := v.Flow.Record()
	line := record.Record{ID: played.ID, Game: played.Game, Seats: played.Seats, Moves: append([]string(nil), played.Moves...)}
	for _, move := range verdict.Line {
		line.Moves = append(line.Moves, move.String())
	}
	r.line, r.branch = &line, len(played.Moves)
	v.Flow.StartReplay(line, r.branch+1)
}

func (v *view) reviewKeys() []keys.Binding {
	_, isMistake := v.mistakeAhead()
	label := board.Message("mistakes")
	if v.review != nil && len(v.review.mistakes) == 0 {
		label = ""
	}
	isInLine := v.isReviewing() && v.review.line != nil
	return keys.Grouped(keys.Coach,
		keys.Binding{
			Keys: "Esc", Label: "back to the review", Disabled: keys.Unless(isInLine, keys.Hidden),
			Handler: func() { v.Flow.StartReplay(v.review.record, v.review.branch) },
		},
		keys.Binding{
			Keys: "o i", Label: label, Description: "review: the next, the previous mistake",
			Disabled: keys.Unless(v.isReviewing(), keys.Hidden), IndexHandler: func(index int) { v.stepToMistake(1 - 2*index) },
		},
		keys.Binding{
			Keys: "w", Label: "winning line", Description: "review: step through the win that a mistake let go",
			Disabled: keys.Unless(isMistake, keys.Hidden), Handler: v.showLine,
		},
	)
}
