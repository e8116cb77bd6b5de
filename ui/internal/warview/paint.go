package warview

import (
	"strconv"

	"bergerie/board"
	"bergerie/board/ints"
	"bergerie/board/war"
	"bergerie/ui/internal/lang"
	"bergerie/ui/internal/text"
	"bergerie/ui/internal/widget"
)

var squareSizes = []board.Size{{Width: 3, Height: 2}, {Width: 5, Height: 2}, {Width: 7, Height: 3}, {Width: 8, Height: 4}, {Width: 9, Height: 4}, {Width: 11, Height: 5}}

// foresee returns what a move would leave: as a mark for the board, and as a sentence.
func foresee(c *lang.Catalogue, p *war.Position, m war.Move) (mark, sentence string) {
	met := p.At(m.To)
	if met == 0 {
		return "", c.T("Unit %d goes to row %d, column %d.", m.Unit, m.To.Y+1, m.To.X+1)
	}
	mine, theirs := p.Soldiers(m.Unit), p.Soldiers(met)
	left, enemyLeft := p.Rules().Fight(mine, theirs)
	switch {
	case met.Side() == m.Unit.Side():
		return "=" + strconv.Itoa(mine+theirs), c.T("Units %d and %d fuse into one of %d.", m.Unit, met, mine+theirs)
	case left > 0:
		return "+" + strconv.Itoa(left), c.T("Unit %d beats unit %d, and has %d left.", m.Unit, met, left)
	case enemyLeft > 0:
		return "-" + strconv.Itoa(enemyLeft), c.T("Unit %d is lost, and unit %d has %d left.", m.Unit, met, enemyLeft)
	}
	return "-0", c.T("Units %d and %d both fall.", m.Unit, met)
}

// painter holds what one picture of the board needs.
type painter struct {
	*view
	targets          map[board.Cell]bool
	lastFrom, lastTo board.Cell
	moved            bool
}

func (v *view) grid() widget.Grid {
	p := &painter{view: v, targets: v.selection.ShownTargets()}
	if before, ok := v.Flow.State().(*war.State).Previous(); ok {
		played := v.Flow.Record().Moves
		move, err := war.ParseMove(played[len(played)-1])
		p.lastFrom, p.lastTo, p.moved = before.Cell(move.Unit), move.To, err == nil
	}
	theme := &v.Shell.Theme
	grid := widget.Grid{
		Title: v.Shell.T("Battlefield"), Banner: v.Banner(), Size: war.Size(), Squares: squareSizes, Paint: p.paint,
		Pieces: v.plot, Kinds: []widget.Kind{{Glyph: glyphs[0], Style: theme.Allowed}, {Glyph: glyphs[1], Style: theme.Danger}},
	}
	if v.selection.IsActive() {
		grid.Landmark = &widget.Landmark{Kind: widget.Kind{Glyph: '+', Style: theme.Cursor}, Cell: v.selection.Cursor}
	}
	return grid
}

func (v *view) plot(plot func(board.Cell, int)) {
	for side := range glyphs {
		for _, unit := range v.position.Units(board.Side(side)) {
			plot(v.position.Cell(unit), side)
		}
	}
}

func (p *painter) paint(square widget.Square, cell board.Cell) {
	unit := p.position.At(cell)
	if unit == 0 && p.selection.IsDraggedOver(cell) {
		unit = p.position.At(p.selection.Selected)
	}
	background := square.Theme.Ground
	switch {
	case unit != 0:
		background = square.Theme.Armies[unit.Side()][(cell.X+cell.Y)%2]
	case p.selection.IsQueuedTo(cell):
		background = square.Theme.Selected
	case p.moved && cell == p.lastFrom:
		background = square.Theme.LastMove
	case (cell.X+cell.Y)%2 == 1:
		background = square.Theme.OtherGround
	}
	square.Fill(' ', background)
	if unit != 0 {
		p.drawUnit(square, unit)
	} else {
		p.markEmpty(square, cell)
	}
	square.Brackets(cell == p.selection.Cursor && p.selection.IsActive(), p.selection.IsSelected(cell))
}

// drawUnit puts the name above the soldiers, or in its place what moving here would leave.
// Three columns leave room for brackets at two corners only.
func (p *painter) drawUnit(square widget.Square, unit war.Unit) {
	cell, style := p.position.Cell(unit), square.Theme.Armies[unit.Side()][0]
	name, nameStyle := string(glyphs[unit.Side()])+strconv.Itoa(int(unit)), style
	if p.targets[cell] {
		name, _ = foresee(&p.Shell.Catalogue, &p.position, war.Move{Unit: p.position.At(p.selection.Selected), To: cell})
		nameStyle = square.Theme.Cursor
	}
	x, y := (square.Width-3)/2, (square.Height-2)/2
	square.Write(x, y, text.PadLeft(name, 3), nameStyle)
	square.Write(x, y+1, text.PadLeft(strconv.Itoa(p.position.Soldiers(unit)), 2), style.Bold(true))
}

func (p *painter) markEmpty(square widget.Square, cell board.Cell) {
	x, y := square.Width/2, (square.Height-1)/2
	switch {
	case p.hinter.PointsAt(cell):
		square.Mark(x, y, '★', square.Theme.Cursor)
	case p.targets[cell]:
		square.Dot()
	default:
		square.Mark(x, y, '·', square.Theme.Dots)
	}
	if way := p.lastTo.Sub(p.lastFrom); p.moved && cell == p.lastFrom {
		square.Mark(x, y+1, widget.Arrow(board.Cell{X: ints.Sign(way.X), Y: ints.Sign(way.Y)}), square.Theme.Trail)
	}
}
