package robots

import "bergerie/board"

const neverMoves board.Reason = "it never moves"

// fixed never moves.
type fixed struct{ Body }

func (*fixed) Kind() string { return "fixed" }

func (r *fixed) Next(Surroundings, *board.Dice) (board.Cell, board.Reason) {
	return r.Position(), neverMoves
}
