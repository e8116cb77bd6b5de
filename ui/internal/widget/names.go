package widget

import (
	"strconv"

	"github.com/gdamore/tcell/v2"

	"bergerie/board"
	"bergerie/board/ints"
	"bergerie/ui/internal/text"
)

// drawNames labels the rows and the columns in view: all of them if there is room, and otherwise round numbers.
func (b *Board) drawNames(screen tcell.Screen, margin int) {
	view, grid := &b.view, &b.grid
	if view.cells.Empty() {
		return
	}
	left := b.squareAt(screen, rect(view.area.Min.X-margin, view.area.Min.Y, margin, view.area.Dy()))
	every := interval(view.cells.Dy(), view.area.Dy(), view.rowPixels)
	for y := view.cells.Min.Y; y < view.cells.Max.Y; y++ {
		if row := grid.mirror(board.Cell{Y: y}).Y; (row+1)%every == 0 {
			name := text.PadLeft(label(grid.RowName, row), margin-1)
			left.Write(0, view.pointOf(board.Cell{Y: y}).Y-view.area.Min.Y, name, b.look.Theme.Faint)
		}
	}
	x, _, width, _ := b.GetInnerRect()
	below := b.squareAt(screen, rect(x, view.area.Max.Y, width, 1))
	every = interval(view.cells.Dx(), view.area.Dx(), len(label(grid.ColumnName, grid.Size.Width-1))+1)
	for at := view.cells.Min.X; at < view.cells.Max.X; at++ {
		column := grid.mirror(board.Cell{X: at}).X
		name := label(grid.ColumnName, column)
		start := view.pointOf(board.Cell{X: at}).X - x - len(name)/2
		if view.area.Dx() == 2*view.cells.Dx() {
			start += len(name) / 2 // The piece stands at the left of so narrow a square.
		}
		if (column+1)%every == 0 && start+len(name) <= width {
			below.Write(ints.Max(0, start), 0, name, b.look.Theme.Faint)
		}
	}
}

// interval returns the least round number of cells that is at least needed characters long, if cells take up characters.
func interval(cells, characters, needed int) int {
	for power := 1; ; power *= 10 {
		for _, every := range [...]int{power, 2 * power, 5 * power} {
			if every*characters >= needed*cells {
				return every
			}
		}
	}
}

func label(name func(int) string, index int) string {
	if name == nil {
		return strconv.Itoa(index + 1)
	}
	return name(index)
}
