package widget

import (
	"image"

	"github.com/gdamore/tcell/v2"
	"github.com/rivo/tview"

	"bergerie/board"
	"bergerie/board/ints"
)

// press is a press of the mouse's button on a board, until its release.
type press struct {
	// on is where the button went down: the view or the overview. It is nil while the button is up.
	on    *miniature
	cell  board.Cell
	point image.Point
	// first is the first cell in view before the press. Cancelling a drag on the overview goes back to it.
	first board.Cell
}

// MouseHandler implements tview.Primitive. A square acts when the button goes down, as on a real board.
func (b *Board) MouseHandler() MouseHandler {
	return func(action tview.MouseAction, event *tcell.EventMouse, _ func(tview.Primitive)) (bool, tview.Primitive) {
		for _, bar := range []*scrollbar{&b.across, &b.down} {
			if bar.drag(action, event) {
				b.Stay()
				return true, bar.capture(b)
			}
		}
		point := image.Pt(event.Position())
		step, isWheel := wheelSteps[action]
		switch {
		case isWheel && b.InRect(point.X, point.Y):
			b.turnWheel(step, point, event.Modifiers())
		case action == tview.MouseLeftDown && b.InRect(point.X, point.Y):
			b.pressAt(point)
		case action == tview.MouseMove && b.press.on != nil:
			b.dragTo(point)
		case action == tview.MouseLeftUp && b.press.on != nil:
			b.releaseAt(point)
		case b.press.on == nil:
			return false, nil
		case action == tview.MouseRightDown:
			b.CancelDrag()
		}
		if b.press.on != nil {
			return true, b
		}
		return true, nil
	}
}

// CancelDrag gives up a drag, so that the release does nothing. It reports whether there was one.
func (b *Board) CancelDrag() bool {
	cancelled := b.press
	b.press = press{}
	switch {
	case cancelled.on == &b.overview:
		b.across.First, b.down.First = cancelled.first.X, cancelled.first.Y
	case cancelled.on == &b.view && b.OnCancel != nil:
		b.OnCancel()
	}
	return cancelled.on != nil
}

func (b *Board) turnWheel(step board.Cell, point image.Point, modifiers tcell.ModMask) {
	switch {
	case step.Y == 0: // A system may have turned Shift and the wheel sideways already.
		b.Scroll(step)
	case modifiers&tcell.ModCtrl != 0:
		b.zoomAt(point, ints.Sign(step.Y))
	case modifiers&tcell.ModShift != 0:
		b.Scroll(board.Cell{X: step.Y})
	default:
		b.Scroll(step)
	}
}

// zoomAt keeps the cell under the mouse where it is, as a map does.
func (b *Board) zoomAt(point image.Point, steps int) {
	if b.Zoom(steps) && point.In(b.view.area) {
		b.Stay()
		b.follow.anchor = &anchor{cell: b.targetAt(&b.view, point), point: point}
	}
}

// CellAt returns the cell under a point of the view, as it was last drawn.
func (b *Board) CellAt(point image.Point) board.Cell { return b.cellAt(&b.view, point) }

func (b *Board) cellAt(m *miniature, point image.Point) board.Cell {
	return b.grid.mirror(m.cellAt(point))
}

// targetAt returns the cell that the user means by a character that covers many cells. That is the
// landmark if the character shows it, and a cell on the edge if the character is on the edge.
func (b *Board) targetAt(m *miniature, point image.Point) board.Cell {
	if mark := b.grid.Landmark; mark != nil && m.shows(b.grid.mirror(mark.Cell)) && m.pointOf(b.grid.mirror(mark.Cell)) == point {
		return mark.Cell
	}
	cell := m.cellAt(point)
	switch point.X {
	case m.area.Min.X:
		cell.X = m.cells.Min.X
	case m.area.Max.X - 1:
		cell.X = m.cells.Max.X - 1
	}
	switch point.Y {
	case m.area.Min.Y:
		cell.Y = m.cells.Min.Y
	case m.area.Max.Y - 1:
		cell.Y = m.cells.Max.Y - 1
	}
	return b.grid.mirror(cell)
}

func (b *Board) pressAt(point image.Point) {
	b.press = press{}
	switch {
	case point.In(b.pointer):
		b.Centre(b.grid.Landmark.Cell)
	case point.In(b.overview.area):
		b.press = press{on: &b.overview, first: board.Cell{X: b.across.First, Y: b.down.First}}
		b.dragTo(point)
	case !point.In(b.view.area):
	case b.zoom.current().cellsPerPixel > 0 && b.TakesRoughPresses:
		b.onPress(b.targetAt(&b.view, point))
	case b.zoom.current().cellsPerPixel > 0:
		// A character holds several cells, so a click cannot tell which is meant.
		b.zoomTo(b.zoom.closeIndex)
		b.jumpTo(b.targetAt(&b.view, point))
	default:
		b.press = press{on: &b.view, cell: b.cellAt(&b.view, point), point: point}
		b.onPress(b.press.cell)
	}
}

func (b *Board) dragTo(point image.Point) {
	switch on := b.press.on; {
	case on == &b.overview && point.In(on.area):
		b.jumpTo(b.targetAt(on, point))
	case on == &b.view && b.OnDrag != nil:
		b.OnDrag(b.dragTarget(point))
	}
}

func (b *Board) releaseAt(point image.Point) {
	if b.press.on == &b.view && b.OnRelease != nil {
		b.OnRelease(b.dragTarget(point))
	}
	b.press = press{}
}

// dragTarget returns the cell that the mouse has been taken to. Scrolling under a still mouse does not count as a drag.
func (b *Board) dragTarget(point image.Point) board.Cell {
	if point == b.press.point || !point.In(b.view.area) {
		return b.press.cell
	}
	return b.cellAt(&b.view, point)
}
