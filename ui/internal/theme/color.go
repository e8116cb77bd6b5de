//go:build !nocolor

package theme

import "github.com/gdamore/tcell/v2"

// HasColor reports whether this build can draw in colour.
const HasColor = true

// Named returns one of the Names, as well as a terminal with some number of colours can show it.
func Named(name string, colors int) Theme {
	switch {
	case colors < 8 || name == "mono":
		return Mono()
	case colors < 256:
		return basic(name)
	}
	t := meadow()
	switch name {
	case "dark":
		t.setText(ink(252), 233, ink(245), bold(114), bold(215), bold(210))
	case "light":
		t.setText(ink(16), 231, ink(241), bold(22), bold(130), bold(160))
	case "colorblind":
		t.avoidRedAndGreen()
	}
	return t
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

// setText puts all that is not a board on a background of the theme's own.
func (t *Theme) setText(text tcell.Style, background int, faint, title, key, warning tcell.Style) {
	on := func(style tcell.Style) tcell.Style { return On(style, paper(background)) }
	t.Text, t.Chosen, t.Faint, t.Title, t.Good, t.Key, t.Warning = on(text), on(text).Reverse(true), on(faint), on(title), on(title), on(key), on(warning)
}

// meadow keeps the terminal's own background, so its text is in mid-tones that
// read on black and on white.
func meadow() Theme {
	return Theme{
		Faint: ink(244), Title: bold(71), Key: bold(172), Chosen: plain.Reverse(true), Warning: bold(167), Good: bold(71),
		Dark: paper(22), Light: paper(108), LastMove: paper(58), Selected: paper(24), LightFill: ' ',
		Ground: paper(234), OtherGround: paper(236), Alarm: paper(88), Armies: armies(231, 25, 26, 124, 160),
		Sides:  [2]tcell.Style{bold(231), bold(215)},
		Cursor: bold(226), CursorOnLight: bold(16), Allowed: bold(123), Danger: bold(210), Trail: ink(250), Dots: ink(240),
		Accents: [5]tcell.Style{bold(252), bold(219), bold(123), bold(215), bold(156)},
	}
}

// avoidRedAndGreen sets blue against orange, and light against dark.
func (t *Theme) avoidRedAndGreen() {
	t.Title, t.Good, t.Key, t.Warning = bold(32), bold(32), plain.Bold(true), bold(166)
	t.Dark, t.Light, t.LastMove, t.Selected, t.Alarm = paper(17), paper(110), paper(240), paper(26), paper(240)
	t.Armies, t.Danger, t.Cursor = armies(231, 25, 26, 130, 166), bold(208), bold(229)
	t.Accents = [5]tcell.Style{bold(245), bold(231), bold(39), bold(208), bold(227)}
}

// basic is for the eight colours of a console.
func basic(name string) Theme {
	const black, red, green, yellow, blue, magenta, cyan, white = 0, 1, 2, 3, 4, 5, 6, 7
	t := Theme{
		Title: bold(green), Key: plain.Bold(true), Chosen: plain.Reverse(true), Warning: bold(red), Good: bold(green),
		Dark: paper(black), Light: paper(green), LastMove: paper(black), Selected: paper(blue), LightFill: ' ',
		Ground: paper(black), OtherGround: paper(black), Alarm: paper(blue), Armies: armies(white, blue, blue, red, red),
		Sides:  [2]tcell.Style{bold(white), bold(yellow)},
		Cursor: bold(yellow), CursorOnLight: ink(black), Allowed: bold(cyan), Danger: bold(red), Trail: ink(white), Dots: ink(blue),
		Accents: [5]tcell.Style{bold(white), bold(magenta), bold(cyan), bold(yellow), bold(green)},
	}
	switch name {
	case "dark":
		t.setText(ink(white), black, ink(white), bold(green), bold(yellow), bold(red))
	case "light":
		t.setText(ink(black), white, ink(black), ink(blue), ink(magenta), ink(red))
	case "colorblind":
		t.Title, t.Good, t.Warning, t.Light, t.Danger = bold(cyan), bold(cyan), bold(magenta), paper(cyan), bold(magenta)
		t.Armies[1] = armies(black, yellow, yellow)[0]
	}
	return t
}
