package dialog

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/gdamore/tcell/v2"
	"github.com/rivo/tview"

	"bergerie/board/ints"
	"bergerie/ui/internal/keys"
	"bergerie/ui/internal/lang"
	"bergerie/ui/internal/text"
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

// Choice is a field that goes round a few options.
type Choice struct {
	Label lang.Text
	// Name takes the place of a label that is not to be translated.
	Name    string
	Options []string
	Chosen  int
}

func (ch *Choice) label() lang.Text { return keys.First(ch.Label, lang.Text(ch.Name)) }

func (ch *Choice) draw(c widget.Canvas, focused bool) {
	style := c.Theme.Text
	if focused {
		style = c.Theme.Chosen
	}
	c.Put(0, 0, '<', c.Theme.Key)
	c.Print(1, 0, text.Pad(text.Cut(" "+ch.Options[ch.Chosen], c.Width-2), c.Width-2), style)
	c.Put(c.Width-1, 0, '>', c.Theme.Key)
}

func (ch *Choice) key(event *tcell.EventKey) {
	switch name := keys.Name(event); {
	case name == "Left":
		ch.turn(-1)
	case name == "Right" || name == "Space":
		ch.turn(1)
	case event.Key() == tcell.KeyRune:
		ch.seek(strings.ToLower(name))
	}
}

// Choose goes to the option that stands for a value, given the value of each.
func (ch *Choice) Choose(values []string, value string) {
	for i := range values {
		if values[i] == value {
			ch.Chosen = i
		}
	}
}

func (ch *Choice) turn(by int) { ch.Chosen = ints.Wrap(ch.Chosen+by, len(ch.Options)) }

// seek goes to the next option with a word that starts as typed, so that 3 picks "level 3".
func (ch *Choice) seek(typed string) {
	for range ch.Options {
		if ch.turn(1); strings.Contains(" "+strings.ToLower(ch.Options[ch.Chosen]), " "+typed) {
			return
		}
	}
}
