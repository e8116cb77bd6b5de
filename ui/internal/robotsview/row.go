package robotsview

import (
	"bergerie/board"
	"bergerie/ui/internal/keys"
	"bergerie/ui/internal/robotlab"
)

// row is a row of robots that is being drawn, from its first robot to the cursor.
type row struct {
	first robotlab.Change
	// cells is for painting it.
	cells map[board.Cell]bool
}

func (v *view) rowKeys() []keys.Binding {
	draw := keys.Binding{
		Keys: "J", Group: keys.Play, Description: "draw a row of robots: J, the arrows, then J; or drag", Handler: v.startRow,
	}
	if v.row == nil {
		return []keys.Binding{draw}
	}
	draw.Aliases, draw.Label, draw.Handler = "Enter", "draw it", v.finishRow
	return []keys.Binding{draw, {Keys: "Esc", Label: "cancel", Handler: func() { v.row = nil }}}
}

// startRow copies the robot at the cursor or, on an empty cell, takes the kind that was last put.
func (v *view) startRow() {
	v.clock.Pause()
	first := robotlab.Content(v.run.World, v.cursor)
	if first.Kind == robotlab.NoRobot {
		first = robotlab.NewRobot(v.lastKind, v.cursor)
	}
	v.row = &row{first: first}
	v.moveCursor(v.cursor)
}

func (r *row) stretchTo(end board.Cell) {
	r.cells = map[board.Cell]bool{}
	for _, cell := range robotlab.Row(r.first.Cell, end) {
		r.cells[cell] = true
	}
}

// finishRow leaves alone the robots that are in the way.
func (v *view) finishRow() {
	var changes []robotlab.Change
	change := v.row.first
	for _, cell := range robotlab.Row(v.row.first.Cell, v.cursor) {
		if v.run.World.Free(cell) {
			change.Cell = cell
			changes = append(changes, change)
		}
	}
	v.row = nil
	v.shell.Warn(v.edit(changes...))
}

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
