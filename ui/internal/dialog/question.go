package dialog

import (
	"bergerie/board"
	"bergerie/ui/internal/keys"
	"bergerie/ui/internal/widget"
)

// message opens a window with a text above some buttons. A button's first letter is its key, and stands out.
func (s *Stack) message(title board.Message, text string, labels []board.Message, handlers ...func()) *Window {
	var w *Window
	f := s.newForm()
	for i, label := range labels {
		handler := handlers[i]
		letters := []rune(s.T(label))
		markup := string(letters)
		if len(labels) > 1 {
			markup = "[::b][::u]" + string(letters[:1]) + "[::U][::-]" + string(letters[1:])
		}
		f.addButton(markup, func() { w.Closing(handler)() })
	}
	body := widget.NewText(s.Look, func(out *widget.Writer) { out.Paragraph(text, widget.Plain) })
	w = s.Open(title, 56, body, body, f)
	w.Escape = ""
	w.Keys = f.bindings
	return w
}

// Notice shows a text.
func (s *Stack) Notice(title board.Message, text string) {
	s.message(title, text, []board.Message{"OK"}, func() {})
}

// Confirm asks a question, and calls yes if that is the answer. The caller may add bindings to the window.
func (s *Stack) Confirm(title board.Message, question string, yes func(), more ...keys.Binding) *Window {
	var w *Window
	no := func() { w.OnNo() }
	w = s.message(title, question, []board.Message{"Yes", "No"}, yes, no)
	w.OnNo = func() {}
	answers := append([]keys.Binding{
		{Keys: "y", Aliases: "o Y O", Handler: w.Closing(yes)},
		{Keys: "n", Aliases: "N Esc", Handler: w.Closing(no)},
	}, more...)
	w.Keys = func() []keys.Binding { return append(w.form.bindings(), answers...) }
	return w
}

// DefaultToNo has Enter answer no to a question whose yes cannot be undone.
func (w *Window) DefaultToNo() { w.form.SetFocus(1) }
