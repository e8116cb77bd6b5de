package widget

import (
	"image"
	"strconv"

	"github.com/gdamore/tcell/v2"

	"bergerie/board"
	"bergerie/board/ints"
)

// pointToLandmark shows where the landmark is, if it is out of view: by a mark on each
// scrollbar, and at the nearest edge by an arrow with the number of squares to it.
func (b *Board) pointToLandmark(screen tcell.Screen) {
	b.pointer = image.Rectangle{}
	mark, view := b.grid.Landmark, &b.view
	if mark == nil || view.shows(b.grid.mirror(mark.Cell)) {
		return
	}
	cell, style := b.grid.mirror(mark.Cell), Reversed.Bold(true)
	b.across.mark(screen, cell.X, mark.Glyph, style)
	b.down.mark(screen, cell.Y, mark.Glyph, style)

	edge := board.Cell{
		X: ints.Clamp(cell.X, view.cells.Min.X, view.cells.Max.X-1),
		Y: ints.Clamp(cell.Y, view.cells.Min.Y, view.cells.Max.Y-1),
	}
	way := cell.Sub(edge)
	arrow := Arrow(board.Cell{X: ints.Sign(way.X), Y: ints.Sign(way.Y)})
	text := []rune(" " + string([]rune{mark.Glyph, arrow}) + strconv.Itoa(ints.Max(ints.Abs(way.X), ints.Abs(way.Y))) + " ")
	// Along an axis on which the landmark is out of view, the text goes right to the edge.
	point := view.pointOf(edge).Add(image.Pt(ints.Sign(way.X)*view.area.Dx(), ints.Sign(way.Y)*view.area.Dy()))
	x := ints.Clamp(point.X-len(text)/2, view.area.Min.X, view.area.Max.X-len(text))
	b.pointer = rect(x, ints.Clamp(point.Y, view.area.Min.Y, view.area.Max.Y-1), len(text), 1)
	for i, r := range text {
		screen.SetContent(x+i, b.pointer.Min.Y, r, nil, style)
	}
}
