package widget

import (
	"image"

	"bergerie/board"
)

// followMargin is how many squares stay in view around those followed.
const followMargin = 3

// follow is what a board keeps in view.
type follow struct {
	isOn bool
	cell board.Cell
	// group takes the place of cell while its first two cells fit in the view together.
	group []board.Cell
	// roams keeps a third of the view on each side of the cell.
	roams bool
	// centre, if not nil, is put in the middle of the view at the next picture.
	centre *board.Cell
}

// Follow keeps a cell in view, until the user scrolls away.
func (b *Board) Follow(cell board.Cell) { b.FollowGroup(nil, cell) }

// FollowGroup keeps the first two cells of a group in view, and each of the
// others that fits with those before it. If the two do not fit, it follows another cell.
func (b *Board) FollowGroup(group []board.Cell, otherwise board.Cell) {
	b.follow = follow{isOn: true, cell: otherwise, group: group}
}

// Centre is Follow for a cell that roams: it keeps a third of the view on each side of it.
func (b *Board) Centre(cell board.Cell) { b.follow = follow{isOn: true, cell: cell, roams: true} }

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

// goTo leaves the view with a cell in its middle.
func (b *Board) goTo(cell board.Cell) {
	b.Stay()
	b.centreOnce(cell)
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
	if f.roams {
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
