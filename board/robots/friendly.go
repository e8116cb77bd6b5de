package robots

import "bergerie/board"

// maxFailedSteps is the number of steps that get no closer, after which a robot picks another
// friend.
const maxFailedSteps = 8

const (
	alone      board.Reason = "it has nobody to visit"
	approaches board.Reason = "it stepped towards its friend"
	metFriend  board.Reason = "it reached its friend, and picked another"
	gaveUp     board.Reason = "it could get no closer, and picked another friend"
)

// Befriender is a Robot that goes to visit another.
type Befriender interface {
	// Friend returns the robot that it is visiting, or 0.
	Friend() ID
}

// friendly visits one robot after another.
type friendly struct {
	Body
	friend      ID
	failedSteps int
}

func (*friendly) Kind() string { return "friendly" }
func (r *friendly) Friend() ID { return r.friend }

func (r *friendly) Next(around Surroundings, dice *board.Dice) (board.Cell, board.Reason) {
	at := r.Position()
	why := approaches
	switch goal, present := around.Where(r.friend); {
	case !present:
		r.friend = 0
		if !r.pickAnother(around, dice) {
			return at, alone
		}
	case around.Distance(at, goal) <= 2 && r.pickAnother(around, dice):
		why = metFriend
	case r.failedSteps >= maxFailedSteps && r.pickAnother(around, dice):
		why = gaveUp
	}
	goal, _ := around.Where(r.friend)
	to, minDistance := at, 0
	for i, cell := range around.FreeAround(at) {
		if distance := around.Distance(cell, goal); i == 0 || distance < minDistance {
			to, minDistance = cell, distance
		}
	}
	if to == at {
		why = walledIn
	}
	if to == at || minDistance >= around.Distance(at, goal) {
		r.failedSteps++
	}
	return to, why
}

// pickAnother picks a new friend at random. It returns false if there is no other robot to pick.
func (r *friendly) pickAnother(around Surroundings, dice *board.Dice) bool {
	if around.Count() < 2 || around.Count() == 2 && r.friend != 0 {
		return false
	}
	for {
		other := around.Nth(dice.Roll(around.Count()))
		if at, _ := around.Where(other); other != r.friend && at != r.Position() {
			r.friend = other
			r.failedSteps = 0
			return true
		}
	}
}
