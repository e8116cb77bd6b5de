// Package theme gives each role on the screen its style.
package theme

import "github.com/gdamore/tcell/v2"

// Theme is a set of styles. Nothing on the screen depends on its colours alone.
type Theme struct {
	Text, Faint, Title, Key, Chosen, Warning, Good tcell.Style

	// The styles below are for the board. Those of pieces and marks set no
	// background: they take that of their square.
	Dark, Light, LastMove, Selected tcell.Style
	LightFill                       rune // shades the light squares where colour cannot
	Sides                           [2]tcell.Style
	Cursor, Allowed, Danger, Trail  tcell.Style
	Accents                         [5]tcell.Style
	// Ground is a board with no checks, Dots its empty cells and Alarm a cell where something befell.
	Ground, OtherGround, Dots, Alarm tcell.Style
	// Armies have both ink and paper, in two shades so that neighbours stand apart.
	Armies        [2][2]tcell.Style
	CursorOnLight tcell.Style
}

var plain = tcell.StyleDefault

// Mono returns the theme that uses no colour at all.
func Mono() Theme {
	bold := plain.Bold(true)
	return Theme{
		Title: bold, Key: bold, Chosen: plain.Reverse(true), Warning: bold, Good: bold,
		LightFill: '░', Sides: [2]tcell.Style{bold, bold}, Cursor: bold, Allowed: bold, Danger: bold,
		Armies: [2][2]tcell.Style{{plain, plain}, {plain.Reverse(true), plain.Reverse(true)}},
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
