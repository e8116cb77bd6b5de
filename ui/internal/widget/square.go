package widget

import (
	"github.com/gdamore/tcell/v2"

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

// Sprite draws rows of narrow characters in the middle of the square.
func (s Square) Sprite(ink tcell.Style, rows ...string) {
	for i, row := range rows {
		runes := []rune(row)
		for j, r := range runes {
			s.Mark((s.Width-len(runes))/2+j, (s.Height-len(rows))/2+i, r, ink)
		}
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
	for y := 0; y < s.Height; y++ {
		s.Mark(0, y, left, ink)
		s.Mark(s.Width-1, y, right, ink)
	}
}
