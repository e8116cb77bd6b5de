package robots

import "bergerie/board"

const (
	atRandom board.Reason = "it stepped at random"
	walledIn board.Reason = "it is walled in"
)

// crazy steps to a random free cell around it.
type crazy struct{ Body }

func (*crazy) Kind() string { return "crazy" }

func (r *crazy) Next(around Surroundings, dice *board.Dice) (board.Cell, board.Reason) {
	if free := around.FreeAround(r.Position()); len(free) > 0 {
		return free[dice.Roll(len(free))], atRandom
	}
	return r.Position(), walledIn
}
