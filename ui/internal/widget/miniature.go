package widget

import (
	"image"

	"github.com/gdamore/tcell/v2"

	"bergerie/board"
)

// miniature maps some cells of a grid to an area of the screen, and draws their pieces there as
// pixels. A pixel is half a character where half blocks can be coloured, and otherwise a whole one.
type miniature struct {
	// cells counts from the top left of the grid as it is drawn.
	cells, area image.Rectangle
	pixels      board.Size
	rowPixels   int
	// kinds holds for each pixel 0, or 1 more than the foremost kind of piece in it.
	kinds []uint8
	// columns and rows hold each cell's part of its pixel's place in kinds, to spare a division for each piece.
	columns, rows []int
}

func (m *miniature) place(cells image.Rectangle, corner image.Point, pixels board.Size, rowPixels int) {
	m.cells, m.pixels, m.rowPixels = cells, pixels, rowPixels
	m.area = rect(corner.X, corner.Y, pixels.Width, divideUp(pixels.Height, rowPixels))
}

// pixelOf returns the pixel at the middle of a cell.
func (m *miniature) pixelOf(cell board.Cell) board.Cell {
	return board.Cell{
		X: ((2*(cell.X-m.cells.Min.X)+1)*m.pixels.Width - 1) / (2 * m.cells.Dx()),
		Y: ((2*(cell.Y-m.cells.Min.Y)+1)*m.pixels.Height - 1) / (2 * m.cells.Dy()),
	}
}

// pointOf returns the character at the middle of a cell.
func (m *miniature) pointOf(cell board.Cell) image.Point {
	pixel := m.pixelOf(cell)
	return m.area.Min.Add(image.Pt(pixel.X, pixel.Y/m.rowPixels))
}

// cellAt returns the cell at the middle of a character in the area.
func (m *miniature) cellAt(point image.Point) board.Cell {
	point = point.Sub(m.area.Min)
	return board.Cell{
		X: m.cells.Min.X + (2*point.X+1)*m.cells.Dx()/(2*m.area.Dx()),
		Y: m.cells.Min.Y + (2*point.Y+1)*m.cells.Dy()/(2*m.area.Dy()),
	}
}

func (m *miniature) shows(cell board.Cell) bool { return image.Pt(cell.X, cell.Y).In(m.cells) }

// clear gets ready for plot.
func (m *miniature) clear() {
	m.kinds = append(m.kinds[:0], make([]uint8, m.pixels.Width*m.pixels.Height)...)
	m.columns, m.rows = m.columns[:0], m.rows[:0]
	for x := m.cells.Min.X; x < m.cells.Max.X; x++ {
		m.columns = append(m.columns, m.pixelOf(board.Cell{X: x}).X)
	}
	for y := m.cells.Min.Y; y < m.cells.Max.Y; y++ {
		m.rows = append(m.rows, m.pixelOf(board.Cell{Y: y}).Y*m.pixels.Width)
	}
}

func (m *miniature) plot(cell board.Cell, kind int) {
	x, y := uint(cell.X-m.cells.Min.X), uint(cell.Y-m.cells.Min.Y)
	if x < uint(len(m.columns)) && y < uint(len(m.rows)) {
		if pixel := &m.kinds[m.rows[y]+m.columns[x]]; int(*pixel) <= kind {
			*pixel = uint8(kind + 1)
		}
	}
}

// draw shows the plotted pieces. If the cells in view are only some of the miniature's, they stand out.
func (m *miniature) draw(screen tcell.Screen, b *Board, inView image.Rectangle) {
	if m.area.Empty() {
		return
	}
	p := m.newPalette(b, inView)
	for y := 0; y < m.area.Dy(); y++ {
		for x := 0; x < m.area.Dx(); x++ {
			var look Kind
			if m.rowPixels == 1 {
				look = p.character(x, y)
			} else {
				look = p.pixelPair(x, 2*y)
			}
			screen.SetContent(m.area.Min.X+x, m.area.Min.Y+y, look.Glyph, nil, look.Style)
		}
	}
	if mark := b.grid.Landmark; mark != nil && m.shows(b.grid.mirror(mark.Cell)) {
		point := m.pointOf(b.grid.mirror(mark.Cell))
		look := p.landmark(mark)
		screen.SetContent(point.X, point.Y, look.Glyph, nil, look.Style)
	}
}

// palette gives the look of a miniature's pixels.
type palette struct {
	*miniature
	grid  *Grid
	theme *Theme
	// lit holds the pixels of the part in view, in an overview.
	lit       image.Rectangle
	inks      []tcell.Color
	grounds   [2]tcell.Color
	litGround tcell.Color
}

func (m *miniature) newPalette(b *Board, inView image.Rectangle) palette {
	theme := &b.look.Theme
	p := palette{miniature: m, grid: &b.grid, theme: theme, litGround: backgroundOf(theme.Selected)}
	if inView != m.cells {
		first, last := m.pixelOf(board.Cell(inView.Min)), m.pixelOf(board.Cell{X: inView.Max.X - 1, Y: inView.Max.Y - 1})
		p.lit = image.Rect(first.X, first.Y, last.X+1, last.Y+1)
	}
	for _, kind := range b.grid.Kinds {
		ink, _, _ := kind.Style.Decompose()
		p.inks = append(p.inks, ink)
	}
	p.grounds = [2]tcell.Color{backgroundOf(theme.OtherGround), backgroundOf(theme.OtherGround)}
	if b.grid.IsChecked {
		p.grounds = [2]tcell.Color{backgroundOf(theme.Dark), backgroundOf(theme.Dark)}
	}
	if b.grid.IsChecked && m.pixels == sizeOf(m.cells) {
		p.grounds[1] = backgroundOf(theme.FaintLight)
	}
	return p
}

func (p *palette) ground(x, y int) tcell.Color {
	if image.Pt(x, y).In(p.lit) {
		return p.litGround
	}
	cell := p.grid.mirror(board.Cell{X: p.cells.Min.X + x, Y: p.cells.Min.Y + y})
	return p.grounds[(cell.X+cell.Y)&1]
}

func (p *palette) color(x, y int) tcell.Color {
	if y == p.pixels.Height {
		return tcell.ColorDefault
	}
	if kind := p.kinds[y*p.pixels.Width+x]; kind > 0 {
		return p.inks[kind-1]
	}
	return p.ground(x, y)
}

// pixelPair returns the character for a pixel and the one under it.
func (p *palette) pixelPair(x, y int) Kind {
	look := halfBlock(p.color(x, y), p.color(x, y+1))
	if look.Glyph == ' ' && backgroundOf(look.Style) == p.grounds[0] {
		return Kind{p.theme.OverviewFill, p.theme.Dots.Background(p.grounds[0])}
	}
	return look
}

func (p *palette) character(x, y int) Kind {
	look := Kind{'·', p.theme.Dots}
	if kind := p.kinds[y*p.pixels.Width+x]; kind > 0 {
		look = p.grid.Kinds[kind-1]
	} else if image.Pt(x, y).In(p.lit) {
		look = Kind{'░', p.theme.Trail}
	}
	look.Style = p.theme.On(look.Style, Plain.Background(p.ground(x, y)))
	return look
}

// landmark is a letter even among half blocks, so that it is not told by colour alone; unless that would hide a piece.
func (p *palette) landmark(mark *Landmark) Kind {
	pixel := p.pixelOf(p.grid.mirror(mark.Cell))
	other := pixel.Y ^ 1 // It is the other half of the character.
	if p.rowPixels == 1 || other == p.pixels.Height || p.kinds[other*p.pixels.Width+pixel.X] == 0 {
		return Kind{mark.Glyph, p.theme.On(mark.Style, Plain.Background(p.ground(pixel.X, pixel.Y)))}
	}
	ink, _, _ := mark.Style.Decompose()
	if other < pixel.Y {
		return halfBlock(p.color(pixel.X, other), ink)
	}
	return halfBlock(ink, p.color(pixel.X, other))
}

// halfBlock returns the character that shows two pixels. Only the lower one may have the default colour.
func halfBlock(upper, lower tcell.Color) Kind {
	if upper == lower {
		return Kind{' ', Plain.Background(lower)}
	}
	return Kind{'▀', Plain.Foreground(upper).Background(lower)}
}

func backgroundOf(style tcell.Style) tcell.Color {
	_, color, _ := style.Decompose()
	return color
}
