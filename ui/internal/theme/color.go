//go:build !nocolor

package theme

import "github.com/gdamore/tcell/v2"

// HasColor reports whether this build can draw in colour.
const HasColor = true

// For returns the theme for a terminal that has some number of colours.
func For(colors int) Theme {
	switch {
	case colors < 8:
		return Mono()
	case colors < 256:
		return basic()
	}
	return meadow()
}

func ink(color int) tcell.Style   { return plain.Foreground(tcell.PaletteColor(color)) }
func bold(color int) tcell.Style  { return ink(color).Bold(true) }
func paper(color int) tcell.Style { return plain.Background(tcell.PaletteColor(color)) }

func armies(text int, papers ...int) (styles [2][2]tcell.Style) {
	for i, color := range papers {
		styles[i/2][i%2] = On(ink(text), paper(color))
	}
	return styles
}

// meadow keeps the terminal's own background, so its text is in mid-tones that
// read on black and on white.
func meadow() Theme {
	return Theme{
		Faint: ink(244), Title: bold(71), Key: bold(172), Chosen: plain.Reverse(true), Warning: bold(167), Good: bold(71),
		Dark: paper(22), Light: paper(108), LastMove: paper(58), Selected: paper(24), LightFill: ' ',
		Sides:  [2]tcell.Style{bold(231), bold(215)},
		Cursor: bold(226), CursorOnLight: bold(16), Allowed: bold(123), Danger: bold(210), Trail: ink(250),
		Armies: armies(231, 25, 26, 124, 160),
		Ground: paper(234), OtherGround: paper(236), Dots: ink(240), Alarm: paper(88),
		Accents: [5]tcell.Style{bold(252), bold(219), bold(123), bold(215), bold(156)},
	}
}

// basic is for the eight colours of a console.
func basic() Theme {
	return Theme{
		Title: bold(2), Key: plain.Bold(true), Chosen: plain.Reverse(true), Warning: bold(1), Good: bold(2),
		Dark: paper(0), Light: paper(2), LastMove: paper(0), Selected: paper(4), LightFill: ' ',
		Sides:  [2]tcell.Style{bold(7), bold(3)},
		Cursor: bold(7), CursorOnLight: ink(0), Allowed: bold(6), Danger: bold(1), Trail: ink(7),
		Armies: armies(7, 4, 4, 1, 1),
		Ground: paper(0), OtherGround: paper(0), Dots: ink(4), Alarm: paper(4),
		Accents: [5]tcell.Style{bold(7), bold(5), bold(6), bold(3), bold(2)},
	}
}
