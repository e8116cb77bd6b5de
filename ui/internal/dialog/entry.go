package dialog

import (
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/gdamore/tcell/v2"
	"github.com/rivo/tview"

	"bergerie/board"
	"bergerie/ui/internal/text"
	"bergerie/ui/internal/widget"
)

// maxEntry is the most characters that a field takes.
const maxEntry = 200

const (
	errNumber    board.Message = "%v: %q is not a whole number"
	errLongEntry board.Message = "the paste is refused: a field takes %d characters"
)

// Field is a row of a form.
type Field = tview.FormItem

// Entry is a tview.InputField whose first key replaces the value that it offers.
type Entry struct {
	*tview.InputField
	look       *widget.Look
	label      board.Message
	replacing  bool
	labelWidth int
}

// NewEntry returns a field that offers a value, and shows hint while it is empty.
func (s *Stack) NewEntry(label board.Message, value string, hint board.Message) *Entry {
	e := &Entry{InputField: tview.NewInputField(), look: s.Look, label: label, replacing: true}
	e.SetLabel(s.label(label)).SetText(text.Harmless(value)).SetPlaceholder(s.T(hint)).SetPlaceholderStyle(s.Theme.Faint)
	e.SetAcceptanceFunc(func(typed string, _ rune) bool {
		return utf8.RuneCountInString(typed) <= maxEntry && typed == text.Harmless(typed)
	})
	e.SetInputCapture(func(event *tcell.EventKey) *tcell.EventKey {
		if e.replacing && event.Key() == tcell.KeyRune && event.Modifiers()&tcell.ModAlt == 0 {
			e.SetText("")
		}
		e.replacing = false
		return event
	})
	return e
}

func (s *Stack) label(label board.Message) string { return widget.Escape(s.T(label)) + " " }

// labelStyle makes the label of the field that has the focus stand out.
func labelStyle(look *widget.Look, field Field) tcell.Style {
	if field.HasFocus() {
		return look.Theme.Key
	}
	return widget.Plain
}

// SetFormAttributes implements tview.FormItem. It ignores the form's colours, and uses styles that show without colour.
func (e *Entry) SetFormAttributes(labelWidth int, _, _, _, _ tcell.Color) tview.FormItem {
	e.labelWidth = labelWidth
	e.SetLabelWidth(labelWidth).SetLabelStyle(labelStyle(e.look, e))
	e.SetFieldStyle(widget.Plain.Reverse(e.replacing && e.HasFocus()))
	return e
}

// Draw implements tview.Primitive. It underlines the field from end to end.
func (e *Entry) Draw(screen tcell.Screen) {
	e.InputField.Draw(screen)
	left, y, width, _ := e.GetRect()
	for x := left + e.labelWidth; x < left+width; x++ {
		main, combining, style, _ := screen.GetContent(x, y)
		screen.SetContent(x, y, main, combining, style.Underline(true))
	}
}

func (e *Entry) paste(pasted string) error {
	pasted = text.Harmless(strings.ReplaceAll(strings.Trim(pasted, "\n"), "\n", " "))
	kept := e.GetText()
	if e.replacing {
		kept = ""
	}
	if utf8.RuneCountInString(kept+pasted) > maxEntry {
		return errLongEntry.With(maxEntry)
	}
	if e.replacing {
		e.SetText("")
	}
	e.replacing = false
	e.PasteHandler()(pasted, func(tview.Primitive) {})
	return nil
}

// Value returns the text without the spaces around it.
func (e *Entry) Value() string { return strings.TrimSpace(e.GetText()) }

// Number reads the field into n, which an empty field leaves alone.
func (e *Entry) Number(n *int) error {
	if e.Value() == "" {
		return nil
	}
	number, err := strconv.Atoi(e.Value())
	if err != nil {
		return errNumber.With(e.label, board.Excerpt(e.Value()))
	}
	*n = number
	return nil
}

// Size reads the field into size, which an empty field leaves alone.
func (e *Entry) Size(size *board.Size) (err error) {
	if e.Value() != "" {
		*size, err = board.ParseSize(e.Value())
	}
	return err
}

const errNotSeed board.Message = "%v: write a whole number, 0 or more, of at most 19 digits, not %q"

// Seed reads the field into seed, which an empty field leaves alone.
func (e *Entry) Seed(seed *uint64) error {
	if e.Value() == "" {
		return nil
	}
	number, err := board.ParseSeed(e.Value())
	if err != nil {
		return errNotSeed.With(e.label, board.Excerpt(e.Value()))
	}
	*seed = number
	return nil
}

// FirstError returns the first error that is not nil.
func FirstError(errs ...error) error {
	for _, err := range errs {
		if err != nil {
			return err
		}
	}
	return nil
}
