package lambview

import (
	"strconv"

	"github.com/gdamore/tcell/v2"

	"bergerie/ai/coach"
	"bergerie/board"
	"bergerie/board/lamb"
	"bergerie/ui/internal/text"
	"bergerie/ui/internal/widget"
)

var squareSizes = []board.Size{
	{Width: 2, Height: 1}, {Width: 3, Height: 1}, {Width: 5, Height: 2}, {Width: 7, Height: 3}, {Width: 9, Height: 4},
	{Width: 11, Height: 5}, {Width: 13, Height: 6}, {Width: 16, Height: 8}, {Width: 20, Height: 10}, {Width: 24, Height: 12},
}

// The kinds that are plotted when the board is zoomed out, the foremost last.
const (
	wolfKind = iota
	cursorKind
	selectedKind
)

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
	size, theme := v.position.Size(), &v.Shell.Theme
	p := &painter{view: v, targets: v.selection.ShownTargets(), hasCursor: v.selection.IsActive() || v.isPlacing(), notes: v.notesByTarget()}
	p.last, p.moved = v.earlierMove(1)
	return widget.Grid{
		Title: v.Shell.T("Board %d×%d", size.Width, size.Height), Banner: v.Banner(), Size: size, Orientation: v.orientation(),
		Squares: squareSizes, ColumnName: lamb.FileName, Paint: p.paint, Pieces: p.plot, IsChecked: true,
		Kinds: []widget.Kind{
			wolfKind: {Glyph: glyphs[lamb.Wolves], Style: theme.Sides[lamb.Wolves]}, cursorKind: {Glyph: '+', Style: theme.Allowed},
			selectedKind: {Glyph: glyphs[lamb.Wolves], Style: theme.Allowed.Reverse(true)},
		},
		Landmark: &widget.Landmark{Kind: widget.Kind{Glyph: glyphs[lamb.Lamb], Style: theme.Sides[lamb.Lamb]}, Cell: v.position.Lamb()},
	}
}

func (p *painter) plot(plot func(board.Cell, int)) {
	for _, wolf := range p.position.Wolves() {
		plot(wolf, wolfKind)
	}
	if p.hasCursor {
		plot(p.selection.Cursor, cursorKind)
	}
	if p.selection.HasSelected && p.position.HasWolf(p.selection.Selected) {
		plot(p.selection.Selected, selectedKind)
	}
}

func (p *painter) paint(square widget.Square, at board.Cell) {
	square.Fill(p.ground(square.Theme, at))
	// The brackets come first, since in two columns a piece takes the place of one.
	square.Brackets(p.hasCursor && at == p.selection.Cursor, p.selection.IsSelected(at))
	switch {
	case at == p.position.Lamb():
		drawPiece(square, lamb.Lamb)
		if p.isPlacing() && square.Height > 1 {
			number := text.PadLeft(strconv.Itoa(at.X/2+1), (square.Width-1)/2)
			square.Write(1, square.Height-1, text.Pad(number, square.Width-2), square.Theme.Allowed)
		}
	case p.position.HasWolf(at):
		drawPiece(square, lamb.Wolves)
	case p.selection.IsDraggedOver(at):
		drawPiece(square, p.Flow.UserSide())
	case p.isPlacing() && at.Y == 0 && lamb.IsDark(at):
		square.Sprite(square.Theme.Allowed, strconv.Itoa(at.X/2+1))
	default:
		p.markEmpty(square, at)
	}
}

func (p *painter) ground(theme *widget.Theme, at board.Cell) (fill rune, background tcell.Style) {
	switch {
	case !lamb.IsDark(at):
		return theme.LightFill, theme.Light
	case p.selection.IsSelected(at) || p.selection.IsQueuedTo(at):
		return ' ', theme.Selected
	case p.moved && (at == p.last.From || at == p.last.To):
		return ' ', theme.LastMove
	}
	return ' ', theme.Dark
}

// markEmpty shows an allowed move and the start of the last one, side by side if a square is both.
func (p *painter) markEmpty(square widget.Square, at board.Cell) {
	x, y := (square.Width-1)/2, (square.Height-1)/2
	note, noted := p.notes[at]
	switch {
	case noted:
		square.Sprite(noteStyle(note, square.Theme.Allowed, square.Theme.Danger, square.Theme.Trail), noteMark(note, square.Width))
		y++
	case p.hinter.PointsAt(at):
		square.Mark(x, y, '★', square.Theme.Cursor)
		x++
	case p.targets[at]:
		x = square.Dot()
	}
	isOnBracket := x == square.Width-1 && p.hasCursor && at == p.selection.Cursor
	if p.moved && at == p.last.From && !isOnBracket {
		square.Mark(x, y, widget.Arrow(p.orientation().Step(p.last.To.Sub(at))), square.Theme.Trail)
	}
}
