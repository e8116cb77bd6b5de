package warview

import (
	"strconv"
	"strings"

	"github.com/gdamore/tcell/v2"

	"bergerie/board"
	"bergerie/board/ints"
	"bergerie/board/war"
	"bergerie/ui/internal/text"
	"bergerie/ui/internal/widget"
)

var squareSizes = []board.Size{
	{Width: 3, Height: 2}, {Width: 5, Height: 2}, {Width: 7, Height: 3}, {Width: 8, Height: 4}, {Width: 9, Height: 4},
	{Width: 11, Height: 5},
}

// toldMoves is how many of the last moves are told under the board: one of each side's.
const toldMoves = 2

// painter holds what one picture of the board needs.
type painter struct {
	*view
	targets          map[board.Cell]bool
	lastFrom, lastTo board.Cell
	moved            bool
	// showsThreats is true if the dangers to the user's side are drawn.
	showsThreats bool
	// inspected is the enemy whose reach is drawn, and attacker the one that could punish the move to the cursor. Either may be 0.
	inspected, attacker war.Unit
}

func (v *view) grid() widget.Grid {
	p := &painter{view: v, targets: v.selection.ShownTargets(), showsThreats: v.selection.IsActive() && !v.hidesThreats}
	p.inspected, p.attacker = v.inspectedEnemy(), v.pointedAttacker()
	ply, theme := len(v.Flow.Record().Moves), &v.Shell.Theme
	if before, ok := v.Flow.State().(*war.State).Previous(); ok {
		move := v.events[ply-1].move
		p.lastFrom, p.lastTo, p.moved = before.Cell(move.Unit), move.To, true
	}
	grid := widget.Grid{
		Title: v.Shell.T("Battlefield"), Banner: v.Banner(), Size: war.Size(), Squares: squareSizes, Paint: p.paint,
		Captions: v.captions(ply),
		Pieces:   v.plot, Kinds: []widget.Kind{{Glyph: glyphs[0], Style: theme.Allowed}, {Glyph: glyphs[1], Style: theme.Danger}},
	}
	if v.selection.IsActive() {
		grid.Landmark = widget.CursorAt(v.selection.Cursor, theme)
	}
	return grid
}

func legend(theme *widget.Theme, side board.Side) widget.Kind {
	return widget.Kind{Glyph: glyphs[side], Style: theme.Armies[side]}
}

// captions tells the moves up to a ply. There are always as many lines, so that the board stays still.
func (v *view) captions(ply int) []string {
	captions := make([]string, toldMoves)
	for i, e := range v.events[ints.Max(0, ply-toldMoves):ply] {
		captions[i] = e.tell(&v.Shell.Catalogue)
	}
	return captions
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
	square.Fill(' ', p.ground(square.Theme, cell))
	square.Brackets(p.hasCursor(cell), p.selection.IsSelected(cell))
	if unit != 0 {
		p.drawUnit(square, cell, unit)
	} else {
		p.markEmpty(square, cell)
	}
}

func (p *painter) hasCursor(cell board.Cell) bool {
	return cell == p.selection.Cursor && p.selection.IsActive()
}

func (p *painter) ground(theme *widget.Theme, cell board.Cell) tcell.Style {
	switch {
	case p.selection.IsSelected(cell) || p.selection.IsQueuedTo(cell) || p.hinter.PointsAt(cell):
		return theme.Selected
	case p.attacker != 0 && p.position.At(cell) == p.attacker:
		return theme.Alarm
	case p.moved && (cell == p.lastFrom || cell == p.lastTo):
		return theme.LastMove
	case (cell.X+cell.Y)%2 == 1:
		return theme.OtherGround
	}
	return theme.Ground
}

// drawUnit shows the soldiers on a tile of the army's colour, with ground between it and any
// neighbour. Under it stands the unit's name or, if the selected unit can come here, what that would leave.
func (p *painter) drawUnit(square widget.Square, cell board.Cell, unit war.Unit) {
	theme, soldiers := square.Theme, strconv.Itoa(p.position.Soldiers(unit))
	left, width := 1, square.Width-2
	if square.Width < 5 {
		left, width = 0, ints.Max(2, len(soldiers))
	}
	tile := square.Part(left, 0, width, square.Height-1)
	drawSoldiers(tile, soldiers, unit.Side())

	label, labelStyle := nameIn(unit, width), theme.Trail
	if p.targets[cell] && p.position.Cell(unit) == cell {
		label, labelStyle = newEvent(&p.position, war.Move{Unit: p.position.At(p.selection.Selected), To: cell}).boardMark(), theme.Cursor
	}
	// On a narrow square the unit covers most of the cursor's corners.
	if p.hasCursor(cell) && left == 0 {
		labelStyle = theme.Cursor.Reverse(!p.selection.IsSelected(cell))
	}
	square.Write(left+ints.Max(0, width-len([]rune(label)))/2, square.Height-1, label, labelStyle)
	signRow := (square.Height - 1) / 2
	switch {
	case p.hinter.PointsAt(cell):
		square.Mark(square.Width-1, signRow, '★', theme.Cursor)
	case p.showsThreats && unit.Side() == p.Flow.UserSide() && attackerOf(&p.position, unit) != 0:
		square.Mark(square.Width-1, signRow, '!', theme.Danger)
	}
}

func drawSoldiers(tile widget.Square, soldiers string, side board.Side) {
	style := tile.Theme.Armies[side]
	if side == 0 && tile.Height > 1 {
		// Without colour the first army has no background, so its large tiles are shaded.
		tile.Fill(tile.Theme.LightFill, style)
	} else {
		tile.Fill(' ', style)
	}
	if tile.Number(soldiers) {
		return
	}
	if tile.Width >= len(soldiers)+2 && tile.Height > 1 {
		soldiers = " " + soldiers + " "
	}
	tile.Sprite(style, text.PadLeft(soldiers, 2))
}

// nameIn writes a unit's number in small digits, which do not look like soldiers, after its army's letter if that fits.
func nameIn(unit war.Unit, width int) string {
	name := unitName(unit)
	if len(name) > width {
		name = name[1:]
	}
	return strings.Map(func(r rune) rune {
		if '0' <= r && r <= '9' {
			return r - '0' + '₀'
		}
		return r
	}, name)
}

func (p *painter) markEmpty(square widget.Square, cell board.Cell) {
	x, y, theme := square.Width/2, (square.Height-1)/2, square.Theme
	switch {
	case p.hinter.PointsAt(cell):
		square.Mark(x, y, '★', theme.Cursor)
	case p.targets[cell] && p.showsThreats && attackerAfter(p.position, war.Move{Unit: p.position.At(p.selection.Selected), To: cell}) != 0:
		square.Mark(x, y, '!', theme.Danger)
	case p.targets[cell]:
		square.Dot()
	case p.inspected != 0 && war.Reaches(p.position.Cell(p.inspected), cell):
		square.Mark(x, y, '×', theme.Reach)
	default:
		square.Mark(x, y, '·', theme.Dots)
	}
	if way := p.lastTo.Sub(p.lastFrom); p.moved && cell == p.lastFrom {
		square.Mark(x, y+1, widget.Arrow(board.Cell{X: ints.Sign(way.X), Y: ints.Sign(way.Y)}), theme.Trail)
	}
}
