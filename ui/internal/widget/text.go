package widget

import (
	"strconv"

	"github.com/gdamore/tcell/v2"
	"github.com/rivo/tview"
)

// Text is a tview.TextView whose content is written again at each draw, at the width that it then has.
type Text struct {
	*tview.TextView
	look    *Look
	content func(*Writer)
	written *Writer
}

// NewText returns a text that shows what content writes.
func NewText(look *Look, content func(*Writer)) *Text {
	t := &Text{TextView: tview.NewTextView(), look: look, content: content, written: &Writer{}}
	t.SetDynamicColors(true).SetRegions(true).SetWrap(false).ScrollToBeginning()
	t.SetHighlightedFunc(t.openLink)
	t.SetMouseCapture(clicksOnly)
	return t
}

// clicksOnly keeps a press from taking the focus, and leaves the wheel to the panel.
func clicksOnly(action tview.MouseAction, event *tcell.EventMouse) (tview.MouseAction, *tcell.EventMouse) {
	if action != tview.MouseLeftClick {
		return action, nil
	}
	return action, event
}

// openLink runs the link that was clicked. tview reports a click on a region by highlighting it.
func (t *Text) openLink(added, _, _ []string) {
	if len(added) == 0 {
		return
	}
	t.Highlight()
	number, _ := strconv.Atoi(added[0])
	t.written.links[number]()
}

func (t *Text) write(width int) *Writer {
	w := &Writer{Look: t.look, Width: width}
	t.content(w)
	return w
}

// Height implements Part.
func (t *Text) Height(width int) int { return t.write(width).Rows() }

// Draw implements tview.Primitive.
func (t *Text) Draw(screen tcell.Screen) {
	_, _, width, height := t.GetInnerRect()
	before := t.written.markup.String()
	t.written = t.write(width)
	if markup := t.written.markup.String(); markup != before {
		t.SetText(markup)
	}
	// tview would scroll on to the empty row after the last line.
	if first, _ := t.GetScrollOffset(); first > t.written.Rows()-height {
		t.ScrollToRow(t.written.Rows() - height)
	}
	t.TextView.Draw(screen)
}

// Scroll implements Scroller.
func (t *Text) Scroll() (first, total int) {
	first, _ = t.GetScrollOffset()
	return first, t.written.Rows()
}

// ScrollToRow implements Scroller.
func (t *Text) ScrollToRow(first int) { t.ScrollTo(first, 0) }
