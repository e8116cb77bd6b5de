package robots

import "bergerie/board"

const (
	turnedLeft   board.Reason = "it turned left, since its way was blocked"
	tookDiagonal board.Reason = "it took a diagonal, since all four ways were blocked"
)

// hurried turns left at whatever blocks it, and stays only when walled in.
type hurried struct{ Body }

func (*hurried) Kind() string { return "hurried" }

func (r *hurried) Next(around Surroundings, _ *board.Dice) (board.Cell, board.Reason) {
	switch turns, found := r.TurnUntil(-1, func(c board.Cell) bool { return around.Free(c) }); {
	case turns == 0:
		return r.Ahead(), wentAhead
	case found:
		return r.Ahead(), turnedLeft
	}
	if diagonals := around.FreeAround(r.Position()); len(diagonals) > 0 {
		return diagonals[0], tookDiagonal
	}
	return r.Position(), walledIn
}
