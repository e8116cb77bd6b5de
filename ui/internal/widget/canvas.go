// Package widget holds the pieces that screens are drawn with. Everything here
// belongs to the event loop. No text is ever parsed for style tags.
package widget

import (
	"github.com/gdamore/tcell/v2"

	"bergerie/board/ints"
	"bergerie/ui/internal/lang"
	"bergerie/ui/internal/theme"
)

// Look is the current theme and language.
type Look struct {
	Theme theme.Theme
	lang.Catalogue
}

// Rect is an area of the screen.
type Rect struct{ X, Y, Width, Height int }

// Contains reports whether a point of the screen lies in the area.
func (r Rect) Contains(x, y int) bool {
	return r.X <= x && x < r.X+r.Width && r.Y <= y && y < r.Y+r.Height
}

// Canvas draws in one area of the screen, counting from its corner, and cuts
// off whatever falls outside.
type Canvas struct {
	*Look
	Rect
	Screen tcell.Screen
	Spots  *Spots
}

// Sub returns the canvas for a part of this one.
func (c Canvas) Sub(x, y, width, height int) Canvas {
	x, y = ints.Clamp(x, 0, c.Width), ints.Clamp(y, 0, c.Height)
	c.Rect = Rect{c.X + x, c.Y + y, ints.Clamp(width, 0, c.Width-x), ints.Clamp(height, 0, c.Height-y)}
	return c
}

// Below returns the canvas for row y and those under it.
func (c Canvas) Below(y int) Canvas { return c.Sub(0, y, c.Width, c.Height) }

// Put draws one narrow character.
func (c Canvas) Put(x, y int, r rune, style tcell.Style) {
	if 0 <= x && x < c.Width && 0 <= y && y < c.Height {
		c.Screen.SetContent(c.X+x, c.Y+y, r, nil, style)
	}
}

// Fill covers the canvas with one narrow character.
func (c Canvas) Fill(r rune, style tcell.Style) {
	for y := 0; y < c.Height; y++ {
		for x := 0; x < c.Width; x++ {
			c.Screen.SetContent(c.X+x, c.Y+y, r, nil, style)
		}
	}
}

// Window draws a titled frame on a cleared canvas and returns its inside.
func (c Canvas) Window(title string) Canvas {
	return c.frame(title, []rune("─│┌┐└┘"), c.Theme.Faint)
}

// Dialog is Window with a frame that stands out from the windows behind it.
func (c Canvas) Dialog(title string) Canvas {
	return c.frame(title, []rune("═║╔╗╚╝"), c.Theme.Title)
}

func (c Canvas) frame(title string, lines []rune, style tcell.Style) Canvas {
	c.Fill(' ', c.Theme.Text)
	right, bottom := c.Width-1, c.Height-1
	for i, corner := range lines[2:] {
		c.Sub(1, i%2*bottom, right-1, 1).Fill(lines[0], style)
		c.Sub(i%2*right, 1, 1, bottom-1).Fill(lines[1], style)
		c.Put(i%2*right, i/2*bottom, corner, style)
	}
	c.Sub(1, 0, right-1, 1).Print(0, 0, " "+title+" ", c.Theme.Title)
	return c.Sub(1, 1, right-1, bottom-1)
}

// Rule draws a line across row y, with a heading in it.
func (c Canvas) Rule(y int, heading string) {
	c.Sub(0, y, c.Width, 1).Fill('─', c.Theme.Faint)
	c.Print(0, y, heading+" ", c.Theme.Title)
}

// Padded returns the canvas without its first and last columns.
func (c Canvas) Padded() Canvas { return c.Sub(1, 0, c.Width-2, c.Height) }

// Bar draws a row that is filled in the proportion of done to total.
func (c Canvas) Bar(y, done, total int) {
	c.Sub(0, y, c.Width, 1).Fill('░', c.Theme.Faint)
	c.Sub(0, y, c.Width*done/ints.Max(1, total), 1).Fill('█', c.Theme.Good)
}
