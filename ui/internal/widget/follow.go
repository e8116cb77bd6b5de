package widget

import (
	"image"

	"bergerie/board"
	"bergerie/board/ints"
)

// followMargin is how many squares stay in view around those followed.
const followMargin = 3

// follow is what a board keeps in view.
type follow struct {
	isOn bool
	cell board.Cell
	// group takes the place of cell while its first two cells fit in the view together.
	group []board.Cell
	// hasWideMargin keeps a third of the view on each side of the cell.
	hasWideMargin bool
	// centre, if not nil, is put in the middle of the view at the next draw.
	centre *board.Cell
	// anchor, if not nil, says where a cell is to be at the next draw.
	anchor *anchor
}

// anchor is a cell, and a point of the screen.
type anchor struct {
	cell  board.Cell
	point image.Point
}

// Follow keeps a cell in view, until the user scrolls away.
func (b *Board) Follow(cell board.Cell) { b.FollowGroup(nil, cell) }

// FollowGroup keeps the first two cells of a group in view, and each of the
// others that fits with those before it. If the two do not fit, it follows the cell named otherwise.
func (b *Board) FollowGroup(group []board.Cell, otherwise board.Cell) {
	b.follow = follow{isOn: true, cell: otherwise, group: group}
}

// Centre follows a cell that moves all over the board, and keeps a third of the view on each side of it.
func (b *Board) Centre(cell board.Cell) {
	b.follow = follow{isOn: true, cell: cell, hasWideMargin: true}
}

// Following reports whether the view still follows a cell.
func (b *Board) Following() bool { return b.follow.isOn }

// Stay leaves the view where it is, until the next Follow.
func (b *Board) Stay() { b.follow.isOn = false }

// Fits reports whether some cells can be in view together, as the board was last drawn.
func (b *Board) Fits(cells ...board.Cell) bool {
	var box image.Rectangle
	for _, cell := range cells {
		box = box.Union(rect(cell.X, cell.Y, 1, 1))
	}
	return box.Dx() <= b.across.Shown && box.Dy() <= b.down.Shown
}

func (b *Board) centreOnce(cell board.Cell) { b.follow.centre = &cell }

// jumpTo leaves the view with a cell in its middle.
func (b *Board) jumpTo(cell board.Cell) {
	b.Stay()
	b.centreOnce(cell)
}

// shiftToAnchor brings the anchor's cell under its point, or as near as the edges of the grid allow.
func (b *Board) shiftToAnchor() {
	a, view := b.follow.anchor, &b.view
	if a == nil {
		return
	}
	b.follow.anchor = nil
	point := image.Pt(ints.Clamp(a.point.X, view.area.Min.X, view.area.Max.X-1), ints.Clamp(a.point.Y, view.area.Min.Y, view.area.Max.Y-1))
	shift := b.grid.mirror(a.cell).Sub(view.cellAt(point))
	b.across.move(shift.X)
	b.down.move(shift.Y)
	view.cells = rect(b.across.First, b.down.First, view.cells.Dx(), view.cells.Dy())
}

// keepInView shifts the view as little as it can, so that it does not jump about.
func (b *Board) keepInView() {
	f := &b.follow
	if f.centre != nil {
		centre := b.grid.mirror(*f.centre)
		b.across.centre(centre.X)
		b.down.centre(centre.Y)
		f.centre = nil
	}
	if !f.isOn {
		return
	}
	box, margin := b.followedBox(), board.Cell{X: followMargin, Y: followMargin}
	if f.hasWideMargin {
		margin = board.Cell{X: b.across.Shown / 3, Y: b.down.Shown / 3}
	}
	b.across.reveal(box.Min.X, box.Max.X, margin.X)
	b.down.reveal(box.Min.Y, box.Max.Y, margin.Y)
}

func (b *Board) followedBox() image.Rectangle {
	cells := b.follow.group
	if len(cells) < 2 || !b.Fits(cells[:2]...) {
		cells = []board.Cell{b.follow.cell}
	}
	var box image.Rectangle
	for _, cell := range cells {
		cell = b.grid.mirror(cell)
		if grown := box.Union(rect(cell.X, cell.Y, 1, 1)); grown.Dx() <= b.across.Shown && grown.Dy() <= b.down.Shown {
			box = grown
		}
	}
	return box
}
