package widget

import (
	"strconv"

	"github.com/gdamore/tcell/v2"
	"github.com/rivo/tview"

	"bergerie/board/ints"
	"bergerie/ui/internal/text"
)

var partialBlocks = []rune(" ▁▂▃▄▅▆▇█")

// Chart is a primitive that spreads some values over its whole width, with a scale on its left.
type Chart struct {
	*tview.Box
	Values []int
	// Max is the value of a full column.
	Max int
	// Rows is the height that the columns ask for.
	Rows int
	// Axis, unless empty, is the label of the horizontal axis. It goes under the columns, between the first and the last index.
	Axis              string
	Style, ScaleStyle tcell.Style
}

// NewChart returns an empty chart.
func NewChart() *Chart { return &Chart{Box: tview.NewBox()} }

// Height implements Part.
func (c *Chart) Height(int) int { return c.Rows + ints.Sign(len(c.Axis)) }

// Draw implements tview.Primitive.
func (c *Chart) Draw(screen tcell.Screen) {
	c.DrawForSubclass(screen, c)
	left, top, width, height := c.GetInnerRect()
	write := func(x, y int, label string) {
		for i, r := range []rune(label) {
			screen.SetContent(left+x+i, top+y, r, nil, c.ScaleStyle)
		}
	}
	max := strconv.Itoa(c.Max)
	margin := len(max) + 1
	if c.Axis != "" && height > 1 {
		height--
		write(margin, height, "0"+text.PadLeft(c.Axis+" "+strconv.Itoa(len(c.Values)-1), width-margin-1))
	}
	write(0, height-1, text.PadLeft("0", len(max)))
	write(0, 0, max)
	for x := 0; x < width-margin && len(c.Values) > 0; x++ {
		// Rounding up keeps a small value in sight.
		filled := (8*height*c.valueAt(x, width-margin) + c.Max - 1) / ints.Max(1, c.Max)
		for row := 0; row < height; row++ {
			screen.SetContent(left+margin+x, top+height-1-row, partialBlocks[ints.Clamp(filled-8*row, 0, 8)], nil, c.Style)
		}
	}
}

// valueAt gives the first column the first value, and the last column the last.
func (c *Chart) valueAt(column, columns int) int {
	steps := ints.Max(1, columns-1)
	return c.Values[(column*(len(c.Values)-1)+steps/2)/steps]
}
