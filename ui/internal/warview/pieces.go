package warview

import (
	"bergerie/board"
	"bergerie/board/ints"
	"bergerie/board/war"
	"bergerie/ui/internal/duelview"
)

// These methods implement duelview.Pieces, with some of those in names.go.

func (v *view) Size() board.Size { return war.Size() }

func (v *view) Movable() []board.Cell {
	var pieces []board.Cell
	for _, unit := range v.position.Units(v.Flow.UserSide()) {
		pieces = append(pieces, v.position.Cell(unit))
	}
	return pieces
}

func (v *view) CheckPiece(cell board.Cell) error {
	switch unit := v.position.At(cell); {
	case unit == 0:
		return war.ErrEmpty.With(cell.Y+1, cell.X+1)
	case unit.Side() != v.Flow.UserSide():
		return war.ErrEnemy.With(unit)
	}
	return nil
}

func (v *view) Targets(from board.Cell) []board.Cell {
	var targets []board.Cell
	for y := 0; y < war.Rows; y++ {
		for x := 0; x < war.Columns; x++ {
			if to := (board.Cell{X: x, Y: y}); war.Reaches(from, to) {
				targets = append(targets, to)
			}
		}
	}
	return targets
}

func (v *view) CheckStep(from, to board.Cell) error {
	if !war.Reaches(from, to) {
		return war.ErrReach.With(v.position.At(from))
	}
	return nil
}

func (v *view) Notation(from, to board.Cell) string {
	return war.Move{Unit: v.position.At(from), To: to}.String()
}

// ParseCell reads a row and a column, as a move has them after its unit.
func (v *view) ParseCell(text string) (board.Cell, bool) {
	move, err := war.ParseMove("1 " + text)
	return move.To, err == nil
}

// Arrows leaves it to Enter to play, since the status line tells first what a move would do.
func (v *view) Arrows() duelview.Arrows { return duelview.MoveCursor }

// NextCell goes from unit to unit until one is selected. It then goes cell by cell, but
// skips from a cell beside that unit to its diagonal move, so that two arrows reach it.
func (v *view) NextCell(step board.Cell) board.Cell {
	s := v.selection
	if !s.HasSelected {
		return nextUnit(&v.position, s.Cursor, step)
	}
	next := s.Cursor.Add(step)
	way := next.Sub(s.Selected)
	turnsCorner := distance(s.Cursor, s.Selected) == 1 && way.X != 0 && way.Y != 0
	if diagonal := next.Add(way); turnsCorner && war.Size().Contains(diagonal) {
		return diagonal
	}
	return next
}

// nextUnit returns the cell of the nearest unit in a direction, or the cell itself if there is none.
// A unit that is more ahead than aside comes before any that is not.
func nextUnit(p *war.Position, from, step board.Cell) board.Cell {
	const asideCost = 1000
	best, bestCost := from, 0
	for _, unit := range allUnits(p) {
		way := p.Cell(unit).Sub(from)
		ahead, aside := way.X*step.X+way.Y*step.Y, ints.Abs(way.X*step.Y+way.Y*step.X)
		cost := ahead*ahead + aside*aside
		if aside > ahead {
			cost += asideCost
		}
		if ahead > 0 && (best == from || cost < bestCost) {
			best, bestCost = p.Cell(unit), cost
		}
	}
	return best
}

func allUnits(p *war.Position) []war.Unit { return append(p.Units(0), p.Units(1)...) }
