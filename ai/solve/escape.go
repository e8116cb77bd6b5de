package solve

import (
	"bergerie/board/ints"
	"bergerie/board/lamb"
)

// escape is a proof for the lamb: the chases from which it reaches a won race, whatever the
// wolves play. It holds every chase that the lamb meets while it follows the proof.
type escape struct {
	geometry
	noteTable
	toTheEnd bool // as in effort
}

// noteOf returns what is known of a chase with the lamb to move.
func (e *escape) noteOf(c *chase) note {
	if e.winsRace(c, lamb.Lamb) {
		return wonIn(0)
	}
	return e.read(e.key(c))
}

// movesToRace returns the most moves that the wolves make before the lamb has a won race,
// or false if the position is not proved.
func (e *escape) movesToRace(p *lamb.Position) (moves int, proved bool) {
	c := chaseOf(p)
	if p.Turn() == lamb.Lamb {
		n := e.noteOf(&c)
		return n.moves(), n.won()
	}
	if e.winsRace(&c, lamb.Wolves) {
		return 0, true
	}
	replies := e.afterWolves(nil, &c)
	for i := range replies {
		n := e.noteOf(&replies[i])
		if !n.won() {
			return 0, false
		}
		moves = ints.Max(moves, n.moves()+1)
	}
	return moves, true
}

func (e *escape) covers(p *lamb.Position) bool {
	_, proved := e.movesToRace(p)
	return proved
}

// rulesOut reports whether the lamb, to move, was found to have no win however long the game lasts.
func (e *escape) rulesOut(p *lamb.Position) bool {
	c := chaseOf(p)
	return e.toTheEnd && p.Turn() == lamb.Lamb && e.noteOf(&c).failed(c.movesLeft())
}
