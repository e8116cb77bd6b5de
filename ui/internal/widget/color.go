//go:build !nocolor

package widget

import "github.com/gdamore/tcell/v2"

// HasColor reports whether this build can draw in colour.
const HasColor = true

// NewTheme returns one of the ThemeNames, as well as a terminal with some number of colours can show it.
func NewTheme(name string, colors int) Theme {
	switch {
	case colors < 8 || name == "mono":
		return monochrome()
	case colors < 256:
		return eightColors(name)
	}
	t := defaultTheme()
	switch name {
	case "dark":
		t.setText(foreground(252), 233, foreground(245), bold(114), bold(215), bold(210))
	case "light":
		t.setText(foreground(16), 231, foreground(241), bold(22), bold(130), bold(160))
		t.lightenBoards()
	case "colorblind":
		t.avoidRedAndGreen()
	}
	return t
}

func foreground(color int) tcell.Style { return Plain.Foreground(tcell.PaletteColor(color)) }
func bold(color int) tcell.Style       { return foreground(color).Bold(true) }
func background(color int) tcell.Style { return Plain.Background(tcell.PaletteColor(color)) }

func tile(text, color int) tcell.Style { return onBackground(bold(text), background(color)) }

// setText sets the background and the styles of everything but the boards.
func (t *Theme) setText(text tcell.Style, color int, faint, title, key, warning tcell.Style) {
	t.Defaults = onBackground(text, background(color))
	t.Faint, t.Title, t.Good, t.Key, t.Warning = faint, title, title, key, warning
}

// defaultTheme keeps the terminal's own background, so its text is in mid-tones that
// read on black and on white.
func defaultTheme() Theme {
	return Theme{
		Faint: foreground(244), Title: bold(65), Key: bold(136), Warning: bold(167), Good: bold(65),
		Dark: background(22), Light: background(108), LastMove: background(58), Selected: background(24),
		LightFill: ' ', OverviewFill: ' ', Ground: background(234), OtherGround: background(236), Alarm: background(88),
		Armies: [2]tcell.Style{tile(231, 25), tile(231, 124)},
		Sides:  [2]tcell.Style{bold(231), bold(215)},
		Cursor: bold(226), CursorOnLight: bold(16), Allowed: bold(123), Danger: bold(210), Trail: foreground(250), Dots: foreground(240),
		Accents: [5]tcell.Style{bold(252), bold(219), bold(123), bold(215), bold(156)},
		Reach:   foreground(167), FaintLight: background(28), Paints: paints(231, 252, 246, 239, 16, 226, 217, 223),
	}
}

func paints(colors ...int) map[byte]tcell.Color {
	const letters = "wsgdkypt"
	named := map[byte]tcell.Color{}
	for i, color := range colors {
		named[letters[i]] = tcell.PaletteColor(color)
	}
	return named
}

// lightenBoards puts dark pieces and marks on light squares.
func (t *Theme) lightenBoards() {
	t.Dark, t.Light, t.FaintLight = background(108), background(230), background(151)
	t.LastMove, t.Selected, t.Alarm = background(179), background(75), background(217)
	t.Ground, t.OtherGround = background(255), background(253)
	t.Sides = [2]tcell.Style{bold(16), bold(88)}
	t.Cursor, t.Allowed, t.Danger, t.Trail = bold(90), bold(21), bold(124), foreground(236)
	t.Dots, t.Reach = foreground(248), foreground(160)
	t.Accents = [5]tcell.Style{bold(240), bold(127), bold(26), bold(130), bold(28)}
	t.Paints = paints(231, 252, 241, 235, 16, 226, 211, 137)
}

// avoidRedAndGreen sets blue against orange, and light against dark.
func (t *Theme) avoidRedAndGreen() {
	t.Title, t.Good, t.Key, t.Warning = bold(32), bold(32), Bold, bold(166)
	t.Dark, t.Light, t.LastMove, t.Selected, t.Alarm = background(17), background(110), background(94), background(25), background(239)
	t.Armies, t.Danger = [2]tcell.Style{tile(231, 26), tile(231, 130)}, bold(208)
	t.FaintLight, t.Reach = background(19), foreground(166)
	t.Accents = [5]tcell.Style{bold(245), bold(231), bold(39), bold(208), bold(227)}
}

// eightColors is for the eight colours of a console. Of those, only red and magenta read on both black and white.
func eightColors(name string) Theme {
	const black, red, green, yellow, blue, magenta, cyan, white = 0, 1, 2, 3, 4, 5, 6, 7
	t := Theme{
		Faint: dim, Title: Bold, Key: Bold, Warning: bold(red), Good: Bold,
		Dark: background(black), Light: background(green), LastMove: background(black), Selected: background(blue),
		LightFill: ' ', OverviewFill: '·', Ground: background(black), OtherGround: background(black), Alarm: background(red),
		Armies: [2]tcell.Style{tile(white, blue), tile(white, red)},
		Sides:  [2]tcell.Style{bold(white), bold(yellow)},
		Cursor: bold(yellow), CursorOnLight: foreground(black), Allowed: bold(cyan), Danger: bold(red),
		Trail: foreground(white), Dots: foreground(white).Dim(true),
		Accents: [5]tcell.Style{bold(white), bold(magenta), bold(cyan), bold(yellow), bold(green)},
		Reach:   foreground(red), FaintLight: background(black), Paints: paints(white, white, yellow, red, black, red, magenta, white),
	}
	switch name {
	case "dark":
		t.setText(foreground(white), black, dim, bold(green), bold(yellow), bold(red))
	case "light":
		t.setText(foreground(black), white, dim, foreground(blue), foreground(magenta), foreground(red))
	case "colorblind":
		t.Warning, t.Light, t.Danger, t.Alarm = bold(magenta), background(cyan), bold(magenta), background(magenta)
		t.Armies[1], t.Reach = tile(black, yellow).Bold(false), foreground(yellow)
	}
	return t
}
