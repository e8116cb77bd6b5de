package duelview

import (
	"context"

	"bergerie/board"
	"bergerie/save/record"
	"bergerie/ui/internal/flow"
	"bergerie/ui/internal/keys"
	"bergerie/ui/internal/task"
	"bergerie/ui/internal/text"
	"bergerie/ui/internal/widget"
)

// Hint is a move to suggest.
type Hint struct {
	From, To board.Cell
	// Explain says why, in the language of the moment.
	Explain func() string
	// Path, if not empty, is a way to draw on the board. WriteMore, if not nil, adds to the explanation.
	Path      []board.Cell
	WriteMore func(*widget.Writer)
}

// Adviser works out a hint for the position that it was made for, away from the event loop.
type Adviser func(context.Context) (Hint, error)

// Hinter asks for hints, and holds the one for the current position.
type Hinter struct {
	// OnAsk, if not nil, is called once a hint has marked the game as assisted.
	OnAsk func()

	selection  *Selection
	newAdviser func() Adviser
	hint       *Hint
	job        *task.Job
	// askedOf is the state of the game when the hint was asked for.
	askedOf situation
}

// NewHinter returns a hinter that shows its hints with a selection.
func NewHinter(selection *Selection, newAdviser func() Adviser) *Hinter {
	return &Hinter{selection: selection, newAdviser: newAdviser}
}

// situation is all that a hint depends on.
type situation struct {
	id, position string
	mode         *flow.Mode
	seats        [2]record.Seat
}

func (h *Hinter) situation() situation {
	c := h.selection.view.Flow
	return situation{c.Record().ID, c.State().String(), c.Mode(), c.Record().Seats}
}

// Refresh follows a change of the game. It reports whether a hint stays, as it does when analysis is turned on.
func (h *Hinter) Refresh() bool {
	if h.hint == nil && !h.job.Active() || h.situation() != h.askedOf {
		h.clear()
	}
	return h.hint != nil
}

func (h *Hinter) clear() {
	h.job.Cancel()
	h.hint = nil
}

// Hint returns the hint for the current position, or nil.
func (h *Hinter) Hint() *Hint { return h.hint }

// PointsAt reports whether the hint's move ends on a cell.
func (h *Hinter) PointsAt(cell board.Cell) bool { return h.hint != nil && h.hint.To == cell }

// Key returns the binding that asks for a hint.
func (h *Hinter) Key() keys.Binding {
	return keys.Binding{
		Keys: "h", Label: "hint", Description: "hint: the best move, and why", Disabled: h.selection.view.Flow.Refusal(flow.Hint),
		Handler: h.ask,
	}
}

func (h *Hinter) ask() {
	v, advise := h.selection.view, h.newAdviser()
	v.Flow.Pause()
	v.Flow.Assist()
	if h.OnAsk != nil {
		h.OnAsk()
	}
	h.clear()
	h.askedOf = h.situation()
	h.job = v.Shell.Runner.Start(func(job *task.Job) func() {
		hint, err := advise(job.Context())
		if err != nil {
			return func() { v.Shell.Warn(err) }
		}
		return func() {
			h.hint = &hint
			if v.Flow.IsHumansTurn() {
				h.selection.Offer(hint.From)
			}
			h.selection.Point(hint.To)
		}
	})
}

// Status returns the hint for the status line, or "" if none was asked for.
func (h *Hinter) Status() string {
	const statusWidth = 78
	v := h.selection.view
	switch {
	case h.job.Active():
		return v.Shell.T("Working…")
	case h.hint == nil:
		return ""
	}
	isReady := v.Flow.IsHumansTurn() && h.selection.Cursor == h.hint.To && h.selection.IsSelected(h.hint.From)
	if longer := h.hint.Explain() + " " + v.Shell.T("Enter plays it."); isReady && text.Width(longer) <= statusWidth {
		return longer
	}
	return h.hint.Explain()
}
