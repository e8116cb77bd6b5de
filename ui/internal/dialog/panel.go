package dialog

import (
	"github.com/gdamore/tcell/v2"

	"bergerie/ui/internal/widget"
)

// Panel is a body of a fixed height that its owner paints.
type Panel struct {
	Rows  int
	Paint func(widget.Canvas)
}

// Height implements Body.
func (p *Panel) Height(widget.Canvas) int { return p.Rows }

// Draw implements Body.
func (p *Panel) Draw(c widget.Canvas) { p.Paint(c) }

// Key implements Body.
func (p *Panel) Key(*tcell.EventKey) {}
