package widget

import (
	"bergerie/board/ints"
	"bergerie/ui/internal/keys"
	"bergerie/ui/internal/text"
)

// Legend lays out the bindings that can be used now and have a label. A click
// on one does what its key does.
type Legend struct {
	entries []legendEntry
	// Width and Height are the room that the legend takes.
	Width, Height int
}

type legendEntry struct {
	x, y, width int
	key, label  string
	do          func()
}

// Legend fills rows of a width with bindings, each starting at a multiple of stop.
func (l *Look) Legend(bindings []keys.Binding, width, stop int) Legend {
	const gap = 2
	var legend Legend
	x, y := 0, 0
	for _, binding := range bindings {
		if binding.Label == "" || binding.Why != "" {
			continue
		}
		entry := legendEntry{key: binding.Caption(&l.Catalogue), label: l.T(binding.Label), do: binding.Do}
		entry.width = text.Width(entry.key) + 1 + text.Width(entry.label)
		if x > 0 && x+entry.width > width {
			x, y = 0, y+1
		}
		entry.x, entry.y = x, y
		legend.entries = append(legend.entries, entry)
		legend.Width, legend.Height = ints.Max(legend.Width, x+entry.width), y+1
		if x += entry.width + gap; stop > 1 {
			x = (x - gap + stop) / stop * stop
		}
	}
	return legend
}

// Draw draws the legend from the canvas's corner.
func (l Legend) Draw(c Canvas) {
	for _, entry := range l.entries {
		area := c.Sub(entry.x, entry.y, entry.width, 1)
		area.Print(area.Print(0, 0, entry.key, c.Theme.Key)+1, 0, entry.label, c.Theme.Text)
		if entry.do != nil {
			area.OnClick(entry.do)
		}
	}
}
