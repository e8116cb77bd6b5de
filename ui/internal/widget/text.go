package widget

import (
	"strings"

	"github.com/gdamore/tcell/v2"
	"github.com/rivo/uniseg"

	"bergerie/ui/internal/text"
)

// Print draws text on one row and returns the column after it. Text that does
// not fit ends in an ellipsis.
func (c Canvas) Print(x, y int, line string, style tcell.Style) int {
	if y < 0 || y >= c.Height || x < 0 {
		return x
	}
	if line = text.Cut(line, c.Width-x); text.IsPlain(line) {
		for i, r := range line {
			c.Put(x+i, y, r, style)
		}
		return x + len(line)
	}
	for state := -1; line != ""; {
		var cluster string
		var width int
		cluster, line, width, state = uniseg.FirstGraphemeClusterInString(line, state)
		if width > 0 {
			runes := []rune(cluster)
			c.Screen.SetContent(c.X+x, c.Y+y, runes[0], runes[1:], style)
			x += width
		}
	}
	return x
}

// Centre draws text in the middle of a row.
func (c Canvas) Centre(y int, line string, style tcell.Style) {
	line = text.Cut(line, c.Width)
	c.Print((c.Width-text.Width(line))/2, y, line, style)
}

// Paragraph draws wrapped text from row y and returns the row after it.
func (c Canvas) Paragraph(y int, paragraph string, style tcell.Style) int {
	for _, line := range text.Wrap(paragraph, c.Width) {
		c.Print(0, y, strings.TrimRight(line, " "), style)
		y++
	}
	return y
}
