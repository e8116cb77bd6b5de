package dialog

import (
	"github.com/gdamore/tcell/v2"

	"bergerie/board/ints"
	"bergerie/ui/internal/keys"
	"bergerie/ui/internal/lang"
	"bergerie/ui/internal/text"
	"bergerie/ui/internal/widget"
)

type form struct {
	fields  []Field
	focus   int
	problem error
}

// Form returns a window of fields. Enter calls submit; if that fails, the
// window stays open with all that was typed, and shows the error.
func Form(title lang.Text, fields []Field, submit func() error) *Window {
	f := &form{fields: fields}
	w := &Window{Title: title, Width: 60, Body: f, Escape: "cancel"}
	accept := func() {
		if f.problem = submit(); f.problem == nil {
			w.Close()
		}
	}
	w.Keys = func() []keys.Binding {
		_, onChoice := fields[f.focus].(*Choice)
		return []keys.Binding{
			{Keys: "Enter", Label: "OK", Do: accept},
			{Keys: "Tab Down", Label: "next", Why: keys.Unless(len(fields) > 1, keys.Silent), Do: func() { f.moveFocus(1) }},
			{Keys: "Backtab Up", Do: func() { f.moveFocus(-1) }},
			{Shown: "← →", Label: "change", Why: keys.Unless(onChoice, keys.Silent)},
		}
	}
	return w
}

// Prompt returns a window that asks for one line of text on the status line,
// where it hides none of the board.
func Prompt(label lang.Text, typed string, hint lang.Text, submit func(string)) *Window {
	entry := NewEntry(label, "", hint)
	for _, r := range typed {
		entry.key(tcell.NewEventKey(tcell.KeyRune, r, 0))
	}
	w := &Window{Body: &form{fields: []Field{entry}}, inline: true}
	w.Keys = func() []keys.Binding {
		return []keys.Binding{{Keys: "Enter", Do: w.Closing(func() { submit(entry.Value()) })}}
	}
	return w
}

func (f *form) moveFocus(by int) { f.focus = ints.Wrap(f.focus+by, len(f.fields)) }

func (f *form) Height(c widget.Canvas) int {
	if f.problem == nil {
		return len(f.fields)
	}
	return len(f.fields) + 1 + len(text.Wrap(c.Sentence(f.problem), c.Width))
}

func (f *form) Draw(c widget.Canvas) {
	margin := 0
	for _, field := range f.fields {
		margin = ints.Max(margin, text.Width(c.T(field.label()))+2)
	}
	for y, field := range f.fields {
		y, field, style := y, field, c.Theme.Text
		if y == f.focus {
			style = c.Theme.Key
		}
		c.Print(0, y, c.T(field.label()), style)
		c.Sub(0, y, c.Width, 1).OnClick(func() { f.focus = y })
		area := c.Sub(margin, y, c.Width, 1)
		field.draw(area, y == f.focus)
		if choice, ok := field.(*Choice); ok {
			area.OnClick(func() { f.focus = y; choice.turn(1) })
			area.Sub(0, 0, 1, 1).OnClick(func() { f.focus = y; choice.turn(-1) })
		}
	}
	if f.problem != nil {
		c.Paragraph(len(f.fields)+1, c.Sentence(f.problem), c.Theme.Warning)
	}
}

func (f *form) Key(event *tcell.EventKey) { f.fields[f.focus].key(event) }
