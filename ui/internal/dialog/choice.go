package dialog

import (
	"strings"

	"github.com/gdamore/tcell/v2"
	"github.com/rivo/tview"

	"bergerie/board"
	"bergerie/board/ints"
	"bergerie/ui/internal/keys"
	"bergerie/ui/internal/text"
	"bergerie/ui/internal/widget"
)

// Choice is a tview.DropDown that the arrows also change without opening it, since Enter submits the form.
type Choice struct {
	*tview.DropDown
	look    *widget.Look
	options []string
}

// NewChoice returns a drop-down field, with the option at the given index chosen.
func (s *Stack) NewChoice(label board.Message, options []string, chosen int) *Choice {
	c := &Choice{DropDown: tview.NewDropDown(), look: s.Look, options: options}
	c.SetLabel(s.label(label)).SetTextOptions("│ ", " │", "", " ▼", "")
	c.SetFocusedStyle(widget.Reversed).SetListStyles(s.Theme.Key, widget.Reversed)
	width := 0
	for _, option := range options {
		width = ints.Max(width, text.Width(option))
	}
	for _, option := range options {
		c.AddOption(widget.Escape(text.Pad(option, width)), nil)
	}
	c.SetFieldWidth(width + 2).SetCurrentOption(ints.Max(0, chosen))
	c.SetInputCapture(c.onKey)
	return c
}

// IndexOf returns the index of a value in a list, or -1.
func IndexOf(values []string, value string) int {
	for i := range values {
		if values[i] == value {
			return i
		}
	}
	return -1
}

// Chosen returns the index of the chosen option.
func (c *Choice) Chosen() int {
	index, _ := c.GetCurrentOption()
	return index
}

func (c *Choice) onKey(event *tcell.EventKey) *tcell.EventKey {
	switch name := keys.Name(event); {
	case name == "Left":
		c.step(-1)
	case name == "Right":
		c.step(1)
	case name == "Space" || name == "Enter":
		return keys.Event("Enter")
	case event.Key() == tcell.KeyRune:
		c.selectByLetter(strings.ToLower(name))
	case name == "Esc" || name == "Tab" || name == "Backtab":
		c.step(0) // The list closes, and must open on the chosen option next time.
		return event
	case c.IsOpen() && listKeys[name]:
		return event
	}
	return nil
}

// listKeys holds the keys that move the selection in an open list.
var listKeys = map[string]bool{"Up": true, "Down": true, "Home": true, "End": true, "PgUp": true, "PgDn": true}

func (c *Choice) step(by int) { c.SetCurrentOption(ints.Wrap(c.Chosen()+by, len(c.options))) }

// selectByLetter goes to the next option with a word that starts as typed, so that 3 picks "level 3".
func (c *Choice) selectByLetter(typed string) {
	for range c.options {
		c.step(1)
		if strings.Contains(" "+strings.ToLower(c.options[c.Chosen()]), " "+typed) {
			return
		}
	}
}

// Draw implements tview.Primitive. It adds the missing top or bottom edge to the frame of an open list.
func (c *Choice) Draw(screen tcell.Screen) {
	c.DropDown.Draw(screen)
	if !c.IsOpen() || !c.HasFocus() {
		return
	}
	_, fieldRow, _, _ := c.GetRect()
	// Focus is the only call by which tview reveals an open drop-down's list.
	c.Focus(func(list tview.Primitive) {
		x, y, width, height := list.GetRect()
		line := strings.Repeat("─", width-2)
		edge, row := "└"+line+"┘", y+height
		if y < fieldRow {
			edge, row = "┌"+line+"┐", y-1
		}
		// tview.Print would keep the background of the board behind.
		for i, r := range []rune(edge) {
			screen.SetContent(x+i, row, r, nil, c.look.Theme.Key)
		}
	})
}

// SetFinishedFunc implements tview.FormItem. It ignores the form's handler, which would move the focus when the list closes.
func (c *Choice) SetFinishedFunc(func(tcell.Key)) tview.FormItem { return c }

// SetFormAttributes implements tview.FormItem, with styles that show without colour.
func (c *Choice) SetFormAttributes(labelWidth int, _, _, _, _ tcell.Color) tview.FormItem {
	c.SetLabelWidth(labelWidth).SetLabelStyle(labelStyle(c.look, c)).SetFieldStyle(widget.Plain.Underline(true))
	return c
}

// NewCheckbox returns a ticked box, which Space, the arrows or a click changes.
func (s *Stack) NewCheckbox(label string) *tview.Checkbox {
	box := tview.NewCheckbox().SetLabel(widget.Escape(label)).SetChecked(true).SetActivatedStyle(widget.Reversed)
	box.SetCheckedString(widget.Escape("[x]")).SetUncheckedString(widget.Escape("[ ]"))
	box.SetInputCapture(func(event *tcell.EventKey) *tcell.EventKey {
		if event.Key() == tcell.KeyLeft || event.Key() == tcell.KeyRight {
			return keys.Event("Space")
		}
		return event
	})
	return box
}
