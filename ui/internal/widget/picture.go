package widget

import (
	"strings"

	"github.com/gdamore/tcell/v2"

	"bergerie/board/ints"
)

// Picture is a drawing in pixels, a row to a string. Each letter names one of the theme's
// Paints, and any other character lets the square show through.
type Picture []string

// Picture draws, in the middle of the square, the picture that can be made the largest, and of equal ones the last.
// It leaves a column on each side for the brackets. It reports whether half blocks are allowed and one fits.
func (s Square) Picture(pictures []Picture) bool {
	if !s.HalfBlocks {
		return false
	}
	var best Picture
	var factor int
	for _, picture := range pictures {
		for times := 1; times*len(picture) <= 2*s.Height && times*len(picture[0]) <= s.Width-2; times++ {
			if times*len(picture) >= factor*len(best) {
				best, factor = picture, times
			}
		}
	}
	if best != nil {
		s.drawPicture(best, factor)
	}
	return best != nil
}

// digitRows holds the digits from 0 to 9, in three pixels by five.
var digitRows = [...]string{
	"www .w. www www w.w www www www www www",
	"w.w ww. ..w ..w w.w w.. w.. ..w w.w w.w",
	"w.w .w. www www www www www ..w www www",
	"w.w .w. w.. ..w ..w ..w w.w ..w w.w ..w",
	"www www www www ..w www www ..w www www",
}

// Number draws digits in pixels. It reports whether half blocks are allowed and two digits or all of them fit.
func (s Square) Number(digits string) bool {
	const digitWidth = 4 // with the gap after it
	if !s.HalfBlocks || 2*s.Height <= len(digitRows) || digitWidth*ints.Max(2, len(digits))-1 > s.Width {
		return false
	}
	picture := make(Picture, len(digitRows))
	for y, row := range digitRows {
		for _, digit := range digits {
			picture[y] += (row + " ")[digitWidth*int(digit-'0'):][:digitWidth]
		}
		picture[y] = picture[y][:len(picture[y])-1]
	}
	if !isReadable(s.Theme.Paints['w'], backgroundOf(s.background)) {
		for y := range picture {
			picture[y] = strings.ReplaceAll(picture[y], "w", "k")
		}
	}
	s.drawPicture(picture, 1)
	return true
}

func (s Square) drawPicture(picture Picture, factor int) {
	width, height, ground := factor*len(picture[0]), factor*len(picture), backgroundOf(s.background)
	left, top := (s.Width-width)/2, (2*s.Height-height)/2
	color := func(x, y int) tcell.Color {
		if y < top || y >= top+height {
			return ground
		}
		if paint, found := s.Theme.Paints[picture[(y-top)/factor][x/factor]]; found {
			return paint
		}
		return ground
	}
	for y := 0; y < s.Height; y++ {
		for x := 0; x < width; x++ {
			look := halfBlock(color(x, 2*y), color(x, 2*y+1))
			s.screen.SetContent(s.corner.X+left+x, s.corner.Y+y, look.Glyph, nil, look.Style)
		}
	}
}
