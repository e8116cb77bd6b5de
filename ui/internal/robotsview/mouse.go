package robotsview

import "bergerie/board"

// press is the last press of the mouse's button on the world.
type press struct {
	cell        board.Cell
	wasSelected bool
}

// onPress selects a cell. While a row is drawn by keys, it picks the row's end.
func (v *view) onPress(cell board.Cell) {
	v.press = press{cell: cell, wasSelected: cell == v.cursor}
	v.moveCursor(cell)
	v.board.Stay()
}

func (v *view) onDrag(cell board.Cell) {
	// The board also gives the cell pressed when the mouse goes past its edge, where the row should stay as it is.
	if cell == v.press.cell {
		return
	}
	if v.row == nil {
		v.cursor = v.press.cell
		v.startRow()
	}
	v.moveCursor(cell)
}

// onCancel drops the row that is being drawn.
func (v *view) onCancel() {
	v.row = nil
	v.cursor = v.press.cell
}

// onRelease ends a row, or edits a cell that was selected already.
func (v *view) onRelease(cell board.Cell) {
	v.onDrag(cell)
	switch {
	case v.row != nil:
		v.finishRow()
	case v.press.wasSelected:
		v.cursor = cell
		v.openEditor()
	}
}
