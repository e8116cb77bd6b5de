// Package theme gives each role on the screen its style.
package theme

import "github.com/gdamore/tcell/v2"

// Names lists the themes as settings store them. The first keeps the terminal's own background.
var Names = []string{"", "dark", "light", "colorblind", "mono"}

// Theme is a set of styles. Nothing on the screen depends on its colours alone.
type Theme struct {
	Text, Faint, Title, Key, Chosen, Warning, Good tcell.Style

	// These are the backgrounds of squares: of a checked board, and of a plain one.
	Dark, Light, LastMove, Selected tcell.Style
	Ground, OtherGround, Alarm      tcell.Style
	// LightFill shades the light squares where colour cannot.
	LightFill rune
	// Armies have both ink and paper, in two shades so that neighbours stand apart.
	Armies [2][2]tcell.Style

	// These are for pieces and marks, which take the background of their square.
	Sides                        [2]tcell.Style
	Accents                      [5]tcell.Style
	Cursor, CursorOnLight        tcell.Style
	Allowed, Danger, Trail, Dots tcell.Style
}

var plain = tcell.StyleDefault

// Mono returns the theme that uses no colour at all.
func Mono() Theme {
	bold, reverse := plain.Bold(true), plain.Reverse(true)
	return Theme{
		Title: bold, Key: bold, Chosen: reverse, Warning: bold, Good: bold,
		LightFill: '░', Armies: [2][2]tcell.Style{{plain, plain}, {reverse, reverse}},
		Sides: [2]tcell.Style{bold, bold}, Cursor: bold, Allowed: bold, Danger: bold,
	}
}

// On returns ink with the background of paper.
func On(ink, paper tcell.Style) tcell.Style {
	_, background, attributes := paper.Decompose()
	if attributes&tcell.AttrReverse != 0 {
		ink = ink.Reverse(true)
	}
	return ink.Background(background)
}
