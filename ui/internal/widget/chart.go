package widget

import (
	"github.com/gdamore/tcell/v2"

	"bergerie/board/ints"
)

var eighths = []rune(" ▁▂▃▄▅▆▇█")

// Chart fills the canvas with a column for each value, top being full height. If
// there are more values than columns, it takes them at even steps from first to last.
func (c Canvas) Chart(values []int, top int, style tcell.Style) {
	columns := ints.Min(len(values), c.Width)
	for x := 0; x < columns; x++ {
		value := values[x*(len(values)-1)/ints.Max(1, columns-1)]
		// Rounding up keeps a small value in sight.
		height := (8*c.Height*value + top - 1) / ints.Max(1, top)
		for y := c.Height - 1; y >= 0 && height > 0; y, height = y-1, height-8 {
			c.Put(x, y, eighths[ints.Min(height, 8)], style)
		}
	}
}
