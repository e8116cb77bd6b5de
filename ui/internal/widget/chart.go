package widget

import (
	"github.com/gdamore/tcell/v2"
	"github.com/rivo/tview"

	"bergerie/board/ints"
)

var eighths = []rune(" ▁▂▃▄▅▆▇█")

// Chart is a primitive with a column for each value. If there are more values
// than columns, it takes them at even steps from first to last.
type Chart struct {
	*tview.Box
	Values []int
	// Max is the value of a full column.
	Max   int
	Style tcell.Style
}

// NewChart returns an empty chart.
func NewChart() *Chart { return &Chart{Box: tview.NewBox()} }

// Height implements Part.
func (c *Chart) Height(int) int { return 1 }

// Draw implements tview.Primitive.
func (c *Chart) Draw(screen tcell.Screen) {
	c.DrawForSubclass(screen, c)
	left, top, width, height := c.GetInnerRect()
	columns := ints.Min(len(c.Values), width)
	for x := 0; x < columns; x++ {
		value := c.Values[x*(len(c.Values)-1)/ints.Max(1, columns-1)]
		// Rounding up keeps a small value in sight.
		filled := (8*height*value + c.Max - 1) / ints.Max(1, c.Max)
		for row := 0; row < height; row++ {
			screen.SetContent(left+x, top+height-1-row, eighths[ints.Clamp(filled-8*row, 0, 8)], nil, c.Style)
		}
	}
}
