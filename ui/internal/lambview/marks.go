package lambview

import (
	"strconv"

	"github.com/gdamore/tcell/v2"

	"bergerie/board"
	"bergerie/board/lamb"
	"bergerie/ui/internal/widget"
)

// marks is what the coach draws on the board.
type marks struct {
	// path is the lamb's way through.
	path []board.Cell
	// wrong and right are the two moves of a mistake under review, or nil.
	wrong, right *lamb.Move
	// position, if not nil, is shown in place of the game's, with last as its last move.
	position *lamb.Position
	last     lamb.Move
}

// stepOnPath returns the number of the lamb's first step onto a square, or 0.
func (m marks) stepOnPath(at board.Cell) int {
	for i, square := range m.path {
		if square == at {
			return i + 1
		}
	}
	return 0
}

// token is a few characters to write on a square.
type token struct {
	text  string
	style tcell.Style
}

// tokens lists what there is to say of an empty square, the most important first.
func (p *painter) tokens(square widget.Square, at board.Cell) []token {
	theme := square.Theme
	var tokens []token
	if arrow, ends := p.selection.SecondArrow(at); ends && p.targets[at] && len(p.notes) == 0 {
		tokens = append(tokens, token{keyCap(arrow, square.Width), theme.Allowed.Reverse(true)})
	}
	if p.hinter.PointsAt(at) {
		tokens = append(tokens, token{"★", theme.Cursor})
	}
	if move := p.marks.right; move != nil && move.To == at {
		tokens = append(tokens, token{"★" + p.arrow(*move), theme.Allowed})
	}
	if move := p.marks.wrong; move != nil && move.To == at {
		tokens = append(tokens, token{"?" + p.arrow(*move), theme.Danger})
	}
	if note, noted := p.notes[at]; noted {
		tokens = append(tokens, token{noteMark(note, square.Width), noteStyle(note, theme.Allowed, theme.Danger, theme.Trail)})
	}
	if step := p.marks.stepOnPath(at); step > 0 {
		tokens = append(tokens, token{stepName(step, square.Width), theme.Sides[lamb.Lamb]})
	}
	return tokens
}

// keyCap makes an arrow as wide as a key, where there is room.
func keyCap(arrow rune, width int) string {
	if width < 3 {
		return string(arrow)
	}
	return " " + string(arrow) + " "
}

func stepName(step, width int) string {
	if name := string(glyphs[lamb.Lamb]) + strconv.Itoa(step); len(name) <= width {
		return name
	}
	return strconv.Itoa(step)
}

func (p *painter) arrow(move lamb.Move) string {
	return string(widget.Arrow(p.orientation().Step(move.To.Sub(move.From))))
}

// markEmpty writes a square's tokens, one to a row. With none, it shows an allowed
// move and the start of the last one, side by side if the square is both.
func (p *painter) markEmpty(square widget.Square, at board.Cell) {
	x, y := (square.Width-1)/2, (square.Height-1)/2
	tokens := p.tokens(square, at)
	for _, t := range tokens {
		square.Write((square.Width-len([]rune(t.text)))/2, y, t.text, t.style)
		y++
	}
	if len(tokens) == 0 && p.targets[at] {
		x = square.Dot()
	}
	isOnBracket := x == square.Width-1 && p.hasCursor && at == p.selection.Cursor
	if p.moved && at == p.last.From && !isOnBracket {
		square.Write(x, y, p.arrow(p.last), square.Theme.Trail)
	}
}
