package lambview

import (
	"github.com/gdamore/tcell/v2"

	"bergerie/ai"
	"bergerie/ai/coach"
	"bergerie/board"
	"bergerie/save/record"
	"bergerie/ui/internal/duelview"
	"bergerie/ui/internal/flow"
	"bergerie/ui/internal/keys"
	"bergerie/ui/internal/task"
	"bergerie/ui/internal/widget"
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

// reviewMode is a replay with the coach's account of each move.
type reviewMode struct {
	baseMode
	replay duelview.Replay
	panel  *widget.Panel
	// review is nil unless the game in front has been reviewed.
	review *review
}

func init() {
	registerMode(func(v *view) mode {
		const panelHeight = 11
		m := &reviewMode{baseMode: newBaseMode(v), replay: duelview.Replay{View: v.View}}
		m.panel = v.newPanel(m.write)
		m.panel.DisplacesKeys, m.panel.MinHeight = true, panelHeight
		return m
	})
}

func (m *reviewMode) openKeys() []keys.Binding {
	binding := keys.Binding{
		Keys: "u", Label: "review", IsMinor: true, Description: "review: each mistake, why, and the right move", Handler: m.open,
		Disabled: keys.Unless(m.Flow.HasResult(), "A review comes after the game."),
	}
	if m.IsActive() {
		binding.Label, binding.Handler = "", func() { m.stepToMistake(1) }
	}
	return []keys.Binding{binding}
}

func (m *reviewMode) open() {
	rec := m.Flow.Snapshot()
	m.Shell.Await("Review", func(job *task.Job, progress func(ai.Progress)) func() {
		r := &review{Review: m.v.coach.Review(job.Context(), rec.Game, rec.Moves, progress), record: rec}
		for ply, verdict := range r.Moves {
			if verdict.Mistake || verdict.LeavesProof {
				r.mistakes = append(r.mistakes, ply)
			}
		}
		return func() {
			m.review = r
			m.Flow.StartReplay(rec, append(r.mistakes, len(rec.Moves))[0])
		}
	})
}

// Changed drops the review once another game is in front.
func (m *reviewMode) Changed() {
	r := m.review
	if r == nil {
		return
	}
	listed := m.Flow.Listed()
	if r.line != nil && !isSameGame(listed, *r.line) {
		r.line = nil
	}
	if r.line == nil && !isSameGame(listed, r.record) {
		m.review = nil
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

func (m *reviewMode) IsActive() bool { return m.review != nil && m.Flow.Mode() == flow.Replay }

// mistakeAhead returns the verdict on the next move, if that is a mistake.
func (m *reviewMode) mistakeAhead() (coach.Verdict, bool) {
	if !m.IsActive() || m.review.line != nil {
		return coach.Verdict{}, false
	}
	return m.review.mistakeAt(len(m.Flow.Record().Moves))
}

func (r *review) mistakeAt(ply int) (coach.Verdict, bool) {
	if ply < 0 || ply >= len(r.Moves) {
		return coach.Verdict{}, false
	}
	return r.Moves[ply], r.Moves[ply].Mistake || r.Moves[ply].LeavesProof
}

// moveMark returns what follows a move in the list.
func (m *reviewMode) moveMark(ply int) (string, tcell.Style) {
	r, style := m.review, m.Shell.Theme.Warning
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

func (m *reviewMode) marks() marks {
	if verdict, isMistake := m.mistakeAhead(); isMistake {
		return marks{path: verdict.Why.Path, wrong: &verdict.Move, right: &verdict.Best}
	}
	return marks{}
}

// stepToMistake goes to the position before the next mistake, or the previous one, and round.
func (m *reviewMode) stepToMistake(direction int) {
	r, ply := m.review, len(m.Flow.Record().Moves)
	if len(r.mistakes) == 0 {
		m.Shell.Say("No mistake was found in this game.")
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
	m.Flow.StartReplay(r.record, next)
}

// showLine replays the game with the right move in place of a mistake, and on to the win.
func (m *reviewMode) showLine() {
	r := m.review
	verdict, _ := m.mistakeAhead()
	played := m.Flow.Record()
	line := record.Record{ID: played.ID, Game: played.Game, Seats: played.Seats, Moves: append([]string(nil), played.Moves...)}
	for _, move := range verdict.Line {
		line.Moves = append(line.Moves, move.String())
	}
	r.line, r.branch = &line, len(played.Moves)
	m.Flow.StartReplay(line, r.branch+1)
}

func (m *reviewMode) Keys() []keys.Binding {
	_, isMistake := m.mistakeAhead()
	label := board.Message("mistakes")
	if m.review != nil && len(m.review.mistakes) == 0 {
		label = ""
	}
	isInLine := m.IsActive() && m.review.line != nil
	return keys.Grouped(keys.Coach,
		keys.Binding{
			Keys: "Esc", Label: "back to the review", Disabled: keys.Unless(isInLine, keys.Hidden),
			Handler: func() { m.Flow.StartReplay(m.review.record, m.review.branch) },
		},
		keys.Binding{
			Keys: "o i", Label: label, Description: "review: the next, the previous mistake",
			IndexHandler: func(index int) { m.stepToMistake(1 - 2*index) },
		},
		keys.Binding{
			Keys: "w", Label: "winning line", Description: "review: step through the win that a mistake let go",
			Disabled: keys.Unless(isMistake, keys.Hidden), Handler: m.showLine,
		},
	)
}
