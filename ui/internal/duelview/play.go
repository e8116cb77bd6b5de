package duelview

import (
	"bergerie/ai"
	"bergerie/ai/roster"
	"bergerie/board"
	"bergerie/ui/internal/flow"
	"bergerie/ui/internal/keys"
	"bergerie/ui/internal/widget"
)

// Play is the mode in which moves are made. It is active when no other is.
type Play struct{ *View }

// IsActive implements Mode.
func (m Play) IsActive() bool { return m.Flow.Mode() != flow.Replay }

// Keys implements Mode. Those for moving belong to the game, and the others to every mode.
func (Play) Keys() []keys.Binding { return nil }

// Changed implements Mode.
func (Play) Changed() {}

// Panels implements Mode.
func (m Play) Panels() []*widget.Panel {
	if len(m.seatedBots()) > 0 {
		return []*widget.Panel{m.InfoPanel("Info"), m.printedPanel(), m.MovesPanel()}
	}
	return []*widget.Panel{m.InfoPanel("Info"), m.MovesPanel()}
}

// Status implements Mode.
func (m Play) Status() string {
	v, s, c := m.View, m.Shell, m.Flow
	notch, notches := c.Pace.Notch()
	switch {
	case c.Mode() == flow.Seating:
		return s.T("%s is an outside program, and is not started. t says who plays.", board.Excerpt(v.missingPlayer()))
	case v.LinkStatus() != "":
		return v.LinkStatus()
	case c.Mode() == flow.Over && c.Record().IsSecondGameDue():
		return s.T("R starts the second game, with the sides swapped.")
	case v.asksToSave() && s.FullScreen():
		return s.T("Game over. Save it? s: yes. Esc: no. The arrows step back through it.")
	case c.Mode() == flow.Over:
		return s.T("Game over. The arrows step back through it; H shows what else there is to do.")
	case c.IsAutoplaying():
		return v.autoplayStatus()
	case c.Queued() != "":
		return s.T("%s will be played next, if legal. Esc drops it.", board.Excerpt(v.MoveName(c.Queued())))
	case v.unprovedStatus() != "" && c.Progress().Done == 0 && !c.IsPaused():
		return v.unprovedStatus()
	case c.IsPaused():
		return s.T("Paused. Press Space to go on.")
	case s.FullScreen() && v.timesLine() != "":
		return v.timesLine()
	case c.IsHumansTurn():
		return s.T(v.config.Prompt())
	case c.IsRemoteInFront():
		return s.T("Your side: %v. %s is thinking…", v.config.Descriptor.Sides[c.Remote().Side].Title, v.friendName())
	case c.Progress().Done > 0:
		return s.T("The machine is working out a proof. Press Space to have it move now.")
	case c.IsUnattended():
		return s.T("The machine plays itself at speed %d of %d. Space pauses.", notch, notches)
	}
	return s.T("The machine is thinking…")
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
