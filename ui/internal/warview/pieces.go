package warview

import (
	"bergerie/board"
	"bergerie/board/war"
)

// These methods implement duelview.Pieces.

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
