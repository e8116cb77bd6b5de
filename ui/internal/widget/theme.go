package widget

import (
	"strconv"

	"github.com/gdamore/tcell/v2"
	"github.com/rivo/tview"

	"bergerie/ui/internal/lang"
)

// ThemeNames lists the themes as settings store them. The first keeps the terminal's own background, and is the default.
var ThemeNames = []string{"terminal", "dark", "light", "colorblind", "mono"}

// These styles are the same in every theme.
var (
	Plain    = tcell.StyleDefault
	Bold     = Plain.Bold(true)
	Reversed = Plain.Reverse(true)
	// dim stands in for grey. A terminal that lacks it shows plain text.
	dim = Plain.Dim(true)
)

// Look is the current theme and language. Widgets keep a pointer to it, and so follow its changes.
type Look struct {
	Theme Theme
	lang.Catalogue
	// HalfBlocks is true if a character can show two pixels of different colours.
	HalfBlocks bool
}

// rowPixels returns the number of pixels in the height of a character.
func (l *Look) rowPixels() int {
	if l.HalfBlocks {
		return 2
	}
	return 1
}

// Theme gives each role on the screen its style. Nothing depends on its colours alone.
type Theme struct {
	// Defaults has the colours that replace the terminal's own.
	Defaults                         tcell.Style
	Faint, Title, Key, Warning, Good tcell.Style

	// These are the backgrounds of squares: of a checked board, and of a plain one.
	Dark, Light, LastMove, Selected tcell.Style
	Ground, OtherGround, Alarm      tcell.Style
	// FaintLight is for a light square of one pixel, which must not look like a piece.
	FaintLight tcell.Style
	// LightFill shades the light squares where colour cannot.
	LightFill rune
	// OverviewFill shows how far an overview reaches, where its ground may be the colour of the terminal.
	OverviewFill rune
	// Armies holds the styles of the war game's units, which have their own backgrounds.
	Armies [2]tcell.Style

	// These are for pieces and marks, which take the background of their square.
	Sides                        [2]tcell.Style
	Accents                      [5]tcell.Style
	Cursor, CursorOnLight        tcell.Style
	Allowed, Danger, Trail, Dots tcell.Style
	// Reach is for a cell that an enemy can reach.
	Reach tcell.Style
	// Paints holds the colours of pictures: white, silver, grey, dark grey, black (k), yellow, pink and tan.
	// A theme with no colour has none.
	Paints map[byte]tcell.Color
}

func init() {
	// tview's own theme forces a black background, and its style tags have no names for a palette's colours.
	tview.Styles = tview.Theme{}
	for number := 0; number < 256; number++ {
		tcell.ColorNames[colorName(tcell.PaletteColor(number))] = tcell.PaletteColor(number)
	}
}

func colorName(color tcell.Color) string {
	if color == tcell.ColorDefault {
		return "-"
	}
	return "p" + strconv.Itoa(int(color-tcell.ColorValid))
}

func monochrome() Theme {
	return Theme{
		Faint: dim, Title: Bold, Key: Bold, Warning: Bold, Good: Bold,
		LightFill: '░', Selected: Reversed, Armies: [2]tcell.Style{Bold, Reversed.Bold(true)},
		Sides: [2]tcell.Style{Bold, Bold}, Accents: [5]tcell.Style{Plain, Bold, Bold, Bold, Bold},
		Cursor: Bold, Allowed: Bold, Danger: Bold, Dots: dim,
	}
}

// onBackground returns a style with the background of another.
func onBackground(style, under tcell.Style) tcell.Style {
	_, color, attributes := under.Decompose()
	if attributes&tcell.AttrReverse != 0 {
		style = style.Reverse(true)
	}
	return style.Background(color)
}
