package lambview

import (
	"strconv"

	"bergerie/ai/coach"
	"bergerie/board"
	"bergerie/board/lamb"
	"bergerie/ui/internal/text"
	"bergerie/ui/internal/widget"
)

var squareSizes = []board.Size{{Width: 3, Height: 1}, {Width: 5, Height: 2}, {Width: 7, Height: 3}, {Width: 9, Height: 4}, {Width: 11, Height: 5}, {Width: 13, Height: 6}}

// sprites holds each side's picture for squares of one row, of two, and of more.
var sprites = [2][3][]string{
	lamb.Lamb:   {{"@"}, {"@@@", `" "`}, {".@@@.", "@o.o@", ` " " `}},
	lamb.Wolves: {{"W"}, {"^ ^", `\W/`}, {`/\ /\`, `\o o/`, ` \W/ `}},
}

// painter holds what one picture of the board needs.
type painter struct {
	*view
	targets   map[board.Cell]bool
	hasCursor bool
	last      lamb.Move
	moved     bool
	notes     map[board.Cell]coach.Note
}

func (v *view) grid() widget.Grid {
	size := v.position.Size()
	p := &painter{view: v, targets: v.selection.ShownTargets(), hasCursor: v.Flow.IsHumansTurn() || v.isPlacing(), notes: v.notesByTarget()}
	p.last, p.moved = v.earlierMove(1)
	return widget.Grid{
		Title: v.Shell.T("Board %d×%d", size.Width, size.Height), Banner: v.Banner(), Size: size, Squares: squareSizes,
		ColumnName: lamb.FileName, RowName: func(y int) string { return strconv.Itoa(size.Height - y) }, Paint: p.paint,
	}
}

func (p *painter) paint(square widget.Square, cell board.Cell) {
	at, selected := p.flip(cell), p.selection.IsSelected(cell)
	fill, background := ' ', square.Theme.Dark
	switch {
	case !lamb.IsDark(at):
		fill, background = square.Theme.LightFill, square.Theme.Light
	case selected:
		background = square.Theme.Selected
	case p.moved && (at == p.last.From || at == p.last.To):
		background = square.Theme.LastMove
	}
	square.Fill(fill, background)
	switch {
	case at == p.position.Lamb():
		drawPiece(square, lamb.Lamb)
		if p.isPlacing() && square.Height > 1 {
			number := text.PadLeft(strconv.Itoa(at.X/2+1), (square.Width+1)/2)
			square.Write(0, square.Height-1, text.Pad(number, square.Width), square.Theme.Allowed)
		}
	case p.position.HasWolf(at):
		drawPiece(square, lamb.Wolves)
	case p.isPlacing() && at.Y == 0 && lamb.IsDark(at):
		square.Sprite(square.Theme.Allowed, strconv.Itoa(at.X/2+1))
	default:
		p.markEmpty(square, cell)
	}
	square.Brackets(p.hasCursor && cell == p.selection.Cursor, selected)
}

func drawPiece(square widget.Square, side board.Side) {
	pictures := sprites[side][:]
	if square.Height < len(pictures) {
		pictures = pictures[:square.Height]
	}
	square.Sprite(square.Theme.Sides[side], pictures[len(pictures)-1]...)
}

// markEmpty shows an allowed move and the start of the last one, side by side if a square is both.
func (p *painter) markEmpty(square widget.Square, cell board.Cell) {
	x, y := square.Width/2, (square.Height-1)/2
	note, noted := p.notes[cell]
	switch {
	case noted:
		square.Sprite(noteStyle(note, square.Theme.Allowed, square.Theme.Danger, square.Theme.Trail), noteMark(note, square.Width))
		y++
		if y == square.Height {
			return
		}
	case p.hinter.PointsAt(cell):
		square.Mark(x, y, '★', square.Theme.Cursor)
		x++
	case p.targets[cell]:
		square.Mark(x, y, '•', square.Theme.Allowed)
		x++
	}
	if p.moved && p.flip(cell) == p.last.From {
		square.Mark(x, y, widget.Arrow(p.flip(p.last.To).Sub(cell)), square.Theme.Trail)
	}
}
