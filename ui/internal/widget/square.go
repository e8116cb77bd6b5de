package widget

import (
	"image"
	"strings"

	"github.com/gdamore/tcell/v2"

	"bergerie/board"
)

// Square draws narrow characters on one square of a board, counting from its corner,
// and over its background. It cuts off whatever falls outside.
type Square struct {
	Theme *Theme
	board.Size
	// HalfBlocks is true if a character can show two pixels of different colours.
	HalfBlocks bool

	screen     tcell.Screen
	corner     image.Point
	background tcell.Style
}

// Fill covers the square with a character, and sets the background for what is drawn next.
func (s *Square) Fill(r rune, background tcell.Style) {
	s.background = background
	for y := 0; y < s.Height; y++ {
		for x := 0; x < s.Width; x++ {
			s.screen.SetContent(s.corner.X+x, s.corner.Y+y, r, nil, background)
		}
	}
}

// Part returns a square within the square.
func (s Square) Part(x, y, width, height int) Square {
	s.corner = s.corner.Add(image.Pt(x, y))
	s.Size = board.Size{Width: width, Height: height}
	return s
}

// Mark draws one character.
func (s Square) Mark(x, y int, r rune, style tcell.Style) {
	if s.Contains(board.Cell{X: x, Y: y}) {
		s.screen.SetContent(s.corner.X+x, s.corner.Y+y, r, nil, s.Theme.On(style, s.background))
	}
}

// Write draws characters from a point.
func (s Square) Write(x, y int, text string, style tcell.Style) {
	for i, r := range []rune(text) {
		s.Mark(x+i, y, r, style)
	}
}

// Sprite draws rows of characters in the middle of the square.
func (s Square) Sprite(style tcell.Style, rows ...string) {
	for i, row := range rows {
		s.Write((s.Width-len([]rune(row)))/2, (s.Height-len(rows))/2+i, row, style)
	}
}

// Badge draws a piece of one or two characters in the middle of the square. It grows
// with the square: into a block of its colour or, without half blocks, into a frame.
func (s Square) Badge(text string, style tcell.Style) {
	width := len([]rune(text))
	x, y := (s.Width-width)/2, (s.Height-1)/2
	solid := style.Reverse(true)
	switch {
	case s.Height >= 3 && s.HalfBlocks:
		s.Write(x-1, y-1, strings.Repeat("▄", width+2), style)
		s.Write(x-1, y, " "+text+" ", solid)
		s.Write(x-1, y+1, strings.Repeat("▀", width+2), style)
	case s.Height >= 3:
		line := strings.Repeat("─", width)
		s.Sprite(style, "┌"+line+"┐", "│"+text+"│", "└"+line+"┘")
	case s.Height == 2 && s.HalfBlocks && width == 1:
		s.Write(x-1, y, " "+text+" ", solid)
		s.Write(x-1, y+1, "▀▀▀", style)
	case s.Height == 2 && s.HalfBlocks:
		s.Write(x, y, text, solid)
		s.Write(x, y+1, strings.Repeat("▀", width), style)
	default:
		s.Write(x, y, text, style)
	}
}

// Dot marks the square as an allowed move, with a dot that grows with it. It returns the first column after the dot.
func (s Square) Dot() int {
	x, y := (s.Width-1)/2, (s.Height-1)/2
	switch {
	case s.Height < 4:
		s.Mark(x, y, '•', s.Theme.Allowed)
		return x + 1
	case s.Height > 4 && s.HalfBlocks:
		// A smaller disc would look like a cross.
		s.Write(x-2, y, "▄███▄", s.Theme.Allowed)
		s.Write(x-2, y+1, "▀███▀", s.Theme.Allowed)
		return x + 3
	}
	s.Write(x-1, y, "(•)", s.Theme.Allowed)
	return x + 2
}

// Brackets marks the cursor by the square's corners, or by [ ] if it has one row. Pictures leave those columns free.
// A selected square has the theme's Selected ground; where that has no colour, it also gets a line on each side.
func (s Square) Brackets(cursor, selected bool) {
	style, right, bottom := s.Theme.Cursor, s.Width-1, s.Height-1
	if s.background == s.Theme.Light && s.background != s.Theme.Dark {
		style = s.Theme.CursorOnLight
	}
	if selected && backgroundOf(s.Theme.Selected) == tcell.ColorDefault {
		for y := 0; y <= bottom; y++ {
			s.Mark(0, y, '│', style)
			s.Mark(right, y, '│', style)
		}
	}
	switch {
	case !cursor:
	case s.Height == 1:
		s.Mark(0, 0, '[', style)
		s.Mark(right, 0, ']', style)
	default:
		s.Mark(0, 0, '┌', style)
		s.Mark(right, 0, '┐', style)
		s.Mark(0, bottom, '└', style)
		s.Mark(right, bottom, '┘', style)
	}
}

// Arrow returns the arrow that points along a step of at most one cell on the screen.
func Arrow(step board.Cell) rune { return []rune("↖↑↗←·→↙↓↘")[3*(step.Y+1)+step.X+1] }
