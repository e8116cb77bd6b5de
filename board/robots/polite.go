package robots

import "bergerie/board"

const (
	givesWay    board.Reason = "it waits, since a robot is beside it"
	turnedRight board.Reason = "it turned right at the edge"
	wentAhead   board.Reason = "it went straight ahead"
)

// polite stays while anyone is beside it, and otherwise turns right at the edge.
type polite struct{ Body }

func (*polite) Kind() string { return "polite" }

func (r *polite) Next(around Surroundings, _ *board.Dice) (board.Cell, board.Reason) {
	if around.HasNeighbour(r.Position()) {
		return r.Position(), givesWay
	}
	switch turns, found := r.TurnUntil(1, func(c board.Cell) bool { return around.Legal(c) }); {
	case !found:
		return r.Position(), walledIn
	case turns > 0:
		return r.Ahead(), turnedRight
	}
	return r.Ahead(), wentAhead
}
