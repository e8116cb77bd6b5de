package widget

import (
	"fmt"
	"strings"

	"github.com/gdamore/tcell/v2"

	"bergerie/board/ints"
	"bergerie/ui/internal/keys"
	"bergerie/ui/internal/text"
)

// Escape makes any text safe for tview to parse for tags. tview.Escape garbles some runs of brackets.
func Escape(s string) string { return strings.ReplaceAll(text.Harmless(s), "[", "[[::]") }

// Tag returns the tview tag that sets a style.
func Tag(style tcell.Style) string {
	foreground, background, attributes := style.Decompose()
	flags := []byte("BRD")
	if attributes&tcell.AttrBold != 0 {
		flags[0] = 'b'
	}
	if attributes&tcell.AttrReverse != 0 {
		flags[1] = 'r'
	}
	if attributes&tcell.AttrDim != 0 {
		flags[2] = 'd'
	}
	return "[" + colorName(foreground) + ":" + colorName(background) + ":" + string(flags) + "]"
}

// Writer lays out the content of a Text. Whatever it is given is shown as it is, and never read as a tag.
type Writer struct {
	*Look
	Width int

	markup      strings.Builder
	links       []func()
	row, column int
}

// Rows returns the number of rows written on.
func (w *Writer) Rows() int { return w.row + ints.Sign(w.column) }

// Room returns the number of columns left on the row.
func (w *Writer) Room() int { return ints.Max(0, w.Width-w.column) }

// Print writes on the current row. Text that does not fit ends in an ellipsis.
func (w *Writer) Print(s string, style tcell.Style) {
	s = text.Cut(s, w.Room())
	w.markup.WriteString(Tag(style) + Escape(s))
	w.column += text.Width(s)
}

// Link prints text that calls a handler when it is clicked.
func (w *Writer) Link(s string, style tcell.Style, handler func()) {
	fmt.Fprintf(&w.markup, `["%d"]`, len(w.links))
	w.links = append(w.links, handler)
	w.Print(s, style)
	w.markup.WriteString(`[""]`)
}

// Line prints text and ends the row.
func (w *Writer) Line(s string, style tcell.Style) {
	w.Print(s, style)
	w.markup.WriteByte('\n')
	w.row++
	w.column = 0
}

// Tab goes to a column, on the next row if that column is passed.
func (w *Writer) Tab(column int) {
	if column < w.column {
		w.Line("", Plain)
	}
	w.Print(strings.Repeat(" ", ints.Max(0, column-w.column)), Plain)
}

// Paragraph writes wrapped lines, each starting at the current column.
func (w *Writer) Paragraph(s string, style tcell.Style) {
	margin := w.column
	for _, line := range text.Wrap(s, w.Room()) {
		w.Tab(margin)
		w.Line(line, style)
	}
}

// Bar ends the row with a bar that is filled in the proportion of done to total.
func (w *Writer) Bar(done, total int) {
	total = ints.Max(1, total)
	w.Print(strings.Repeat("█", w.Room()*ints.Clamp(done, 0, total)/total), w.Theme.Good)
	w.Line(strings.Repeat("░", w.Room()), w.Theme.Faint)
}

// Swatch writes what a piece's colour stands for.
func (w *Writer) Swatch(piece tcell.Style, meaning string) {
	// The background keeps a white piece visible on a white terminal.
	w.Print(" ■ ", onBackground(piece, w.Theme.OtherGround))
	w.Print(meaning+" ", w.Theme.Faint)
}

// Caption writes the keys of a binding. A click on one presses it.
func (w *Writer) Caption(binding keys.Binding, press func(key string)) {
	names := strings.Fields(binding.Keys)
	for i, caption := range binding.Captions(&w.Catalogue) {
		name := names[i]
		w.Link(caption, w.Theme.Key, func() { press(name) })
	}
}

// Keys writes the usable bindings that have a label, each two spaces after the last or, unless stop
// is 0, at the next multiple of stop from there. A click on a label presses its first key.
func (w *Writer) Keys(bindings []keys.Binding, stop int, press func(key string)) {
	written := map[string]bool{}
	for _, binding := range bindings {
		// Of two bindings of one key, only the first ever acts.
		if binding.Label == "" || binding.Disabled != "" || written[binding.Keys] {
			continue
		}
		written[binding.Keys] = true
		start := w.column + 2*ints.Sign(w.column)
		if stop > 0 && w.column > 0 {
			start = divideUp(start, stop) * stop
		}
		label := w.T(binding.Label)
		if start+text.Width(binding.Caption(&w.Catalogue)+" "+label) > w.Width {
			start = 0
		}
		w.Tab(start)
		w.Caption(binding, press)
		first := strings.Fields(binding.Keys)[0]
		w.Link(label, Plain, func() { press(first) })
	}
}
