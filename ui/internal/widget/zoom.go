package widget

import (
	"bergerie/board"
	"bergerie/board/ints"
)

// zoomFactor is how many times more cells a pixel covers at each step out.
const zoomFactor = 3

// scale is one step of the zoom. Either each cell has a square that the game
// paints, or each pixel covers up to cellsPerPixel cells each way.
type scale struct {
	square        board.Size
	cellsPerPixel int
}

// space holds the size of a grid, in cells, and the room for drawing it, in characters.
type space struct {
	grid, room board.Size
	// overviewWidth is the most that the overview takes of the room when the grid scrolls, or 0 if there is none.
	overviewWidth int
	// rowPixels is the number of pixels in the height of a character of the view, and overviewRowPixels of the overview.
	rowPixels, overviewRowPixels int
}

// fit returns how many cells are in view at a scale, and the pixels that they take. A square's pixels are characters.
func (s space) fit(at scale) (cells, pixels board.Size) {
	if width := s.overviewWidthAt(at); width > 0 {
		return s.fitIn(s.room.Width-width-1, at)
	}
	return s.fitIn(s.room.Width, at)
}

// overviewWidthAt returns the width of the overview at a scale, or 0 if the whole grid shows.
// The overview is narrowed if that keeps all the columns in view.
func (s space) overviewWidthAt(at scale) int {
	const minWidth = 4
	cells, pixels := s.fitIn(s.room.Width, at)
	switch spare := s.room.Width - pixels.Width - 1; {
	case cells == s.grid:
		return 0
	case cells.Width == s.grid.Width && spare >= minWidth:
		return ints.Min(spare, s.overviewWidth)
	}
	return s.overviewWidth
}

func (s space) fitIn(width int, at scale) (cells, pixels board.Size) {
	if at.cellsPerPixel == 0 {
		cells.Width = ints.Min(s.grid.Width, ints.Max(1, width/at.square.Width))
		cells.Height = ints.Min(s.grid.Height, ints.Max(1, s.room.Height/at.square.Height))
		return cells, board.Size{Width: cells.Width * at.square.Width, Height: cells.Height * at.square.Height}
	}
	// Each axis takes all the pixels that it can use, so that pieces stay apart for as long as they can.
	pixels = board.Size{Width: ints.Min(s.grid.Width, width), Height: ints.Min(s.grid.Height, s.room.Height*s.rowPixels)}
	cells.Width = ints.Min(s.grid.Width, pixels.Width*at.cellsPerPixel)
	cells.Height = ints.Min(s.grid.Height, pixels.Height*at.cellsPerPixel)
	return cells, pixels
}

// overviewPixels returns the size of the overview. It keeps the grid's proportions, but is never as thin as a line.
func (s space) overviewPixels(width int) board.Size {
	const minColumns, minRows = 6, 3
	// A character is about twice as high as it is wide.
	rows := divideUp(width*s.grid.Height, 2*s.grid.Width)
	columns := ints.Min(width, 2*s.room.Height*s.grid.Width/s.grid.Height)
	rows = ints.Clamp(rows, minRows, s.room.Height)
	columns = ints.Max(ints.Min(minColumns, width), columns)
	return board.Size{Width: ints.Min(s.grid.Width, columns), Height: ints.Min(s.grid.Height, rows*s.overviewRowPixels)}
}

// zoom holds the scales that make sense in the present window, and the user's choice among them.
type zoom struct {
	// scales goes from the largest squares out to the first scale that shows the whole grid.
	scales []scale
	// closeIndex is the last scale that has squares.
	closeIndex int
	// opensWhole makes the whole grid the default scale, in place of closeIndex.
	opensWhole bool
	// chosen is zero until the user zooms.
	chosen scale
}

// list finds the scales. The last squares are the largest at which the whole grid shows.
// If it must scroll, they are the lowest, and as wide as they can be without more scrolling.
func (z *zoom) list(s space, squares []board.Size) {
	const minCells = 3
	z.scales = z.scales[:0]
	var before board.Size
	for i := len(squares) - 1; i >= 0 && before != s.grid; i-- {
		next := scale{square: squares[i]}
		cells, _ := s.fit(next)
		isUseful := cells.Width >= ints.Min(minCells, s.grid.Width) && cells.Height >= ints.Min(minCells, s.grid.Height)
		if cells != before && (isUseful || i == 0) {
			z.scales = append(z.scales, next)
			before = cells
		}
	}
	z.closeIndex = len(z.scales) - 1
	for factor := 1; before != s.grid && s.overviewWidth > 0; factor *= zoomFactor {
		next := scale{cellsPerPixel: factor}
		cells, _ := s.fit(next)
		// A step that shows most of the grid is skipped, since the next one shows all of it.
		isMost := cells != s.grid && 2*cells.Width*cells.Height > s.grid.Width*s.grid.Height
		if cells != before && !isMost {
			z.scales = append(z.scales, next)
			before = cells
		}
	}
}

// index finds the chosen scale. If a resize has removed it, a scale of pixels becomes the whole grid,
// and any other the last with squares.
func (z *zoom) index() int {
	for i, s := range z.scales {
		if s == z.chosen {
			return i
		}
	}
	switch {
	case z.chosen.cellsPerPixel > 0:
		return len(z.scales) - 1
	case z.chosen != scale{}:
		return z.closeIndex
	}
	return z.defaultIndex()
}

func (z *zoom) defaultIndex() int {
	if z.opensWhole {
		return len(z.scales) - 1
	}
	return z.closeIndex
}

func (z *zoom) current() scale {
	if len(z.scales) == 0 {
		return scale{}
	}
	return z.scales[z.index()]
}

// Zoom goes out by some steps, or in if they are negative, as far as it can. It reports whether it could.
func (b *Board) Zoom(steps int) bool { return b.zoomTo(b.zoom.index() + steps) }

// OpenWhole drops the user's zoom, and shows the whole grid, however small that makes its cells.
func (b *Board) OpenWhole() { b.zoom.chosen, b.zoom.opensWhole = scale{}, true }

// OpenClose drops the user's zoom, and gives each cell a square, with the followed cell in the middle.
func (b *Board) OpenClose() {
	b.zoom.chosen, b.zoom.opensWhole = scale{}, false
	b.centreOnce(b.follow.cell)
}

// ZoomOut goes out a step. From the whole grid it goes in to the first scale with squares or,
// if it has squares already, to the largest.
func (b *Board) ZoomOut() {
	switch {
	case b.Zoom(1):
	case !b.zoomTo(b.zoom.closeIndex):
		b.zoomTo(0)
	}
}

// ZoomStep returns the scale as a number from 1, the farthest, to max.
func (b *Board) ZoomStep() (step, max int) {
	return len(b.zoom.scales) - b.zoom.index(), len(b.zoom.scales)
}

// ShowsPixels reports whether pieces are told by their colours, being too small for letters.
func (b *Board) ShowsPixels() bool {
	return b.zoom.current().cellsPerPixel > 0 && b.look.HalfBlocks && !b.KeepsLetters
}

// IsZoomed reports whether the scale is not the default one.
func (b *Board) IsZoomed() bool { return b.zoom.index() != b.zoom.defaultIndex() }

func (b *Board) zoomTo(index int) bool {
	z := &b.zoom
	if index < 0 || index >= len(z.scales) || index == z.index() {
		return false
	}
	z.chosen = z.scales[index]
	if index == z.defaultIndex() {
		z.chosen = scale{} // The squares then grow with the window again.
	}
	// If the whole grid was in view, the user has chosen no place, so the view goes to the followed cell.
	if b.Following() || sizeOf(b.view.cells) == b.grid.Size {
		b.follow.isOn = true
		b.centreOnce(b.follow.cell)
	} else {
		b.centreOnce(b.grid.mirror(board.Cell{X: b.across.First + b.across.Shown/2, Y: b.down.First + b.down.Shown/2}))
	}
	return true
}
