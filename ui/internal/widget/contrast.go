package widget

import (
	"github.com/gdamore/tcell/v2"
	"github.com/lucasb-eyer/go-colorful"
)

// minContrast is the ratio that WCAG 2 asks of large text and of symbols.
const minContrast = 3

// luminances holds the relative luminance of each colour of the palette.
var luminances = paletteLuminances()

func paletteLuminances() (table [256]float64) {
	// Terminals differ on their first colours. These are xterm's; tcell has those of HTML, which are much darker.
	xterm := []int32{0x000000, 0xcd0000, 0x00cd00, 0xcdcd00, 0x0000ee, 0xcd00cd, 0x00cdcd, 0xe5e5e5}
	for number := range table {
		color := tcell.PaletteColor(number)
		if number < len(xterm) {
			color = tcell.NewHexColor(xterm[number])
		}
		r, g, b := color.RGB()
		_, table[number], _ = colorful.Color{R: float64(r) / 255, G: float64(g) / 255, B: float64(b) / 255}.Xyz()
	}
	return table
}

// isReadable reports whether one colour of the palette stands out from another.
// The terminal's default colours are unknown, so they count as readable.
func isReadable(foreground, background tcell.Color) bool {
	if foreground == tcell.ColorDefault || background == tcell.ColorDefault {
		return true
	}
	const flare = 0.05
	a, b := luminances[uint8(foreground)]+flare, luminances[uint8(background)]+flare
	return a >= minContrast*b || b >= minContrast*a
}

// On returns the style of a piece or a mark with the background of a square. If its colour would be
// hard to read there, it turns white or black. Dots stay faint, since they only say that a square is empty.
func (t *Theme) On(style, square tcell.Style) tcell.Style {
	foreground, _, _ := style.Decompose()
	switch background := backgroundOf(square); {
	case style == t.Dots || isReadable(foreground, background):
	case isReadable(t.Paints['w'], background):
		style = style.Foreground(t.Paints['w'])
	default:
		style = style.Foreground(t.Paints['k'])
	}
	return onBackground(style, square)
}
