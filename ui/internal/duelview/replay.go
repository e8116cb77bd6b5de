package duelview

import (
	"sort"
	"strconv"

	"bergerie/board"
	"bergerie/ui/internal/flow"
	"bergerie/ui/internal/gamelist"
	"bergerie/ui/internal/keys"
	"bergerie/ui/internal/widget"
	"bergerie/ui/internal/wording"
)

const errMoveNumber board.Message = "%q is not a move of this game: type a number from 0 to %d"

// Replay is the mode that steps through a game.
type Replay struct{ *View }

// IsActive implements Mode.
func (m Replay) IsActive() bool { return m.Flow.Mode() == flow.Replay }

// Changed implements Mode.
func (Replay) Changed() {}

// Panels implements Mode. It adds a comment or the live standings to the list of moves.
func (m Replay) Panels() []*widget.Panel {
	switch {
	case m.tournaments.IsLive():
		return []*widget.Panel{m.InfoPanel("Tournament"), m.tournaments.LivePanel(), m.MovesPanel()}
	case m.showsComments():
		m.comments.Title = m.Shell.T("Comment") + " ↑↓"
		return []*widget.Panel{m.InfoPanel("Replay"), m.MovesPanel(), m.comments}
	}
	return []*widget.Panel{m.InfoPanel("Replay"), m.MovesPanel()}
}

// Status implements Mode.
func (m Replay) Status() string {
	if m.tournaments.IsLive() {
		return m.tournaments.LiveStatus()
	}
	c := m.Flow
	notch, notches := c.Pace.Notch()
	const status board.Message = "Replay: move %d of %d, speed %d of %d. Enter plays on from here; Esc leaves."
	return m.Shell.T(status, m.moveNumber(len(c.Record().Moves)), m.moveNumber(c.Length()), notch, notches)
}

// Keys implements Mode.
func (m Replay) Keys() []keys.Binding {
	return keys.Grouped(keys.Play,
		keys.Binding{Keys: ":", Description: "replay: go to a move", Handler: m.askMove},
		keys.Binding{
			Keys: "Enter", Label: "play on from here", Description: "replay: take over from this position, as a new game",
			Handler: func() { m.Shell.Warn(m.Flow.TakeOver()) },
		},
		keys.Binding{
			Keys: "Up Down", Description: "replay: scroll a long comment", Disabled: keys.Unless(m.showsComments(), keys.Hidden),
			IndexHandler: func(index int) { m.comments.ScrollBy(2*index - 1) },
		},
	)
}

// steppingKeys serve a replay, and open one from a game that is over.
func (v *View) steppingKeys() []keys.Binding {
	c := v.Flow
	disabled := keys.Unless(c.Mode() == flow.Replay || c.Mode() == flow.Over, keys.Hidden)
	return keys.Grouped(keys.Play,
		keys.Binding{
			Keys: "Left Right", Label: "step", Description: "replay or finished game: one move back, one move on", Disabled: disabled,
			IndexHandler: func(index int) { c.Seek(len(c.Record().Moves) + 2*index - 1) },
		},
		keys.Binding{
			Keys: "Home End", Description: "replay or finished game: the first position, the last", Disabled: disabled,
			IndexHandler: func(index int) { c.Seek(index * c.Length()) },
		},
	)
}

func (v *View) replay() {
	switch {
	case v.openList != nil:
		v.leave()
	case v.Flow.Mode() == flow.Replay || len(v.Flow.Record().Moves) == 0:
		gamelist.OpenSaves(v.Shell, true)
	default:
		v.Flow.StartReplay(v.Flow.Snapshot(), 0)
	}
}

func (v *View) leave() {
	openList := v.openList
	v.Flow.Leave()
	if openList != nil {
		openList()
	}
}

func (v *View) moveNumber(plies int) int { return wording.MoveNumber(v.Flow.Record().Game, plies) }

func (v *View) askMove() {
	c := v.Flow
	c.Pause()
	v.Shell.Dialogs.Prompt("Go to move:", "", "its number in the list", func(answer string) {
		number, err := strconv.Atoi(answer)
		if last := v.moveNumber(c.Length()); err != nil || number < 0 || number > last {
			v.Shell.Warn(errMoveNumber.With(board.Excerpt(answer), last))
			return
		}
		c.Seek(sort.Search(c.Length(), func(plies int) bool { return v.moveNumber(plies) >= number }))
	})
}

func (v *View) showsComments() bool {
	return v.Flow.Mode() == flow.Replay && len(v.Flow.Listed().Comments) > 0
}

func (v *View) writeComments(w *widget.Writer) {
	comments := commentsAt(v.Flow.Listed(), len(v.Flow.Record().Moves))
	if len(comments) == 0 {
		w.Line(w.T("* marks a comment."), w.Theme.Faint)
	}
	for _, comment := range comments {
		text := comment.Text
		// The program writes its own comments in English, as it does all of a record.
		if own := board.Message(text); own == flow.SidesChanged || own == flow.PlayersChanged {
			text = w.T(own)
		}
		w.Paragraph(text, widget.Plain)
	}
}
