// Package dialog holds the windows that open over a game and take all input
// until they close. Everything here belongs to the event loop.
package dialog

import (
	"github.com/gdamore/tcell/v2"

	"bergerie/board/ints"
	"bergerie/ui/internal/keys"
	"bergerie/ui/internal/lang"
	"bergerie/ui/internal/widget"
)

// Body is what a window holds.
type Body interface {
	// Height returns the rows that the body would like, at the canvas's width.
	Height(widget.Canvas) int
	Draw(widget.Canvas)
	// Key is given the keys that the window has no binding for.
	Key(*tcell.EventKey)
}

// Window is a titled frame around a body, with its keys at the foot. Esc closes it.
type Window struct {
	Title lang.Text
	Width int
	Body  Body
	// Keys, if not nil, returns the window's bindings.
	Keys func() []keys.Binding
	// OnClose, if not nil, is called when the window closes in any way.
	OnClose func()
	// Aside puts the window at the right of the screen, where it leaves the board in sight.
	Aside bool
	// Escape is the label of Esc, if it is not "close".
	Escape lang.Text

	inline bool // drawn on the status line, with no frame
	closed bool
}

// Close closes the window.
func (w *Window) Close() {
	if w.closed {
		return
	}
	w.closed = true
	if w.OnClose != nil {
		w.OnClose()
	}
}

// Closed reports whether the window has closed.
func (w *Window) Closed() bool { return w.closed }

// Closing returns a handler that closes the window and then calls do.
func (w *Window) Closing(do func()) func() {
	return func() {
		w.Close()
		do()
	}
}

// Key handles a key.
func (w *Window) Key(event *tcell.EventKey) {
	if done, _ := keys.Press(w.bindings(), keys.Name(event)); !done {
		w.Body.Key(event)
	}
}

func (w *Window) bindings() []keys.Binding {
	var bindings []keys.Binding
	if w.Keys != nil {
		bindings = w.Keys()
	}
	return append(bindings, keys.Binding{Keys: "Esc", Label: keys.First(w.Escape, "close"), Do: w.Close})
}

// Draw draws the window in the middle of the screen.
func (w *Window) Draw(screen widget.Canvas) {
	if w.inline {
		line := screen.Below(screen.Height - 1)
		line.Fill(' ', screen.Theme.Text)
		w.Body.Draw(line.Padded())
		return
	}
	const frameColumns, frameRows = 4, 3
	width := ints.Min(w.Width, screen.Width)
	foot := screen.Legend(w.bindings(), width-frameColumns, 1)
	wanted := w.Body.Height(screen.Sub(0, 0, width-frameColumns, screen.Height))
	height := ints.Min(wanted+foot.Height+frameRows, screen.Height)
	left := (screen.Width - width) / 2
	if w.Aside {
		left = screen.Width - width
	}
	frame := screen.Sub(left, (screen.Height-height)/2, width, height)
	inside := frame.Dialog(screen.T(w.Title)).Padded()
	w.Body.Draw(inside.Sub(0, 0, inside.Width, inside.Height-foot.Height-1))
	foot.Draw(inside.Below(inside.Height - foot.Height))
}
