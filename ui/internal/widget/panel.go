// Package widget holds the primitives that screens are made of. The board and the
// chart are drawn here; the panel, the text and the table are tview's, with what
// this program adds to them. Everything here belongs to the event loop.
//
// A game describes its board as a Grid (grid.go), and paints one Square at a time (square.go). The
// Board decides which squares are in view and how large they are (zoom.go, follow.go). Beyond the
// smallest squares, and in the overview, a piece is a pixel (miniature.go).
//
// A Theme gives each role its style (theme.go), in 256 colours, in eight or in none (color.go).
// A mark that would be hard to read on its square turns white or black (contrast.go).
package widget

import (
	"github.com/gdamore/tcell/v2"
	"github.com/rivo/tview"

	"bergerie/board/ints"
	"bergerie/ui/internal/text"
)

// Part is a primitive that knows how many rows it would like at a width.
type Part interface {
	tview.Primitive
	Height(width int) int
}

// Scroller is a Part that can show some of its rows.
type Scroller interface {
	// Scroll returns the first row in view, and the number of rows in all.
	Scroll() (first, total int)
	ScrollToRow(first int)
}

// MouseHandler is the type of a primitive's handler for the mouse.
type MouseHandler = func(
	action tview.MouseAction, event *tcell.EventMouse, setFocus func(tview.Primitive),
) (consumed bool, capture tview.Primitive)

// Panel is a titled, bordered tview.Flex of parts, one above another. Its body takes
// the rows that the others leave, and has a scrollbar on the border if it needs more.
type Panel struct {
	*tview.Flex
	Title string
	// Grows makes the panel take a share of the spare rows in its column.
	Grows bool
	// MinHeight and, if not 0, MaxHeight bound the rows that the panel asks for.
	MinHeight, MaxHeight int
	// DisplacesKeys makes the panel take its rows from the panel of keys, since it says what to do next.
	DisplacesKeys bool

	look  *Look
	body  Part
	parts []Part
	bar   scrollbar
}

// NewPanel returns a panel that shows the body. If parts are given it shows those, and the body must be one of them.
func NewPanel(look *Look, body Part, parts ...Part) *Panel {
	if len(parts) == 0 {
		parts = []Part{body}
	}
	p := &Panel{Flex: tview.NewFlex().SetDirection(tview.FlexRow), look: look, body: body, parts: parts}
	p.Box = tview.NewBox() // Unlike a Flex's own box, this one hides what is behind it.
	p.SetBorder(true).SetBorderPadding(0, 0, 1, 1)
	for _, part := range parts {
		p.AddItem(part, 0, 1, part == body)
	}
	return p
}

// Height implements Part.
func (p *Panel) Height(width int) int {
	const borderRows, borderColumns = 2, 4
	height := borderRows
	for _, part := range p.parts {
		height += part.Height(width - borderColumns)
	}
	if p.MaxHeight > 0 {
		height = ints.Min(height, p.MaxHeight)
	}
	return ints.Max(height, p.MinHeight)
}

// ScrollBy shifts the body by some rows, if it can scroll.
func (p *Panel) ScrollBy(rows int) {
	if scroller, ok := p.body.(Scroller); ok {
		p.bar.move(rows)
		scroller.ScrollToRow(p.bar.First)
	}
}

// ScrollToTop shows the start of the body.
func (p *Panel) ScrollToTop() { p.ScrollBy(-p.bar.First) }

// setTitle styles a box's border, and gives it a title that fits.
func setTitle(box *tview.Box, look *Look, title string, border tcell.Style) {
	_, _, width, _ := box.GetRect()
	box.SetBorderStyle(border).SetTitleAlign(tview.AlignLeft)
	box.SetTitle(Tag(look.Theme.Title) + " " + Escape(text.Cut(title, width-4)) + " ")
}

// Draw implements tview.Primitive.
func (p *Panel) Draw(screen tcell.Screen) {
	border := p.look.Theme.Faint
	if p.HasFocus() {
		border = p.look.Theme.Title
	}
	setTitle(p.Box, p.look, p.Title, border)
	_, _, width, room := p.GetInnerRect()
	for _, part := range p.parts {
		if part != p.body {
			height := ints.Min(part.Height(width), room-1)
			p.ResizeItem(part, height, 0)
			room -= height
		}
	}
	p.Flex.Draw(screen)
	if scroller, ok := p.body.(Scroller); ok {
		x, _, width, _ := p.GetRect()
		_, y, _, height := p.body.GetRect()
		first, total := scroller.Scroll()
		p.bar.First = first
		p.bar.fit(height, total)
		p.bar.draw(screen, p.look, rect(x+width-1, y, 1, height))
	}
}

// MouseHandler implements tview.Primitive. A click never brings the focus into a panel.
func (p *Panel) MouseHandler() MouseHandler {
	return func(action tview.MouseAction, event *tcell.EventMouse, setFocus func(tview.Primitive)) (bool, tview.Primitive) {
		if scroller, ok := p.body.(Scroller); ok && p.scroll(action, event) {
			scroller.ScrollToRow(p.bar.First)
			return true, p.bar.capture(p)
		}
		// Nothing in a panel scrolls sideways, though tview would push the text out of a list or a field.
		if wheelSteps[action].X != 0 {
			return p.InRect(event.Position()), nil
		}
		if !p.HasFocus() {
			setFocus = func(tview.Primitive) {}
		}
		return p.Flex.MouseHandler()(action, event, setFocus)
	}
}

func (p *Panel) scroll(action tview.MouseAction, event *tcell.EventMouse) bool {
	if step := wheelSteps[action]; step.Y != 0 && p.InRect(event.Position()) {
		p.bar.move(step.Y)
		return true
	}
	return p.bar.drag(action, event)
}
