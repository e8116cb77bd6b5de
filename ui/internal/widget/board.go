package widget

import (
	"strconv"

	"bergerie/board"
	"bergerie/board/ints"
	"bergerie/ui/internal/text"
)

// followMargin is how many squares stay in view around the one followed.
const followMargin = 3

// Grid is what a game shows on a Board. Its cells count from the top left.
type Grid struct {
	Title string
	// Banner, if not empty, is news that stands out on the window's top edge.
	Banner string
	Size   board.Size
	// Squares lists the sizes that a square can have on screen, smallest first.
	Squares []board.Size
	// ColumnName and RowName label the edges; nil counts from 1.
	ColumnName, RowName func(int) string
	// Paint draws one square, on a canvas of just that size.
	Paint func(Canvas, board.Cell)
}

// Board is the scrolling window that every game is drawn in. It paints only the
// squares in view, so its cost depends on the window and not on the grid.
type Board struct {
	across, down        Scroll
	square              board.Size
	area                Rect // where the squares were last drawn
	acrossBar, downBar  Rect
	dragging            *Scroll
	followed            board.Cell
	following, centring bool
}

// Follow keeps a cell in view, until the user scrolls away.
func (b *Board) Follow(cell board.Cell) { b.followed, b.following, b.centring = cell, true, false }

// Centre is Follow for a cell that roams: it keeps a third of the view on each side of it.
func (b *Board) Centre(cell board.Cell) { b.followed, b.following, b.centring = cell, true, true }

// Following reports whether the view still follows a cell.
func (b *Board) Following() bool { return b.following }

// Stay leaves the view where it is, until the next Follow.
func (b *Board) Stay() { b.following = false }

// Scroll shifts the view by some squares.
func (b *Board) Scroll(step board.Cell) {
	b.following = false
	b.across.Move(step.X)
	b.down.Move(step.Y)
}

// Page shifts the view up or down by nearly its own height.
func (b *Board) Page(direction int) {
	b.Scroll(board.Cell{Y: direction * ints.Max(1, b.down.Shown-1)})
}

// Scrolls reports whether part of the grid is out of view.
func (b *Board) Scrolls() bool { return b.across.Hides() || b.down.Hides() }

// Draw fills the canvas with the window.
func (b *Board) Draw(c Canvas, grid Grid) {
	inside := c.Window(grid.Title)
	if grid.Banner != "" {
		banner := "  " + grid.Banner + "  "
		c.Print(ints.Max(1, c.Width-2-text.Width(banner)), 0, banner, c.Theme.Chosen.Bold(true))
	}
	margin := len(strconv.Itoa(grid.Size.Height)) + 1
	b.fit(grid, inside.Width-margin, inside.Height-1)
	width, height := b.across.Shown*b.square.Width, b.down.Shown*b.square.Height
	left, top := margin+(inside.Width-margin-width)/2, (inside.Height-1-height)/2
	squares := inside.Sub(left, top, width, height)
	b.area = squares.Rect
	for row := 0; row < b.down.Shown; row++ {
		y := row * b.square.Height
		name := text.PadLeft(label(grid.RowName, b.down.First+row), margin-1)
		inside.Print(left-margin, top+y+(b.square.Height-1)/2, name, c.Theme.Faint)
		for column := 0; column < b.across.Shown; column++ {
			cell := board.Cell{X: b.across.First + column, Y: b.down.First + row}
			grid.Paint(squares.Sub(column*b.square.Width, y, b.square.Width, b.square.Height), cell)
		}
	}
	b.drawColumnNames(inside.Sub(left, top+height, inside.Width, 1), grid)
	acrossBar, downBar := c.Sub(1, c.Height-1, c.Width-2, 1), c.Sub(c.Width-1, 1, 1, c.Height-2)
	acrossBar.Scrollbar(b.across)
	downBar.Scrollbar(b.down)
	b.acrossBar, b.downBar = acrossBar.Rect, downBar.Rect
}

// fit takes the largest squares at which the whole grid shows. If it must
// scroll, they are the lowest, and as wide as they can be without more scrolling.
func (b *Board) fit(grid Grid, width, height int) {
	b.square = grid.Squares[0]
	for _, square := range grid.Squares {
		if square.Width*grid.Size.Width <= width && (square.Height*grid.Size.Height <= height || square.Height == b.square.Height) {
			b.square = square
		}
	}
	b.across.Fit(ints.Max(1, width/b.square.Width), grid.Size.Width)
	b.down.Fit(ints.Max(1, height/b.square.Height), grid.Size.Height)
	margin := board.Cell{X: followMargin, Y: followMargin}
	if b.centring {
		margin = board.Cell{X: b.across.Shown / 3, Y: b.down.Shown / 3}
	}
	if b.following {
		b.across.Reveal(b.followed.X, margin.X)
		b.down.Reveal(b.followed.Y, margin.Y)
	}
}

// drawColumnNames names every column or, if the squares are too narrow, every fifth.
func (b *Board) drawColumnNames(c Canvas, grid Grid) {
	every := 1
	if len(label(grid.ColumnName, grid.Size.Width-1)) >= b.square.Width && grid.Size.Width > 1 {
		every = 5
	}
	for column := 0; column < b.across.Shown; column++ {
		name := label(grid.ColumnName, b.across.First+column)
		x := column*b.square.Width + ints.Max(0, b.square.Width-len(name))/2
		if (b.across.First+column+1)%every == 0 && x+len(name) <= c.Width {
			c.Print(x, 0, name, c.Theme.Faint)
		}
	}
}

func label(name func(int) string, index int) string {
	if name == nil {
		return strconv.Itoa(index + 1)
	}
	return name(index)
}
