// Package dialog opens windows over a game. They are thin constructors over tview's
// Form, List, Table and TextView. Everything here belongs to the event loop.
package dialog

import (
	"fmt"

	"github.com/gdamore/tcell/v2"
	"github.com/rivo/tview"

	"bergerie/board"
	"bergerie/board/ints"
	"bergerie/ui/internal/keys"
	"bergerie/ui/internal/widget"
)

const errNoField board.Message = "the paste is refused: there is no text field here"

// Stack holds the open windows, each as a page. The one on top takes all input.
type Stack struct {
	*widget.Look
	App   *tview.Application
	Pages *tview.Pages
	// Press handles a key as if it were typed. A click on a key's label calls it.
	Press func(key string)
	// StatusRow is where the status line starts.
	StatusRow int

	windows   []*Window
	onEmptied []func()
}

// OnEmptied has f called each time that the last window closes, before the handler of the key that closed it.
func (s *Stack) OnEmptied(f func()) { s.onEmptied = append(s.onEmptied, f) }

func (s *Stack) notifyIfEmpty() {
	if len(s.windows) > 0 {
		return
	}
	for _, f := range s.onEmptied {
		f()
	}
}

// Top returns the window that takes the input, or nil.
func (s *Stack) Top() *Window {
	if len(s.windows) == 0 {
		return nil
	}
	return s.windows[len(s.windows)-1]
}

// Window is a panel in the middle of the screen, with its keys at the bottom. Esc closes it.
type Window struct {
	*widget.Panel
	Width int
	// Keys returns the window's bindings. Other keys go to the widget that has the focus.
	Keys func() []keys.Binding
	// OnClose is called when the window closes in any way.
	OnClose func()
	// OnNo is called when the answer to a question is no, or Esc.
	OnNo func()
	// Escape is the label of Esc, or nothing to leave it out.
	Escape board.Message
	// Aside puts the window at the right of the screen, where it leaves the board in sight.
	Aside bool

	stack *Stack
	// form is the window's form, if it has one.
	form *form
	// prompt is true of a window that is one bare row, at the bottom of the screen.
	prompt  bool
	onPaste func(text string) error
}

// Open shows a window. Its arguments after the width are those of widget.NewPanel.
func (s *Stack) Open(title board.Message, width int, body widget.Part, parts ...widget.Part) *Window {
	w := &Window{Width: width, Keys: func() []keys.Binding { return nil }, OnClose: func() {}, Escape: "close", stack: s}
	w.onPaste = func(string) error { return errNoField }
	if len(parts) == 0 {
		parts = []widget.Part{body}
	}
	w.Panel = widget.NewPanel(s.Look, body, append(parts, widget.NewText(s.Look, w.writeKeys))...)
	w.Title = s.T(title)
	for _, part := range parts {
		if f, isForm := part.(*form); isForm {
			w.form = f
		}
	}
	s.windows = append(s.windows, w)
	s.Pages.AddPage(w.pageName(), w, false, true)
	return w
}

func (w *Window) pageName() string { return fmt.Sprintf("%p", w) }

// Close closes the window, if it is still open.
func (w *Window) Close() {
	s := w.stack
	for i, open := range s.windows {
		if open == w {
			s.windows = append(s.windows[:i], s.windows[i+1:]...)
			s.Pages.RemovePage(w.pageName())
			w.OnClose()
			s.notifyIfEmpty()
			return
		}
	}
}

// Closing returns a handler that closes the window and then calls another.
func (w *Window) Closing(handler func()) func() {
	return func() {
		w.Close()
		handler()
	}
}

// Bindings returns all the window's bindings.
func (w *Window) Bindings() []keys.Binding {
	return append(w.Keys(), keys.Binding{Keys: "Esc", Label: w.Escape, Handler: w.Close})
}

// IsPrompt reports whether the window is one row at the bottom of the screen, which hides nothing of the game.
func (w *Window) IsPrompt() bool { return w.prompt }

// TakesText reports whether letters are typed into the window, and are not commands.
func (w *Window) TakesText() bool { return w.form != nil && w.form.GetFormItemCount() > 0 }

// Paste gives the window a pasted text, or returns why it is refused.
func (w *Window) Paste(text string) error { return w.onPaste(text) }

func (w *Window) writeKeys(out *widget.Writer) {
	if w.Escape != "" {
		out.Line("", widget.Plain)
	}
	out.Keys(w.Bindings(), 0, w.stack.Press)
}

// Draw implements tview.Primitive.
func (w *Window) Draw(screen tcell.Screen) {
	columns, rows := screen.Size()
	width := ints.Min(w.Width, columns)
	// The last row stays free, for the status line.
	height := ints.Min(w.Height(width), rows-1)
	switch {
	case w.prompt:
		w.SetRect(0, rows-1, columns, 1)
	case w.Aside:
		w.SetRect(columns-width, (rows-height)/2, width, height)
	default:
		w.SetRect((columns-width)/2, (rows-height)/2, width, height)
		w.stack.fade(screen)
	}
	w.Panel.Draw(screen)
}

// fade makes the text behind a window faint, so that it is not read as the window's own.
// Boards keep their colours, and so does the status line, which may show a message about the window.
func (s *Stack) fade(screen tcell.Screen) {
	columns, _ := screen.Size()
	_, textBackground, _ := s.Theme.Defaults.Decompose()
	for y := 0; y < s.StatusRow; y++ {
		for x := 0; x < columns; x++ {
			main, combining, style, _ := screen.GetContent(x, y)
			_, background, _ := style.Decompose()
			if background == textBackground && main != '▀' {
				screen.SetContent(x, y, main, combining, s.Theme.Faint)
			}
		}
	}
}

// Focus implements tview.Primitive.
func (w *Window) Focus(delegate func(tview.Primitive)) {
	if w.form != nil {
		delegate(w.form)
		return
	}
	w.Panel.Focus(delegate)
}

// InputHandler implements tview.Primitive.
func (w *Window) InputHandler() func(*tcell.EventKey, func(tview.Primitive)) {
	return func(event *tcell.EventKey, setFocus func(tview.Primitive)) {
		name := keys.Name(event)
		handler, _ := keys.Find(w.Bindings(), name)
		switch {
		case handler != nil:
			handler()
		case w.form == nil && name == "Space":
			w.Panel.InputHandler()(keys.Event("PgDn"), setFocus)
		case w.form != nil || event.Key() != tcell.KeyRune && name != "Left" && name != "Right":
			// Outside a form, tview's lists would take letters as vi does, and scroll sideways.
			w.Panel.InputHandler()(event, setFocus)
		}
	}
}

// MouseHandler implements tview.Primitive. It takes every event, or tview would pass it to the page behind.
func (w *Window) MouseHandler() widget.MouseHandler {
	return func(action tview.MouseAction, event *tcell.EventMouse, setFocus func(tview.Primitive)) (bool, tview.Primitive) {
		if w.form != nil && w.form.mouseOnList(action, event, setFocus) {
			return true, nil
		}
		_, capture := w.Panel.MouseHandler()(action, event, setFocus)
		if w.form != nil {
			// A field would keep the mouse after the window has closed.
			capture = nil
		}
		return true, capture
	}
}
