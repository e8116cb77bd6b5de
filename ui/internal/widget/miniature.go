package widget

import (
	"bytes"
	"image"

	"github.com/gdamore/tcell/v2"

	"bergerie/board"
	"bergerie/board/ints"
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
	// The pixel of cell (x, y) is kinds[rows[y]+columns[x]]. These tables save two divisions for each piece.
	columns, rows []int
	// isLettered is Board.KeepsLetters. The pieces that others cover are then listed in covered.
	isLettered bool
	covered    []coveredPiece
}

// coveredPiece is a piece whose pixel another has taken. kind is as in miniature.kinds.
type coveredPiece struct {
	pixel int
	kind  uint8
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

// clear empties the pixels and rebuilds the tables. It must come before plot.
func (m *miniature) clear() {
	m.kinds = append(m.kinds[:0], make([]uint8, m.pixels.Width*m.pixels.Height)...)
	m.columns, m.rows, m.covered = m.columns[:0], m.rows[:0], m.covered[:0]
	for x := m.cells.Min.X; x < m.cells.Max.X; x++ {
		m.columns = append(m.columns, m.pixelOf(board.Cell{X: x}).X)
	}
	for y := m.cells.Min.Y; y < m.cells.Max.Y; y++ {
		m.rows = append(m.rows, m.pixelOf(board.Cell{Y: y}).Y*m.pixels.Width)
	}
}

func (m *miniature) plot(cell board.Cell, kind int) {
	x, y := uint(cell.X-m.cells.Min.X), uint(cell.Y-m.cells.Min.Y)
	if x >= uint(len(m.columns)) || y >= uint(len(m.rows)) {
		return
	}
	pixel := m.rows[y] + m.columns[x]
	before := int(m.kinds[pixel])
	if before <= kind {
		m.kinds[pixel] = uint8(kind + 1)
	}
	if m.isLettered && before > 0 {
		m.covered = append(m.covered, coveredPiece{pixel, uint8(ints.Min(before, kind+1))})
	}
}

// nearbyPixels are the offsets at which a covered piece may be drawn. Sideways comes first, since a character is narrow.
var nearbyPixels = []board.Cell{
	{X: 1}, {X: -1}, {Y: 1}, {Y: -1}, {X: 2}, {X: -2}, {X: 1, Y: 1}, {X: -1, Y: 1}, {X: 1, Y: -1}, {X: -1, Y: -1},
}

// uncover moves each covered piece to a free pixel nearby, if there is one.
func (m *miniature) uncover() {
	for _, piece := range m.covered {
		from := board.Cell{X: piece.pixel % m.pixels.Width, Y: piece.pixel / m.pixels.Width}
		for _, offset := range nearbyPixels {
			to := from.Add(offset)
			if pixel := to.Y*m.pixels.Width + to.X; m.pixels.Contains(to) && m.kinds[pixel] == 0 {
				m.kinds[pixel] = piece.kind
				break
			}
		}
	}
}

// isBlank reports whether a character goes without its dot. Letters stand out better so, and the dots of the rim show the extent.
func (m *miniature) isBlank(x, y int) bool {
	return m.isLettered && image.Pt(x, y).In(rect(1, 1, m.pixels.Width-2, m.pixels.Height-2)) && m.kinds[y*m.pixels.Width+x] == 0
}

// draw shows the plotted pieces. If the cells in view are only some of the miniature's, they stand out.
func (m *miniature) draw(screen tcell.Screen, b *Board, inView image.Rectangle) {
	if m.area.Empty() {
		return
	}
	p := m.newPalette(b, inView)
	m.clearIfCrowded(p.viewPixels)
	m.uncover()
	for y := 0; y < m.area.Dy(); y++ {
		for x := 0; x < m.area.Dx(); x++ {
			var look Kind
			if m.rowPixels == 1 {
				look = p.character(x, y)
			} else {
				look = p.pixelPair(x, 2*y)
			}
			if m.isBlank(x, y) {
				look.Glyph = ' '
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

// clearIfCrowded takes the pieces out of the part in view if they fill most of the overview, and would hide it.
// The view itself shows them. Among few pieces, such a hole would look like a gap in their line.
func (m *miniature) clearIfCrowded(viewPixels image.Rectangle) {
	if empty := bytes.Count(m.kinds, []byte{0}); 2*empty >= len(m.kinds) {
		return
	}
	for y := viewPixels.Min.Y; y < viewPixels.Max.Y; y++ {
		for x := viewPixels.Min.X; x < viewPixels.Max.X; x++ {
			m.kinds[y*m.pixels.Width+x] = 0
		}
	}
}

// drawEdge draws a border beside an overview made of letters, which would otherwise look like more of the view.
func (m *miniature) drawEdge(screen tcell.Screen, style tcell.Style, maxY int) {
	left, bottom := m.area.Min.X-1, m.area.Max.Y
	for y := m.area.Min.Y; y < bottom; y++ {
		screen.SetContent(left, y, '│', nil, style)
	}
	if bottom < maxY {
		screen.SetContent(left, bottom, '└', nil, style)
		for x := m.area.Min.X; x < m.area.Max.X; x++ {
			screen.SetContent(x, bottom, '─', nil, style)
		}
	}
}
