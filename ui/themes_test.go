package ui

import (
	"fmt"
	"testing"

	"github.com/gdamore/tcell/v2"
	"github.com/lucasb-eyer/go-colorful"

	"bergerie/save"
	"bergerie/ui/internal/lang"
	"bergerie/ui/internal/widget"
)

// colorScreen is a simulated terminal with some number of colours.
type colorScreen struct {
	tcell.SimulationScreen
	colors int
}

func (s colorScreen) Colors() int { return s.colors }

func openInTheme(t *testing.T, theme string, colors int) *player {
	store := save.Store{Dir: t.TempDir()}
	if err := store.RememberLook(save.Look{Theme: theme}); err != nil {
		t.Fatal(err)
	}
	return openOn(t, colorScreen{tcell.NewSimulationScreen("UTF-8"), colors}, lang.Locale{}, Options{Seed: 1, Store: store})
}

// terminalColors holds a terminal's own colours, for text and background.
type terminalColors struct{ foreground, background tcell.Color }

var darkAndLight = []terminalColors{
	{tcell.NewHexColor(0xd7d7d7), tcell.NewHexColor(0x121212)},
	{tcell.NewHexColor(0x141414), tcell.NewHexColor(0xfafafa)},
}

// luminanceOn is as WCAG 2 defines it, with xterm's values for the first eight colours.
func luminanceOn(color, own tcell.Color) float64 {
	xterm := []int32{0x000000, 0xcd0000, 0x00cd00, 0xcdcd00, 0x0000ee, 0xcd00cd, 0x00cdcd, 0xe5e5e5}
	if color == tcell.ColorDefault {
		color = own
	} else if color <= tcell.ColorSilver {
		color = tcell.NewHexColor(xterm[color-tcell.ColorBlack])
	}
	r, g, b := color.RGB()
	_, y, _ := colorful.Color{R: float64(r) / 255, G: float64(g) / 255, B: float64(b) / 255}.Xyz()
	return y
}

func (c terminalColors) contrast(style tcell.Style) float64 {
	foreground, background, _ := style.Decompose()
	ratio := (luminanceOn(foreground, c.foreground) + 0.05) / (luminanceOn(background, c.background) + 0.05)
	if ratio < 1 {
		return 1 / ratio
	}
	return ratio
}

func TestEveryScreenIsReadableInEveryThemeOnADarkAndALightTerminal(t *testing.T) {
	skipIfShort(t)
	for _, colors := range []int{256, 8} {
		for _, theme := range widget.ThemeNames {
			theme, colors := theme, colors
			t.Run(fmt.Sprint(theme, colors), func(t *testing.T) {
				t.Parallel()
				p, checked := openInTheme(t, theme, colors), map[tcell.Style]bool{}
				tour(p, func() { p.checkContrast(checked) })
			})
		}
	}
}

func (p *player) checkContrast(checked map[tcell.Style]bool) {
	cells, width := p.cells()
	for i, cell := range cells {
		// The dots of empty ground are faint on purpose, and a half block is two pixels, not a character.
		if glyph := cell.Runes[0]; glyph == ' ' || glyph == '·' || glyph == '▀' || checked[cell.Style] {
			continue
		}
		checked[cell.Style] = true
		for _, own := range darkAndLight {
			if ratio := own.contrast(cell.Style); ratio < 3 {
				p.Errorf("%q at %d, %d has a contrast of %.1f in a terminal of %s:\n%s", cell.Runes, i%width, i/width, ratio, own.background.CSS(), p.text())
			}
		}
	}
}

// styleOf returns the style of the first character of a text.
func (p *player) styleOf(text string) tcell.Style {
	p.Helper()
	point := p.finds(text)
	cells, width := p.cells()
	return cells[point.Y*width+point.X].Style
}

func TestWhatCannotBeUsedIsFaintInEveryTheme(t *testing.T) {
	for _, colors := range []int{256, 8} {
		for _, theme := range widget.ThemeNames {
			p := openInTheme(t, theme, colors)
			usable, status := p.styleOf("quit"), p.styleOf("Place the lamb")
			p.presses("S")
			if p.styleOf("quit") == usable || p.styleOf("Place the lamb") != status {
				t.Errorf("%q in %d colours: behind a window, the keys should fade and the status line should not", theme, colors)
			}
			p.presses("Esc m")
			if p.styleOf("redo") == p.styleOf("change sides") {
				t.Errorf("%q in %d colours: a command that is off looks like one that is on", theme, colors)
			}
		}
	}
}

func TestTheLightThemeHasLightBoards(t *testing.T) {
	if !widget.HasColor {
		t.Skip("this build has no themes")
	}
	p := openInTheme(t, "light", 256)
	for _, mark := range []string{`\W/`, "·", "·", "·"} {
		if _, background, _ := p.styleOf(mark).Decompose(); luminanceOn(background, tcell.ColorBlack) < 0.3 {
			t.Errorf("%s stands on %s:\n%s", mark, background.CSS(), p.text())
		}
		p.presses("g")
	}
}

func TestAHintsSquareHasTheColourOfTheSelection(t *testing.T) {
	if !widget.HasColor {
		t.Skip("this build has no themes")
	}
	_, selected, _ := widget.NewTheme("", 256).Selected.Decompose()
	for _, keys := range []string{"Enter h", "L Enter h", "g h"} {
		p := open(t, Options{Seed: 1}).presses(keys)
		if _, background, _ := p.styleOf("★").Decompose(); background != selected {
			t.Errorf("after %s the star is on %s:\n%s", keys, background.CSS(), p.text())
		}
	}
}

func TestLargeDigitsAreReadableOnEitherArmy(t *testing.T) {
	for _, colors := range []int{256, 8} {
		for _, theme := range widget.ThemeNames {
			p := openInTheme(t, theme, colors).presses("g").resizes(200, 60)
			cells, _ := p.cells()
			for _, cell := range cells {
				if ratio := darkAndLight[0].contrast(cell.Style); cell.Runes[0] == '▀' && ratio < 3 {
					t.Fatalf("%q in %d colours: a digit has a contrast of %.1f", theme, colors, ratio)
				}
			}
		}
	}
}
