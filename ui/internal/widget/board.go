package widget

import (
	"image"
	"strconv"

	"github.com/gdamore/tcell/v2"
	"github.com/rivo/tview"

	"bergerie/board"
	"bergerie/board/ints"
	"bergerie/ui/internal/text"
)

// followMargin is how many squares stay in view around the one followed.
const followMargin = 3

// Grid is what a game shows on a Board. Its cells count from the top left.
type Grid struct {
	Title string
	// Banner, if not empty, is news that stands out on the top border.
	Banner string
	Size   board.Size
	// Squares lists the sizes that a square can have on screen, smallest first.
	Squares []board.Size
	// ColumnName and RowName label the edges; nil counts from 1.
	ColumnName, RowName func(int) string
	Paint               func(Square, board.Cell)
}

// Board is the scrolling primitive that every game is drawn in. It paints only the
// squares in view, so its cost depends on the terminal and not on the grid.
type Board struct {
	*tview.Box
	look    *Look
	grid    func() Grid
	onClick func(board.Cell)

	across, down        scrollbar
	square              board.Size
	area                image.Rectangle // This is where the squares were last drawn.
	followed            board.Cell
	following, centring bool
}

// NewBoard returns a board that asks for its grid at each picture.
func NewBoard(look *Look, grid func() Grid, onClick func(board.Cell)) *Board {
	return &Board{Box: tview.NewBox().SetBorder(true), look: look, grid: grid, onClick: onClick}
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
	b.across.move(step.X)
	b.down.move(step.Y)
}

// Page shifts the view up or down by nearly its own height.
func (b *Board) Page(direction int) {
	b.Scroll(board.Cell{Y: direction * ints.Max(1, b.down.Shown-1)})
}

// Scrolls reports whether some of the grid's columns are out of view, and whether some of its rows are.
func (b *Board) Scrolls() (across, down bool) { return b.across.isNeeded(), b.down.isNeeded() }

// MouseHandler implements tview.Primitive. A square acts when the button goes down, as on a real board.
func (b *Board) MouseHandler() MouseHandler {
	return func(action tview.MouseAction, event *tcell.EventMouse, _ func(tview.Primitive)) (bool, tview.Primitive) {
		for _, bar := range []*scrollbar{&b.across, &b.down} {
			if bar.drag(action, event) {
				b.following = false
				return true, bar.capture(b)
			}
		}
		point := image.Pt(event.Position())
		step, isWheel := wheelSteps[action]
		switch {
		case isWheel && b.InRect(point.X, point.Y):
			if event.Modifiers()&tcell.ModShift != 0 {
				step.X, step.Y = step.Y, step.X
			}
			b.Scroll(step)
		case action == tview.MouseLeftDown && point.In(b.area):
			point = point.Sub(b.area.Min)
			b.onClick(board.Cell{X: b.across.First + point.X/b.square.Width, Y: b.down.First + point.Y/b.square.Height})
		default:
			return false, nil
		}
		return true, nil
	}
}

// Draw implements tview.Primitive.
func (b *Board) Draw(screen tcell.Screen) {
	grid := b.grid()
	setTitle(b.Box, b.look, grid.Title, b.look.Theme.Faint)
	b.DrawForSubclass(screen, b)
	x, y, width, height := b.GetInnerRect()
	if grid.Banner != "" {
		banner := text.Cut("  "+grid.Banner+"  ", width-1)
		tview.Print(screen, Tag(Reversed.Bold(true))+Escape(banner), x, y-1, width-1, tview.AlignRight, tcell.ColorDefault)
	}
	margin := len(strconv.Itoa(grid.Size.Height)) + 1
	b.fit(grid, width-margin, height-1)
	usedWidth, usedHeight := b.across.Shown*b.square.Width, b.down.Shown*b.square.Height
	b.area = rect(x+margin+(width-margin-usedWidth)/2, y+(height-1-usedHeight)/2, usedWidth, usedHeight)
	for row := 0; row < b.down.Shown; row++ {
		b.drawRow(screen, grid, row, margin)
	}
	b.drawColumnNames(b.squareAt(screen, rect(b.area.Min.X, b.area.Max.Y, x+width-b.area.Min.X, 1)), grid)
	b.across.draw(screen, b.look, rect(x, y+height, width, 1))
	b.down.draw(screen, b.look, rect(x+width, y, 1, height))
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
	b.across.fit(ints.Max(1, width/b.square.Width), grid.Size.Width)
	b.down.fit(ints.Max(1, height/b.square.Height), grid.Size.Height)
	margin := board.Cell{X: followMargin, Y: followMargin}
	if b.centring {
		margin = board.Cell{X: b.across.Shown / 3, Y: b.down.Shown / 3}
	}
	if b.following {
		b.across.reveal(b.followed.X, margin.X)
		b.down.reveal(b.followed.Y, margin.Y)
	}
}

func (b *Board) squareAt(screen tcell.Screen, area image.Rectangle) Square {
	return Square{Theme: &b.look.Theme, Size: board.Size{Width: area.Dx(), Height: area.Dy()}, screen: screen, corner: area.Min}
}

func (b *Board) drawRow(screen tcell.Screen, grid Grid, row, margin int) {
	y := b.area.Min.Y + row*b.square.Height
	name := text.PadLeft(label(grid.RowName, b.down.First+row), margin-1)
	b.squareAt(screen, rect(b.area.Min.X-margin, y, margin, b.square.Height)).Write(0, (b.square.Height-1)/2, name, b.look.Theme.Faint)
	for column := 0; column < b.across.Shown; column++ {
		square := b.squareAt(screen, rect(b.area.Min.X+column*b.square.Width, y, b.square.Width, b.square.Height))
		grid.Paint(square, board.Cell{X: b.across.First + column, Y: b.down.First + row})
	}
}

// drawColumnNames names every column or, if the squares are too narrow, every fifth.
func (b *Board) drawColumnNames(strip Square, grid Grid) {
	every := 1
	if len(label(grid.ColumnName, grid.Size.Width-1)) >= b.square.Width && grid.Size.Width > 1 {
		every = 5
	}
	for column := 0; column < b.across.Shown; column++ {
		name := label(grid.ColumnName, b.across.First+column)
		x := column*b.square.Width + ints.Max(0, b.square.Width-len(name))/2
		if (b.across.First+column+1)%every == 0 && x+len(name) <= strip.Width {
			strip.Write(x, 0, name, b.look.Theme.Faint)
		}
	}
}

func label(name func(int) string, index int) string {
	if name == nil {
		return strconv.Itoa(index + 1)
	}
	return name(index)
}
