package solve

import (
	"bergerie/board/lamb"
	"bergerie/board/yield"
)

const (
	// certain is a probability of one. Probabilities are integers, so that every platform agrees.
	certain = 1 << 16
	// chancePerLatePly is the assumed chance of a mistake in each ply beyond the search's depth.
	chancePerLatePly = certain / 64
	// maxTrapLookUps is roughly the maximum number of table entries that one choice reads.
	maxTrapLookUps = 25000
)

// trapSearch picks the move in a lost position. Over its next few turns, it counts the share of
// the opponent's moves that would throw the win away, and prefers the move with the largest.
type trapSearch struct {
	evaluator evaluator
	position  *lamb.Position
	turns     int
	meter     yield.Meter
}

// newTrapSearch looks as many turns ahead as maxTrapLookUps allows, from one to three.
func newTrapSearch(e evaluator, position *lamb.Position) *trapSearch {
	t := &trapSearch{evaluator: e, position: position, turns: 1}
	branching := 4 * 2 * len(position.Wolves()) * 3 / 4
	lookUps := branching
	if position.Turn() == lamb.Wolves {
		lookUps *= branching / 4 // Each of the lamb's replies is valued through the wolves' answers.
	}
	for ; lookUps*branching <= maxTrapLookUps; lookUps *= branching {
		t.turns++
		if t.turns == 3 {
			break
		}
	}
	return t
}

func (t *trapSearch) merit(m MoveValue) int { return t.chancesAfter(m.Move, t.turns) }

// chancesAfter estimates the chance that the opponent makes a mistake after a move.
func (t *trapSearch) chancesAfter(move lamb.Move, turns int) int {
	opponent := t.position.Turn().Other()
	t.position.Apply(move)
	defer t.position.Revert(move)
	replies := t.evaluator.analyse(t.position).Moves
	t.meter.Add(len(replies) * workPerMove)
	correct, later := 0, 0
	for _, reply := range replies {
		if reply.WonBy(opponent) {
			correct++
			later += t.chancesLater(reply, turns-1)
		}
	}
	if correct == 0 {
		return 0 // The game has ended.
	}
	return certain*(len(replies)-correct)/len(replies) + later/correct
}

// chancesLater values the position after one of the opponent's correct replies.
func (t *trapSearch) chancesLater(reply MoveValue, turns int) (best int) {
	if turns == 0 {
		return chancePerLatePly * reply.Plies
	}
	t.position.Apply(reply.Move)
	defer t.position.Revert(reply.Move)
	for _, move := range t.position.Moves() {
		if chances := t.chancesAfter(move, turns); chances > best {
			best = chances
		}
	}
	return best
}
