package lambview

import (
	"strconv"

	"github.com/gdamore/tcell/v2"

	"bergerie/ai/coach"
	"bergerie/board"
	"bergerie/board/lamb"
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
	// shown is the game's position, or that of a punishment.
	shown     *lamb.Position
	marks     marks
	targets   map[board.Cell]bool
	hasCursor bool
	last      lamb.Move
	moved     bool
	notes     map[board.Cell]coach.Note
}

func (v *view) newPainter() *painter {
	p := &painter{view: v, shown: &v.position, marks: v.marks()}
	if p.marks.position != nil {
		p.shown, p.last, p.moved = p.marks.position, p.marks.last, true
		return p
	}
	p.targets, p.notes = v.selection.ShownTargets(), v.notesByTarget()
	p.hasCursor = v.selection.IsActive() || v.placing.IsActive()
	// Beside the two moves of a mistake, a third would confuse.
	if p.marks.wrong == nil {
		p.last, p.moved = v.earlierMove(1)
	}
	return p
}

func (v *view) grid() widget.Grid {
	size, theme := v.position.Size(), &v.Shell.Theme
	p := v.newPainter()
	return widget.Grid{
		Title: v.Shell.T("Board %d×%d", size.Width, size.Height), Banner: v.Banner(), Size: size, Orientation: v.orientation(),
		Squares: squareSizes, ColumnName: lamb.FileName, Paint: p.paint, Pieces: p.plot, IsChecked: true,
		Kinds: []widget.Kind{
			wolfKind: {Glyph: glyphs[lamb.Wolves], Style: theme.Sides[lamb.Wolves]}, cursorKind: {Glyph: '+', Style: theme.Allowed},
			selectedKind: {Glyph: glyphs[lamb.Wolves], Style: theme.Allowed.Reverse(true)},
		},
		Landmark: &widget.Landmark{Kind: widget.Kind{Glyph: glyphs[lamb.Lamb], Style: theme.Sides[lamb.Lamb]}, Cell: p.shown.Lamb()},
	}
}

func (p *painter) plot(plot func(board.Cell, int)) {
	for _, wolf := range p.shown.Wolves() {
		plot(wolf, wolfKind)
	}
	if p.hasCursor {
		plot(p.selection.Cursor, cursorKind)
	}
	if p.selection.HasSelected && p.shown.HasWolf(p.selection.Selected) {
		plot(p.selection.Selected, selectedKind)
	}
}

func (p *painter) paint(square widget.Square, at board.Cell) {
	square.Fill(p.ground(square.Theme, at))
	// The brackets come first, since in two columns a piece takes the place of one.
	// While the lamb is placed, its number stands where a corner of the cursor would.
	isNumbered := p.placing.IsActive() && square.Height > 1
	square.Brackets(p.hasCursor && at == p.selection.Cursor && !isNumbered, p.selection.IsSelected(at))
	switch {
	case at == p.shown.Lamb():
		drawPiece(square, lamb.Lamb)
		if isNumbered {
			square.Write(0, square.Height-1, strconv.Itoa(at.X/2+1), square.Theme.Allowed)
		}
	case p.shown.HasWolf(at):
		drawPiece(square, lamb.Wolves)
		// The lamb may go where a wolf has yet to leave.
		if step := p.marks.stepOnPath(at); step > 0 {
			name := strconv.Itoa(step)
			square.Write(square.Width-len(name), square.Height-1, name, square.Theme.Sides[lamb.Lamb])
		}
	case p.selection.IsDraggedOver(at):
		drawPiece(square, p.Flow.UserSide())
	case p.placing.IsActive() && at.Y == 0 && lamb.IsDark(at):
		square.Sprite(square.Theme.Allowed, strconv.Itoa(at.X/2+1))
	default:
		p.markEmpty(square, at)
	}
}

func (p *painter) ground(theme *widget.Theme, at board.Cell) (fill rune, background tcell.Style) {
	switch {
	case !lamb.IsDark(at):
		return theme.LightFill, theme.Light
	case p.selection.IsSelected(at) || p.selection.IsQueuedTo(at) || p.hinter.PointsAt(at):
		return ' ', theme.Selected
	case p.placing.IsActive() && at == p.shown.Lamb():
		return ' ', theme.Selected
	case p.marks.right != nil && (at == p.marks.right.From || at == p.marks.right.To):
		return ' ', theme.Selected
	case p.marks.wrong != nil && (at == p.marks.wrong.From || at == p.marks.wrong.To):
		return ' ', theme.LastMove
	case p.marks.stepOnPath(at) > 0:
		return ' ', theme.Alarm
	case p.moved && (at == p.last.From || at == p.last.To):
		return ' ', theme.LastMove
	}
	return ' ', theme.Dark
}
