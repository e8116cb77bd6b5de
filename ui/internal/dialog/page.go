package dialog

import (
	"github.com/gdamore/tcell/v2"

	"bergerie/board/ints"
	"bergerie/ui/internal/keys"
	"bergerie/ui/internal/lang"
	"bergerie/ui/internal/text"
	"bergerie/ui/internal/widget"
)

// Paragraph is a piece of a page.
type Paragraph struct {
	Text    string
	Heading bool
	// Lead stands in a margin of Indent columns, before the text's first line.
	Lead   string
	Indent int
}

// Page is a body of text that scrolls if it has to.
type Page struct {
	Paragraphs []Paragraph
	scroll     widget.Scroll
}

// Notice returns a window that shows a text.
func Notice(title lang.Text, message string) *Window {
	w := &Window{Title: title, Width: 56, Body: &Page{Paragraphs: []Paragraph{{Text: message}}}}
	w.Keys = func() []keys.Binding { return []keys.Binding{{Keys: "Enter", Do: w.Close}} }
	return w
}

// Confirm returns a window that asks a question, and calls yes if that is the answer.
func Confirm(title lang.Text, question string, yes func()) *Window {
	w := Notice(title, question)
	w.Keys = func() []keys.Binding {
		return []keys.Binding{
			{Keys: "y o Y O Enter", Shown: "y", Label: "Yes", Do: w.Closing(yes)},
			{Keys: "n N", Label: "No", Do: w.Close},
		}
	}
	return w
}

// lines wraps the paragraphs, leaving room for the scrollbar.
func (p *Page) lines(width int) []Paragraph {
	var lines []Paragraph
	for _, paragraph := range p.Paragraphs {
		for _, line := range text.Wrap(paragraph.Text, width-paragraph.Indent-2) {
			paragraph.Text = line
			lines = append(lines, paragraph)
			paragraph.Lead = ""
		}
	}
	return lines
}

// Height implements Body.
func (p *Page) Height(c widget.Canvas) int { return len(p.lines(c.Width)) }

// Draw implements Body.
func (p *Page) Draw(c widget.Canvas) {
	lines := p.lines(c.Width)
	p.scroll.Fit(c.Height, len(lines))
	for y, line := range lines[p.scroll.First:][:p.scroll.Shown] {
		style := c.Theme.Text
		if line.Heading {
			style = c.Theme.Title
		}
		c.Print(0, y, line.Lead, c.Theme.Key)
		c.Print(line.Indent, y, line.Text, style)
	}
	c.Sub(c.Width-1, 0, 1, c.Height).Scrollbar(p.scroll)
}

// Key implements Body.
func (p *Page) Key(event *tcell.EventKey) { p.scroll.Move(rowsFor(event, p.scroll)) }

// rowsFor returns how far down a key leads through a run of rows.
func rowsFor(event *tcell.EventKey, s widget.Scroll) int {
	page := ints.Max(1, s.Shown-1)
	moves := map[string]int{"Up": -1, "Down": 1, "PgUp": -page, "PgDn": page, "Space": page, "Home": -s.Total, "End": s.Total}
	return moves[keys.Name(event)]
}
