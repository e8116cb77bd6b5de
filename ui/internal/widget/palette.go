package widget

import (
	"image"

	"github.com/gdamore/tcell/v2"

	"bergerie/board"
)

// palette gives the look of a miniature's pixels.
type palette struct {
	*miniature
	grid  *Grid
	theme *Theme
	// viewPixels holds the pixels of the part in view, in an overview.
	viewPixels     image.Rectangle
	pieceColors    []tcell.Color
	backgrounds    [2]tcell.Color
	viewBackground tcell.Color
}

func (m *miniature) newPalette(b *Board, inView image.Rectangle) palette {
	theme := &b.look.Theme
	p := palette{miniature: m, grid: &b.grid, theme: theme, viewBackground: backgroundOf(theme.Selected)}
	if inView != m.cells {
		first, last := m.pixelOf(board.Cell(inView.Min)), m.pixelOf(board.Cell{X: inView.Max.X - 1, Y: inView.Max.Y - 1})
		p.viewPixels = image.Rect(first.X, first.Y, last.X+1, last.Y+1)
	}
	for _, kind := range b.grid.Kinds {
		pieceColor, _, _ := kind.Style.Decompose()
		p.pieceColors = append(p.pieceColors, pieceColor)
	}
	p.backgrounds = [2]tcell.Color{backgroundOf(theme.OtherGround), backgroundOf(theme.OtherGround)}
	if b.grid.IsChecked {
		p.backgrounds = [2]tcell.Color{backgroundOf(theme.Dark), backgroundOf(theme.Dark)}
	}
	if b.grid.IsChecked && m.pixels == sizeOf(m.cells) {
		p.backgrounds[1] = backgroundOf(theme.FaintLight)
	}
	return p
}

func (p *palette) ground(x, y int) tcell.Color {
	if image.Pt(x, y).In(p.viewPixels) {
		return p.viewBackground
	}
	cell := p.grid.mirror(board.Cell{X: p.cells.Min.X + x, Y: p.cells.Min.Y + y})
	return p.backgrounds[(cell.X+cell.Y)&1]
}

func (p *palette) color(x, y int) tcell.Color {
	if y == p.pixels.Height {
		return tcell.ColorDefault
	}
	if kind := p.kinds[y*p.pixels.Width+x]; kind > 0 {
		return p.pieceColors[kind-1]
	}
	return p.ground(x, y)
}

// pixelPair returns the character for a pixel and the one under it.
func (p *palette) pixelPair(x, y int) Kind {
	look := halfBlock(p.color(x, y), p.color(x, y+1))
	if look.Glyph == ' ' && backgroundOf(look.Style) == p.backgrounds[0] {
		return Kind{p.theme.OverviewFill, p.theme.Dots.Background(p.backgrounds[0])}
	}
	return look
}

func (p *palette) character(x, y int) Kind {
	look := Kind{'·', p.theme.Dots}
	if kind := p.kinds[y*p.pixels.Width+x]; kind > 0 {
		look = p.grid.Kinds[kind-1]
	} else if image.Pt(x, y).In(p.viewPixels) {
		look = Kind{'░', p.theme.Trail}
	}
	look.Style = p.theme.On(look.Style, Plain.Background(p.ground(x, y)))
	return look
}

// landmark returns the look of the landmark. It is a letter even among half blocks, so that it does not depend
// on colour alone. It stays a pixel if the letter would hide a piece in the other half of the character.
func (p *palette) landmark(mark *Landmark) Kind {
	pixel := p.pixelOf(p.grid.mirror(mark.Cell))
	other := pixel.Y ^ 1 // It is the other half of the character.
	if mark.isCursor || p.rowPixels == 1 || other == p.pixels.Height || p.kinds[other*p.pixels.Width+pixel.X] == 0 {
		return Kind{mark.Glyph, p.theme.On(mark.Style, Plain.Background(p.ground(pixel.X, pixel.Y)))}
	}
	pieceColor, _, _ := mark.Style.Decompose()
	if other < pixel.Y {
		return halfBlock(p.color(pixel.X, other), pieceColor)
	}
	return halfBlock(pieceColor, p.color(pixel.X, other))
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
