package duelview

import (
	"bergerie/ai"
	"bergerie/ai/roster"
	"bergerie/board"
	"bergerie/board/ints"
	"bergerie/ui/internal/flow"
	"bergerie/ui/internal/text"
	"bergerie/ui/internal/widget"
)

// ShortOfMemory is the line of a panel that says that a table or a proof did not fit.
const ShortOfMemory board.Message = "Short of memory"

// Panels implements shell.View: it returns the info panel and the list of moves, with a comment, a bot's output or live standings.
func (v *View) Panels() []*widget.Panel {
	s := v.Shell
	v.info.Title = s.T("Info")
	if v.tournaments.IsLive() {
		v.info.Title = s.T("Tournament")
	} else if v.Flow.Mode() == flow.Replay {
		v.info.Title = s.T("Replay")
	}
	v.moves.panel.Title = s.T("Moves")
	if v.Flow.Record().Assisted {
		v.moves.panel.Title = s.T("%s (assisted)", v.moves.panel.Title)
	}
	switch {
	case v.tournaments.IsLive():
		return []*widget.Panel{v.info, v.tournaments.LivePanel(), v.moves.panel}
	case len(v.seatedBots()) > 0:
		return []*widget.Panel{v.info, v.printedPanel(), v.moves.panel}
	case v.showsComments():
		v.comments.Title = s.T("Comment") + " ↑↓"
		return []*widget.Panel{v.info, v.moves.panel, v.comments}
	}
	return []*widget.Panel{v.info, v.moves.panel}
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
		if w.Width >= margin+minNameWidth {
			w.Print(w.T(sides[side].Title), style)
			w.Tab(margin)
		}
		w.Line(v.seatName(seat), style)
	}
	v.writeThinking(w)
	if v.config.WriteInfo != nil {
		v.config.WriteInfo(w)
	}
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

// unprovedStatus says so if the top level has just had to guess, for want of time or memory.
func (v *View) unprovedStatus() string {
	switch move, found := v.topLevelsMove(); {
	case !found || move.Basis == ai.Proof || move.Ply != len(v.Flow.Record().Moves):
	case move.IsHurried:
		return v.Shell.T("Level %d was hurried: its move %s is not proved.", roster.Levels, move.Move)
	case move.ShortOfMemory:
		return v.Shell.T("Level %d is short of memory: its move %s is not proved.", roster.Levels, move.Move)
	}
	return ""
}

func (v *View) autoplayStatus() string {
	switch {
	case v.Flow.Progress().Done > 0:
		return v.Shell.T("Working out a proof before playing on for you. Esc stops.")
	case v.Flow.Steps().Unchecked > 0:
		return v.Shell.T("Playing on for you, unchecked: nothing can be proved here. Any key stops.")
	}
	return v.Shell.T("Playing on for you. Any key stops.")
}

// Status implements shell.View.
func (v *View) Status() string {
	s, c := v.Shell, v.Flow
	notch, notches := c.Pace.Notch()
	switch {
	case v.tournaments.IsLive():
		return v.tournaments.LiveStatus()
	case c.Mode() == flow.Replay:
		return s.T("Replay: ply %d of %d, speed %d of %d. Enter plays on from here; Esc leaves.", len(c.Record().Moves), c.Length(), notch, notches)
	case c.Mode() == flow.Seating:
		return s.T("%s is an outside program, and is not started. t says who plays.", board.Excerpt(v.missingPlayer()))
	case v.asksToSave():
		return s.T("Game over. Save it? s: yes. Esc: no. The arrows step back through it.")
	case c.Mode() == flow.Over:
		return s.T("Game over. The arrows step back through it; R is a rematch, n a new game.")
	case c.IsAutoplaying():
		return v.autoplayStatus()
	case c.Queued() != "":
		return s.T("%s will be played after the machine's move, if legal. Esc drops it.", board.Excerpt(c.Queued()))
	case v.unprovedStatus() != "" && c.Progress().Done == 0 && !c.IsPaused():
		return v.unprovedStatus()
	case c.IsHumansTurn():
		return s.T(v.config.Prompt())
	case c.IsPaused():
		return s.T("Paused. Press Space to go on.")
	case c.Progress().Done > 0:
		return s.T("The machine is working out a proof. Press Space to have it move now.")
	case c.IsUnattended():
		return s.T("The machine plays itself at speed %d of %d. Space pauses.", notch, notches)
	}
	return s.T("The machine is thinking…")
}
