package lambview

import (
	"errors"
	"sort"

	"bergerie/board"
	"bergerie/board/lamb"
	"bergerie/ui/internal/duelview"
)

// These methods implement duelview.Pieces.

func (v *view) Size() board.Size { return v.position.Size() }

func (v *view) CheckPiece(cell board.Cell) error { return v.usersTurn.CheckPiece(cell) }

func (v *view) Notation(from, to board.Cell) string { return lamb.Move{From: from, To: to}.String() }

// Movable goes from left to right on the screen.
func (v *view) Movable() []board.Cell {
	var pieces []board.Cell
	for _, move := range v.usersTurn.Moves() {
		if len(pieces) == 0 || pieces[len(pieces)-1] != move.From {
			pieces = append(pieces, move.From)
		}
	}
	orientation := v.orientation()
	sort.SliceStable(pieces, func(i, j int) bool { return orientation.Step(pieces[i]).X < orientation.Step(pieces[j]).X })
	return pieces
}

func (v *view) Targets(from board.Cell) []board.Cell {
	var targets []board.Cell
	for _, move := range v.usersTurn.MovesFrom(from) {
		targets = append(targets, move.To)
	}
	return targets
}

func (v *view) CheckStep(from, to board.Cell) error {
	err := v.usersTurn.Check(lamb.Move{From: from, To: to})
	if errors.Is(err, lamb.ErrOccupied) || errors.Is(err, board.ErrGameOver) {
		return nil
	}
	return err
}

func (v *view) ParseCell(text string) (board.Cell, bool) {
	square, err := lamb.ParseSquare(text)
	return square, err == nil
}

func (v *view) ToNotation(text string) (string, error) { return text, nil }

func (v *view) CellName(cell board.Cell) string { return lamb.SquareName(cell) }

func (v *view) PieceName(cell board.Cell) string { return lamb.SquareName(cell) }

func (v *view) Arrows() duelview.Arrows {
	if v.Flow.UserSide() == lamb.Wolves {
		return duelview.StepOrSelect
	}
	return duelview.StepPiece
}

func (v *view) NextCell(step board.Cell) board.Cell { return v.selection.Cursor.Add(step) }

// withTurn returns a position as it would be with a side to move.
func withTurn(p lamb.Position, side board.Side) lamb.Position {
	if p.Turn() != side {
		p, _ = lamb.NewPosition(p.Size(), p.Wolves(), p.Lamb(), side) // The pieces are those of a valid position.
	}
	return p
}
