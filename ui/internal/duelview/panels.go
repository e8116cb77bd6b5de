package duelview

import (
	"time"

	"github.com/gdamore/tcell/v2"

	"bergerie/ai"
	"bergerie/ai/roster"
	"bergerie/board"
	"bergerie/board/ints"
	"bergerie/save/record"
	"bergerie/ui/internal/flow"
	"bergerie/ui/internal/text"
	"bergerie/ui/internal/widget"
	"bergerie/ui/internal/wording"
)

// ShortOfMemory is the line of a panel that says that a table or a proof did not fit.
const ShortOfMemory board.Message = "Short of memory"

// InfoPanel returns the panel that says how the game stands and who plays.
func (v *View) InfoPanel(title board.Message) *widget.Panel {
	v.info.Title = v.Shell.T(title)
	return v.info
}

// MovesPanel returns the list of moves.
func (v *View) MovesPanel() *widget.Panel {
	v.moves.panel.Title = v.Shell.T("Moves")
	if v.Flow.Record().Assisted {
		v.moves.panel.Title = v.Shell.T("%s (assisted)", v.moves.panel.Title)
	}
	return v.moves.panel
}

// writeInfo says how the game stands and who plays.
func (v *View) writeInfo(w *widget.Writer) {
	record, turn, sides := v.Flow.Record(), v.Flow.State().Turn(), v.config.Descriptor.Sides
	switch {
	case v.Flow.Mode() == flow.Over:
		w.Paragraph(v.winner(), widget.Bold) // The announcement says why.
	case record.Outcome.Over:
		w.Paragraph(v.verdict(), widget.Bold)
	default:
		w.Paragraph(w.T(sides[turn].ToMove), widget.Bold)
	}
	const minNameWidth = 12
	margin := ints.Max(text.Width(w.T(sides[0].Title)), text.Width(w.T(sides[1].Title))) + 4
	for side, seat := range record.Seats {
		style := widget.Plain.Bold(board.Side(side) == turn && !record.Outcome.Over)
		legend := v.config.Legend(&w.Theme, board.Side(side))
		w.Print(string(legend.Glyph), legend.Style)
		w.Print(" ", widget.Plain)
		if w.Width >= margin+minNameWidth && !record.Clock.IsOn() {
			w.Print(w.T(sides[side].Title), style)
			w.Tab(margin)
		}
		v.writeSeat(w, seat, board.Side(side) == turn, style)
	}
	if record.Match.Game > 0 && v.Flow.Mode() != flow.Over {
		w.Paragraph(wording.MatchSummary(w, record), w.Theme.Faint)
	}
	v.writeThinking(w)
	if v.config.WriteInfo != nil {
		v.config.WriteInfo(w)
	}
}

// writeSeat ends a side's line with who holds it, and with its time if there is a clock.
func (v *View) writeSeat(w *widget.Writer, seat record.Seat, isToMove bool, style tcell.Style) {
	if !v.Flow.Record().Clock.IsOn() {
		w.Line(v.seatName(seat), style)
		return
	}
	const hurry = 10 * time.Second
	toMove, left := v.Flow.Record().TimeLeft()
	if isToMove {
		left = toMove
	}
	timeStyle := style
	if left < hurry {
		timeStyle = w.Theme.Warning
	}
	// Reverse shows which clock runs, even without colour.
	w.Print(wording.TimeLeft(left), timeStyle.Reverse(isToMove && v.Flow.Mode() == flow.Playing && v.Flow.IsClockRunning()))
	w.Line(" "+v.seatName(seat), style)
}

// timesLine returns both clocks for a screen with no panels, or "".
func (v *View) timesLine() string {
	rec, turn := v.Flow.Record(), v.Flow.State().Turn()
	if !rec.Clock.IsOn() {
		return ""
	}
	var left [2]time.Duration
	left[turn], left[turn.Other()] = rec.TimeLeft()
	sides := v.config.Descriptor.Sides
	return v.Shell.T("%v %s, %v %s.", sides[0].Title, wording.TimeLeft(left[0]), sides[1].Title, wording.TimeLeft(left[1]))
}

// writeThinking shows the progress of long work, or else what the top level's last move rested on.
func (v *View) writeThinking(w *widget.Writer) {
	if progress := v.Flow.Progress(); progress.Done > 0 {
		w.Print(w.T("Proving")+" ", widget.Plain)
		w.Bar(progress.Done, progress.Total)
		return
	}
	move, found := v.topLevelsMove()
	if !found {
		return
	}
	how := map[ai.Basis]board.Message{ai.Proof: "Level %d plays by proof", ai.Search: "Level %d plays by search"}[move.Basis]
	w.Line(w.T(how, roster.Levels), w.Theme.Faint)
	switch {
	case move.ShortOfMemory:
		w.Line(w.T(ShortOfMemory), w.Theme.Warning)
	case move.IsHurried && move.Basis != ai.Proof:
		w.Line(w.T("Hurried: not proved"), w.Theme.Warning)
	}
}

// topLevelsMove returns the latest move of the top level, if that holds a side.
func (v *View) topLevelsMove() (flow.MachineMove, bool) {
	lastMover := v.Flow.State().Turn().Other()
	for _, side := range [2]board.Side{lastMover, lastMover.Other()} {
		move := v.Flow.LastMachineMove(side)
		if move.Basis != ai.Unstated && roster.Level(v.Flow.Record().Seats[side].Machine) == roster.Levels {
			return move, true
		}
	}
	return flow.MachineMove{}, false
}
