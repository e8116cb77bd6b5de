package dialog

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/gdamore/tcell/v2"
	"github.com/rivo/tview"

	"bergerie/board/ints"
	"bergerie/ui/internal/lang"
	"bergerie/ui/internal/widget"
)

// longestEntry is the most characters that a field takes.
const longestEntry = 200

// Field is one row of a form.
type Field interface {
	label() lang.Text
	draw(c widget.Canvas, focused bool)
	key(*tcell.EventKey)
}

// Entry is a field for typed text.
type Entry struct {
	name  lang.Text
	hint  lang.Text
	input *tview.InputField
	// fresh is true until the first key, so that typing replaces the value offered.
	fresh bool
}

// NewEntry returns a field that offers a value, and shows hint while it is empty.
func NewEntry(label lang.Text, value string, hint lang.Text) *Entry {
	return &Entry{name: label, hint: hint, input: tview.NewInputField().SetText(value), fresh: true}
}

// Value returns the text without the spaces around it.
func (e *Entry) Value() string { return strings.TrimSpace(e.input.GetText()) }

func (e *Entry) label() lang.Text { return e.name }

func (e *Entry) draw(c widget.Canvas, focused bool) {
	style := c.Theme.Text.Underline(true)
	c.Fill(' ', style)
	if e.input.GetText() == "" && e.hint != "" {
		defer c.Print(0, 0, c.T(e.hint), c.Theme.Faint.Underline(true))
	}
	switch {
	case !focused || c.Height == 0:
		c.Print(0, 0, e.input.GetText(), style)
	case e.fresh:
		c.Screen.ShowCursor(c.X+ints.Min(c.Print(0, 0, e.input.GetText(), c.Theme.Chosen), c.Width-1), c.Y)
	default:
		e.input.SetFieldStyle(style).SetPlaceholderStyle(style).SetRect(c.X, c.Y, c.Width, 1)
		e.input.Focus(func(tview.Primitive) {})
		e.input.Draw(c.Screen)
	}
}

func (e *Entry) key(event *tcell.EventKey) {
	typed := event.Key() == tcell.KeyRune && event.Modifiers()&tcell.ModAlt == 0
	if typed && e.fresh {
		e.input = tview.NewInputField()
	}
	e.fresh = false
	if typed && (unicode.IsControl(event.Rune()) || utf8.RuneCountInString(e.input.GetText()) >= longestEntry) {
		return
	}
	e.input.InputHandler()(event, func(tview.Primitive) {})
}
