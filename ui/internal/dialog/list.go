package dialog

import (
	"github.com/gdamore/tcell/v2"

	"bergerie/board/ints"
	"bergerie/ui/internal/keys"
	"bergerie/ui/internal/text"
	"bergerie/ui/internal/widget"
)

// List is a body of rows, of which the user picks one by Enter or a click.
type List struct {
	// Header stays above the rows.
	Header []string
	Rows   []Row
	// Empty is shown if there are no rows.
	Empty string

	at     int
	scroll widget.Scroll
}

// Row is one line of a list.
type Row struct {
	Text  string
	Faint bool
	Pick  func() // may be nil
}

// Height implements Body.
func (l *List) Height(c widget.Canvas) int {
	if len(l.Rows) == 0 {
		return len(l.Header) + len(text.Wrap(l.Empty, c.Width))
	}
	return len(l.Header) + len(l.Rows)
}

// Draw implements Body.
func (l *List) Draw(c widget.Canvas) {
	for y, line := range l.Header {
		c.Print(2, y, line, c.Theme.Title)
	}
	c = c.Below(len(l.Header))
	if len(l.Rows) == 0 {
		c.Paragraph(0, l.Empty, c.Theme.Faint)
		return
	}
	l.at = ints.Clamp(l.at, 0, len(l.Rows)-1)
	l.scroll.Fit(c.Height, len(l.Rows))
	l.scroll.Reveal(l.at, 1)
	for y := 0; y < l.scroll.Shown; y++ {
		l.drawRow(c.Sub(0, y, c.Width-1, 1), l.scroll.First+y)
	}
	c.Sub(c.Width-1, 0, 1, c.Height).Scrollbar(l.scroll)
}

func (l *List) drawRow(c widget.Canvas, index int) {
	style := c.Theme.Text
	if l.Rows[index].Faint {
		style = c.Theme.Faint
	}
	if index == l.at {
		style = c.Theme.Chosen
		c.Fill(' ', style)
		c.Put(0, 0, '>', style)
	}
	c.Print(2, 0, l.Rows[index].Text, style)
	c.OnClick(func() {
		l.at = index
		l.pick()
	})
}

// Key implements Body.
func (l *List) Key(event *tcell.EventKey) {
	l.at = ints.Clamp(l.at+rowsFor(event, l.scroll), 0, len(l.Rows)-1)
	if keys.Name(event) == "Enter" {
		l.pick()
	}
}

// At returns the place of the row under the cursor, and false if there are no rows.
func (l *List) At() (int, bool) { return l.at, 0 <= l.at && l.at < len(l.Rows) }

// Show replaces the rows with lines of text, the first of which is their heading.
func (l *List) Show(lines []string, pick func(index int)) {
	l.Header, l.Rows, l.at = lines[:1], make([]Row, len(lines)-1), 0
	for i, line := range lines[1:] {
		i := i
		l.Rows[i] = Row{Text: line, Pick: func() { pick(i) }}
	}
}

func (l *List) pick() {
	if l.at < len(l.Rows) && l.Rows[l.at].Pick != nil {
		l.Rows[l.at].Pick()
	}
}
