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

// Board is the primitive that every game is drawn in. It scrolls and zooms, and shows an overview
// while some of the grid is out of view. It paints only the squares in view.
type Board struct {
	*tview.Box
	// After a press on a square, OnDrag is called with each square that the mouse moves to, and OnRelease with
	// the one where the button is let go. Off the board, they get the square pressed. Either may be nil.
	OnDrag, OnRelease func(board.Cell)
	// OnCancel, if not nil, is called in place of OnRelease when the user gives up the drag.
	OnCancel func()
	// KeepsLetters is for a grid with few pieces. When a character covers several cells, each piece
	// is still a letter, and one that another would hide is drawn beside it.
	KeepsLetters bool
	// TakesRoughPresses passes on a press on a character that covers several cells, which would otherwise zoom in.
	TakesRoughPresses bool

	look    *Look
	newGrid func() Grid
	onPress func(board.Cell)

	// These fields describe the last draw, which is what the mouse points at.
	grid           Grid
	across, down   scrollbar
	view, overview miniature
	pointer        image.Rectangle

	zoom   zoom
	follow follow
	press  press
}

// NewBoard returns a board that asks for its grid at each draw.
func NewBoard(look *Look, grid func() Grid, onPress func(board.Cell)) *Board {
	return &Board{Box: tview.NewBox().SetBorder(true), look: look, newGrid: grid, onPress: onPress}
}

// Scroll shifts the view by some squares of the screen or, when zoomed out beyond those, some pixels.
func (b *Board) Scroll(step board.Cell) {
	cells := ints.Max(1, b.zoom.current().cellsPerPixel)
	b.Stay()
	b.across.move(step.X * cells)
	b.down.move(step.Y * cells)
}

// Page shifts the view up or down by nearly its own height.
func (b *Board) Page(direction int) {
	b.Stay()
	b.down.move(direction * ints.Max(1, b.down.Shown-1))
}

// Scrolls reports whether some of the grid's columns are out of view, and whether some of its rows are.
func (b *Board) Scrolls() (across, down bool) { return b.across.isNeeded(), b.down.isNeeded() }

// Orientation returns the orientation of the grid, as it was last drawn.
func (b *Board) Orientation() Orientation { return b.grid.Orientation }

// Shows reports whether a cell was in view when the board was last drawn.
func (b *Board) Shows(cell board.Cell) bool { return b.view.shows(b.grid.mirror(cell)) }

// Draw implements tview.Primitive.
func (b *Board) Draw(screen tcell.Screen) {
	b.setGrid(b.newGrid())
	setTitle(b.Box, b.look, b.grid.Title, b.look.Theme.Faint)
	b.DrawForSubclass(screen, b)
	x, y, width, height := b.GetInnerRect()
	if b.grid.Banner != "" {
		banner := text.Cut("  "+b.grid.Banner+"  ", width-1)
		tview.Print(screen, Tag(Reversed.Bold(true))+Escape(banner), x, y-1, width-1, tview.AlignRight, tcell.ColorDefault)
	}
	margin := len(strconv.Itoa(b.grid.Size.Height)) + 1
	const minHeightForCaptions = 18
	if height < minHeightForCaptions {
		b.grid.Captions = nil
	}
	room := rect(x+margin, y, width-margin, height-1-len(b.grid.Captions))
	b.arrange(room)
	for i, caption := range b.grid.Captions {
		row := b.squareAt(screen, rect(x+1, y+height-len(b.grid.Captions)+i, width-1, 1))
		row.Write(0, 0, text.Cut(caption, row.Width), Plain)
	}
	b.plotPieces()
	if square := b.zoom.current().square; square.Width > 0 {
		b.paintSquares(screen, square)
	} else {
		b.view.draw(screen, b, b.view.cells)
	}
	b.drawNames(screen, margin)
	b.overview.draw(screen, b, b.view.cells)
	if !b.overview.area.Empty() && !b.look.HalfBlocks {
		b.overview.drawEdge(screen, b.look.Theme.Faint, room.Max.Y)
	}
	b.across.draw(screen, b.look, rect(x, y+height, width, 1))
	b.down.draw(screen, b.look, rect(x+width, y, 1, height))
	b.pointToLandmark(screen)
}

// setGrid keeps the same squares in view when the grid is turned. For another board it drops the zoom, and centres the view.
func (b *Board) setGrid(grid Grid) {
	if grid.Size != b.grid.Size {
		b.zoom.chosen = scale{}
		b.centreOnce(b.follow.cell)
	}
	if grid.Orientation.Leftwards != b.grid.Orientation.Leftwards {
		b.across.reverse()
	}
	if grid.Orientation.Upwards != b.grid.Orientation.Upwards {
		b.down.reverse()
	}
	b.grid = grid
}

// arrange shares out the room between the view and the overview, and settles which cells are in view.
func (b *Board) arrange(room image.Rectangle) {
	space := space{grid: b.grid.Size, room: sizeOf(room), rowPixels: b.look.rowPixels(), overviewRowPixels: b.look.rowPixels()}
	b.view.isLettered = b.KeepsLetters
	if b.KeepsLetters {
		space.rowPixels = 1
	}
	if b.grid.Pieces != nil {
		const minWidth, maxWidth = 7, 32
		space.overviewWidth = ints.Clamp(room.Dx()/4, minWidth, maxWidth)
	}
	b.zoom.list(space, b.grid.Squares)
	scale := b.zoom.current()
	shown, pixels := space.fit(scale)
	b.across.fit(shown.Width, b.grid.Size.Width)
	b.down.fit(shown.Height, b.grid.Size.Height)
	b.keepInView()

	b.overview.place(image.Rectangle{}, image.Point{}, board.Size{}, 1)
	if width := space.overviewWidthAt(scale); width > 0 {
		whole := space.overviewPixels(width - 1) // One column separates it from the scrollbar.
		room.Max.X -= width + 1
		corner := image.Pt(room.Max.X+1+(width-whole.Width)/2, room.Min.Y)
		b.overview.place(rect(0, 0, b.grid.Size.Width, b.grid.Size.Height), corner, whole, space.overviewRowPixels)
	}
	rowPixels := 1
	if scale.cellsPerPixel > 0 {
		rowPixels = space.rowPixels
	}
	corner := room.Min.Add(image.Pt((room.Dx()-pixels.Width)/2, (room.Dy()-divideUp(pixels.Height, rowPixels))/2))
	b.view.place(rect(b.across.First, b.down.First, shown.Width, shown.Height), corner, pixels, rowPixels)
	b.shiftToAnchor()
}

// plotPieces fills the overview and a far zoom in one pass over the pieces, since there may be a million.
func (b *Board) plotPieces() {
	var maps []*miniature
	if b.zoom.current().cellsPerPixel > 0 {
		maps = append(maps, &b.view)
	}
	if !b.overview.area.Empty() {
		maps = append(maps, &b.overview)
	}
	if len(maps) == 0 {
		return
	}
	for _, m := range maps {
		m.clear()
	}
	b.grid.Pieces(func(cell board.Cell, kind int) {
		for _, m := range maps {
			m.plot(b.grid.mirror(cell), kind)
		}
	})
}

func (b *Board) paintSquares(screen tcell.Screen, size board.Size) {
	for row := 0; row < b.down.Shown; row++ {
		for column := 0; column < b.across.Shown; column++ {
			area := rect(column*size.Width, row*size.Height, size.Width, size.Height).Add(b.view.area.Min)
			b.grid.Paint(b.squareAt(screen, area), b.grid.mirror(board.Cell{X: b.across.First + column, Y: b.down.First + row}))
		}
	}
}

func (b *Board) squareAt(screen tcell.Screen, area image.Rectangle) Square {
	return Square{Theme: &b.look.Theme, Size: sizeOf(area), HalfBlocks: b.look.HalfBlocks, screen: screen, corner: area.Min}
}

func sizeOf(r image.Rectangle) board.Size { return board.Size{Width: r.Dx(), Height: r.Dy()} }

func divideUp(n, by int) int { return (n + by - 1) / by }
