package lambview

import (
	"bergerie/ai/coach"
	"bergerie/board"
	"bergerie/board/ints"
	"bergerie/board/lamb"
	"bergerie/ui/internal/widget"
)

func (m *reviewMode) Panels() []*widget.Panel {
	r, panel, ply := m.review, m.panel, len(m.Flow.Record().Moves)
	panel.Title = m.Shell.T("Review")
	for i, mistake := range r.mistakes {
		if mistake == ply && r.line == nil {
			panel.Title = m.Shell.T("Mistake %d of %d", i+1, len(r.mistakes))
		}
	}
	if r.line != nil {
		panel.Title = m.Shell.T("Winning line")
	}
	return []*widget.Panel{panel, m.MovesPanel()}
}

func (m *reviewMode) write(w *widget.Writer) {
	r, ply := m.review, len(m.Flow.Record().Moves)
	if r.line != nil {
		verdict := r.Moves[r.branch]
		w.Paragraph(sayMove(&w.Catalogue, verdict.Best, verdict.WhyBest), w.Theme.Good)
		w.Paragraph(w.T("The arrows step through the win that follows, and Space plays it."), widget.Plain)
		return
	}
	m.writeStrip(w, ply)
	verdict, isMistake := r.mistakeAt(ply)
	switch {
	case isMistake:
		w.Paragraph("? "+sayMove(&w.Catalogue, verdict.Move, verdict.Why), w.Theme.Warning)
		w.Paragraph("★ "+sayMove(&w.Catalogue, verdict.Best, verdict.WhyBest), w.Theme.Good)
	case ply > 0 && ply < len(r.Moves):
		last := r.Moves[ply-1]
		w.Paragraph(sayMove(&w.Catalogue, last.Move, last.Why), widget.Plain)
	default:
		w.Paragraph(r.summary(w), widget.Plain)
	}
}

// summary says what was found, and what could not be.
func (r *review) summary(w *widget.Writer) string {
	found := w.T("Mistakes: %d.", len(r.mistakes))
	if len(r.mistakes) == 0 {
		found = w.T("Nobody threw a win away.")
	}
	switch {
	case r.ShortOfMemory:
		return w.T("Mistakes: %d. Memory is short, so some may have been missed.", len(r.mistakes))
	case !r.Complete:
		return w.T("Mistakes: %d. Part of this game is beyond the solver, so some may have been missed.", len(r.mistakes))
	}
	return found
}

// writeStrip shows along a row who was winning, with a mark under the position shown. A click goes there.
func (m *reviewMode) writeStrip(w *widget.Writer, ply int) {
	r := m.review
	positions := len(r.Moves) + 1
	columns := ints.Min(w.Width, positions)
	for column := 0; column < columns; column++ {
		at := column * positions / columns
		glyph, style := "·", w.Theme.Faint
		if winner, isKnown := winnerAfter(r.Review, at); isKnown {
			glyph, style = string(glyphs[winner]), w.Theme.Key
			if winner == lamb.Lamb {
				style = widget.Bold
			}
			style = style.Reverse(winner == lamb.Wolves)
		}
		w.Link(glyph, style, func() { m.Flow.Seek(at) })
	}
	w.Line("", widget.Plain)
	here := ((ply+1)*columns - 1) / positions
	caption := w.T("who is winning")
	if here > len([]rune(caption)) {
		w.Print(caption, w.Theme.Faint)
		caption = ""
	}
	w.Tab(here)
	w.Print("↑", widget.Bold)
	if len([]rune(caption)) < w.Room() {
		w.Print(" "+caption, w.Theme.Faint)
	}
	w.Line("", widget.Plain)
}

// winnerAfter returns who wins with best play after some moves, if that is known.
func winnerAfter(r coach.Review, ply int) (board.Side, bool) {
	switch {
	case ply > 0:
		return r.Moves[ply-1].After.Winner, r.Moves[ply-1].After.Known
	case len(r.Moves) > 0:
		return r.Moves[0].Before.Winner, r.Moves[0].Before.Known
	}
	return 0, false
}

func (m *reviewMode) Status() string {
	s := m.Shell
	verdict, isMistake := m.mistakeAhead()
	switch {
	case !isMistake:
		return m.replay.Status()
	case s.FullScreen():
		return "? " + sayMove(&s.Catalogue, verdict.Move, verdict.Why) + "\n★ " + sayMove(&s.Catalogue, verdict.Best, verdict.WhyBest)
	}
	whose := [2]board.Message{"The lamb's move %d threw the win away.", "The wolves' move %d threw the win away."}
	if !verdict.Mistake {
		whose = [2]board.Message{"The lamb's move %d left the proved win.", "The wolves' move %d left the proved win."}
	}
	return s.T(whose[verdict.Before.Winner], len(m.Flow.Record().Moves)/2+1) + " " + s.T("w: the winning line. Enter: try again.")
}
