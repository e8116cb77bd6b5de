package widget

import (
	"github.com/gdamore/tcell/v2"

	"bergerie/board"
	"bergerie/ui/internal/theme"
)

// Square draws on one square of a board, over that square's background.
type Square struct {
	Canvas
	paper tcell.Style
}

// Square fills the canvas with a background and returns it as a square.
func (c Canvas) Square(fill rune, paper tcell.Style) Square {
	c.Fill(fill, paper)
	return Square{c, paper}
}

// Mark draws one character.
func (s Square) Mark(x, y int, r rune, ink tcell.Style) { s.Put(x, y, r, theme.On(ink, s.paper)) }

// Write draws narrow characters from a point.
func (s Square) Write(x, y int, text string, ink tcell.Style) {
	for i, r := range []rune(text) {
		s.Mark(x+i, y, r, ink)
	}
}

// Arrow returns the arrow that points along a step of at most one cell on the screen.
func Arrow(step board.Cell) rune { return []rune("↖↑↗←·→↙↓↘")[3*(step.Y+1)+step.X+1] }

// Sprite draws rows of narrow characters in the middle of the square.
func (s Square) Sprite(ink tcell.Style, rows ...string) {
	for i, row := range rows {
		s.Write((s.Width-len([]rune(row)))/2, (s.Height-len(rows))/2+i, row, ink)
	}
}

// Brackets marks the square's sides: [ ] for the cursor, ( ) for the selection
// and { } for both.
func (s Square) Brackets(cursor, selected bool) {
	var left, right rune
	switch {
	case cursor && selected:
		left, right = '{', '}'
	case cursor:
		left, right = '[', ']'
	case selected:
		left, right = '(', ')'
	default:
		return
	}
	ink := s.Theme.Cursor
	if s.paper == s.Theme.Light && s.paper != s.Theme.Dark {
		ink = s.Theme.CursorOnLight
	}
	if s.Width < 5 && s.Height > 1 {
		// Two corners only, to leave a narrow square room for its text.
		s.Mark(0, 0, left, ink)
		s.Mark(s.Width-1, s.Height-1, right, ink)
		return
	}
	for y := 0; y < s.Height; y++ {
		s.Mark(0, y, left, ink)
		s.Mark(s.Width-1, y, right, ink)
	}
}
