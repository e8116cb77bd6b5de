package widget

import "bergerie/board"

// Press handles the mouse button going down at a point of the screen. It
// returns the cell there, if any; on a scrollbar it starts a drag.
func (b *Board) Press(x, y int) (board.Cell, bool) {
	b.dragging = nil
	switch {
	case b.area.Contains(x, y):
		return board.Cell{
			X: b.across.First + (x-b.area.X)/b.square.Width,
			Y: b.down.First + (y-b.area.Y)/b.square.Height,
		}, true
	case b.acrossBar.Contains(x, y):
		b.dragging = &b.across
	case b.downBar.Contains(x, y):
		b.dragging = &b.down
	}
	b.Drag(x, y)
	return board.Cell{}, false
}

// Drag moves the scrollbar that was pressed, and reports whether one was.
func (b *Board) Drag(x, y int) bool {
	switch b.dragging {
	case &b.across:
		b.across.dragTo(x-b.acrossBar.X, b.acrossBar.Width)
	case &b.down:
		b.down.dragTo(y-b.downBar.Y, b.downBar.Height)
	default:
		return false
	}
	b.following = false
	return true
}

// Release ends a drag.
func (b *Board) Release() { b.dragging = nil }
