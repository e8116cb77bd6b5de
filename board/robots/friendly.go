package robots

import "bergerie/board"

// patience is the number of steps that get no closer, after which a friend is given up.
const patience = 8

const (
	alone      board.Reason = "it has nobody to visit"
	approaches board.Reason = "it stepped towards its friend"
	metFriend  board.Reason = "it reached its friend, and picked another"
	gaveUp     board.Reason = "it could get no closer, and picked another friend"
)

// Befriender is a Robot that goes to visit another.
type Befriender interface {
	// Friend returns that other, or 0.
	Friend() ID
}

// friendly visits one robot after another.
type friendly struct {
	Body
	friend    ID
	fruitless int
}

func (*friendly) Kind() string { return "friendly" }
func (r *friendly) Friend() ID { return r.friend }

func (r *friendly) Next(around Surroundings, dice *board.Dice) (board.Cell, board.Reason) {
	at, why := r.Position(), approaches
	switch goal, present := around.Where(r.friend); {
	case !present:
		r.friend = 0
		if !r.pickAnother(around, dice) {
			return at, alone
		}
	case around.Distance(at, goal) <= 2 && r.pickAnother(around, dice):
		why = metFriend
	case r.fruitless >= patience && r.pickAnother(around, dice):
		why = gaveUp
	}
	goal, _ := around.Where(r.friend)
	to, least := at, 0
	for i, cell := range around.FreeAround(at) {
		if distance := around.Distance(cell, goal); i == 0 || distance < least {
			to, least = cell, distance
		}
	}
	if to == at {
		why = walledIn
	}
	if to == at || least >= around.Distance(at, goal) {
		r.fruitless++
	}
	return to, why
}

// pickAnother reports whether there was a robot besides itself and its friend.
func (r *friendly) pickAnother(around Surroundings, dice *board.Dice) bool {
	if around.Count() < 2 || around.Count() == 2 && r.friend != 0 {
		return false
	}
	for {
		other := around.Nth(dice.Roll(around.Count()))
		if at, _ := around.Where(other); other != r.friend && at != r.Position() {
			r.friend, r.fruitless = other, 0
			return true
		}
	}
}
