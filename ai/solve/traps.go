package solve

import "bergerie/board/lamb"

const (
	// whole is a chance of one, in the integers that chances are counted in.
	whole = 1 << 16
	// lateChance is what each ply beyond the horizon is taken to be worth.
	lateChance = whole / 64
	// trapLookUps is about the most table entries that one choice reads.
	trapLookUps = 25000
)

// trapper plays a lost position. It counts, over its next few turns, the share of
// the opponent's moves that would throw the win away, and steers to where that is largest.
type trapper struct {
	known    knowledge
	position *lamb.Position
	turns    int
}

func newTrapper(known knowledge, position *lamb.Position) *trapper {
	t := &trapper{known: known, position: position, turns: 1}
	round := 4 * 2 * len(position.Wolves()) * 3 / 4
	lookUps := round
	if position.Turn() == lamb.Wolves {
		lookUps *= round / 4 // each of the lamb's replies is valued through the wolves' answers
	}
	for ; lookUps*round <= trapLookUps; lookUps *= round {
		if t.turns++; t.turns == 3 {
			break
		}
	}
	return t
}

func (t *trapper) merit(m MoveValue) int { return t.chancesAfter(m.Move, t.turns) }

func (t *trapper) chancesAfter(move lamb.Move, turns int) int {
	opponent := t.position.Turn().Other()
	t.position.Apply(move)
	defer t.position.Revert(move)
	replies := t.known.analyse(t.position).Moves
	right, later := 0, 0
	for _, reply := range replies {
		if reply.WonBy(opponent) {
			right, later = right+1, later+t.chancesLater(reply, turns-1)
		}
	}
	if right == 0 {
		return 0 // the game has ended
	}
	return whole*(len(replies)-right)/len(replies) + later/right
}

// chancesLater values the position after one of the opponent's right answers.
func (t *trapper) chancesLater(reply MoveValue, turns int) (best int) {
	if turns == 0 {
		return lateChance * reply.Plies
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
