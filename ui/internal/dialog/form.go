package dialog

import (
	"strings"

	"github.com/gdamore/tcell/v2"
	"github.com/rivo/tview"

	"bergerie/board"
	"bergerie/board/ints"
	"bergerie/ui/internal/keys"
	"bergerie/ui/internal/widget"
)

// form is a tview.Form as a part of a window.
type form struct {
	*tview.Form
	stack *Stack
	// pressedList is true from a press on a drop-down list until the next press.
	pressedList bool
}

func (s *Stack) newForm(fields ...Field) *form {
	f := &form{Form: tview.NewForm(), stack: s}
	f.SetItemPadding(0).SetButtonsAlign(tview.AlignCenter).SetButtonActivatedStyle(widget.Reversed).SetBorderPadding(0, 0, 0, 0)
	for _, field := range fields {
		f.AddFormItem(field)
	}
	return f
}

// addButton puts a label in brackets, so that it looks like a button without colour too.
func (f *form) addButton(markup string, handler func()) {
	f.AddButton(widget.Escape("[ ")+markup+" ]", handler)
}

func (f *form) Height(int) int { return f.GetFormItemCount() + 2*ints.Sign(f.GetButtonCount()) }

// width returns the width of a window in which the longest label and the widest choice fit.
func (f *form) width() int {
	const minWidth, borderColumns = 60, 5
	labels, fields := 0, 0
	for i := 0; i < f.GetFormItemCount(); i++ {
		labels = ints.Max(labels, tview.TaggedStringWidth(f.GetFormItem(i).GetLabel()))
		fields = ints.Max(fields, f.GetFormItem(i).GetFieldWidth())
	}
	return ints.Max(minWidth, labels+fields+borderColumns)
}

// focused returns the field that has the focus, or nil if a button has it.
func (f *form) focused() Field {
	if index, _ := f.GetFocusedItemIndex(); index >= 0 {
		return f.GetFormItem(index)
	}
	return nil
}

// moveFocus moves the focus by some steps, wrapping around among the count fields and buttons that start at index first.
func (f *form) moveFocus(by, first, count int) {
	index, button := f.GetFocusedItemIndex()
	if button >= 0 {
		index = f.GetFormItemCount() + button
	}
	f.SetFocus(first + ints.Wrap(ints.Min(index-first+by, count), count))
	f.stack.App.SetFocus(f)
}

// bindings returns the keys that go from field to field, and from button to button.
func (f *form) bindings() []keys.Binding {
	fields, buttons := f.GetFormItemCount(), f.GetButtonCount()
	_, onChoice := f.focused().(*Choice)
	_, onCheckbox := f.focused().(*tview.Checkbox)
	if f.openChoice() != nil {
		return []keys.Binding{{Keys: "Enter", Label: "choose"}, {Keys: "Esc"}}
	}
	step := func(first, count int) func(int) {
		return func(index int) { f.moveFocus(2*index-1, first, count) }
	}
	return []keys.Binding{
		{Keys: "Backtab Tab", IndexHandler: step(0, fields+buttons)},
		{Keys: "Up Down", Label: "field", Disabled: keys.Unless(fields > 1, keys.Hidden), IndexHandler: step(0, fields)},
		{Keys: "Left Right", Disabled: keys.Unless(f.focused() == nil, keys.Hidden), IndexHandler: step(fields, buttons)},
		{Keys: "Left Right", Label: "change", Disabled: keys.Unless(onChoice, keys.Hidden)},
		{Keys: "Space", Label: "list", Disabled: keys.Unless(onChoice, keys.Hidden)},
		{Keys: "Space", Label: "tick", Disabled: keys.Unless(onCheckbox, keys.Hidden)},
	}
}

// takesEnter reports whether Enter submits the form, and is not for a button or an open list.
func (f *form) takesEnter() bool { return f.focused() != nil && f.openChoice() == nil }

func (f *form) openChoice() *Choice {
	if choice, ok := f.focused().(*Choice); ok && choice.IsOpen() {
		return choice
	}
	return nil
}

// mouseOnList gives the mouse to an open drop-down list, which may reach outside
// the window, and reports whether it did. What lies under the list gets no part of that click.
func (f *form) mouseOnList(action tview.MouseAction, event *tcell.EventMouse, setFocus func(tview.Primitive)) bool {
	choice := f.openChoice()
	isOpen := choice != nil
	if action == tview.MouseLeftDown {
		f.pressedList = isOpen
	}
	if isOpen {
		choice.MouseHandler()(action, event, setFocus)
	}
	return isOpen || f.pressedList
}

func (f *form) paste(text string) error {
	if entry, ok := f.focused().(*Entry); ok {
		return entry.paste(text)
	}
	return errNoField
}

// Form opens a window of fields. Enter or OK calls submit; if that fails, the
// window stays open with all that was typed, and shows the error.
func (s *Stack) Form(title board.Message, fields []Field, submit func() error) *Window {
	var problem error
	f := s.newForm(fields...)
	w := s.Open(title, f.width(), f, f, widget.NewText(s.Look, func(out *widget.Writer) {
		if problem != nil {
			out.Paragraph("\n"+s.Sentence(problem), s.Theme.Warning)
		}
	}))
	accept := func() {
		problem = submit()
		if problem == nil {
			w.Close()
		}
	}
	f.addButton(s.T("OK"), accept)
	f.addButton(s.T("Cancel"), w.Close)
	w.Escape = "cancel"
	w.onPaste = f.paste
	w.Keys = func() []keys.Binding {
		enter := keys.Binding{Keys: "Enter", Label: "OK", Disabled: keys.Unless(f.takesEnter(), keys.Hidden), Handler: accept}
		return append(f.bindings(), enter)
	}
	return w
}

// Prompt asks for one line of text on the status line, where it hides none of the board.
// A paste completes the answer at once.
func (s *Stack) Prompt(label board.Message, typed string, hint board.Message, submit func(string)) {
	entry := s.NewEntry(label, typed, hint)
	entry.replacing = false
	w := s.Open("", 0, s.newForm(entry))
	w.prompt = true
	w.Escape = ""
	w.SetBorder(false)
	w.Keys = func() []keys.Binding {
		return []keys.Binding{{Keys: "Enter", Handler: w.Closing(func() { submit(entry.Value()) })}}
	}
	w.onPaste = func(text string) error {
		w.Close()
		submit(strings.TrimSpace(entry.GetText() + text))
		return nil
	}
}
