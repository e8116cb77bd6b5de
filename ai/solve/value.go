package solve

import (
	"bergerie/board"
	"bergerie/board/lamb"
)

// Value is what is known of a position. The zero value means that nothing is known.
type Value struct {
	Known  bool
	Winner board.Side
	// Exact tells whether Plies is known: the length of the game when the winner
	// takes the shortest way and the loser the longest.
	Exact bool
	Plies int
}

func exactly(winner board.Side, plies int) Value {
	return Value{Known: true, Winner: winner, Exact: true, Plies: plies}
}

// WonBy reports whether a side is known to win.
func (v Value) WonBy(side board.Side) bool { return v.Known && v.Winner == side }

// Merit ranks values for a side: a quick win, a slow one, a win of unknown
// length, nothing known, a slow loss, a quick one.
func (v Value) Merit(side board.Side) int {
	const maxPlies = 1 << 20
	merit := 0
	if v.Exact {
		merit = maxPlies - v.Plies
	} else if v.Known {
		merit = 1
	}
	if v.Winner != side {
		return -merit
	}
	return merit
}

// MoveValue is a move and its value, whose plies count the move itself.
type MoveValue struct {
	Move lamb.Move
	Value
}

// Analysis is the value of a position and of each move in it.
type Analysis struct {
	Value
	Moves []MoveValue
	// ShortOfMemory tells that a table or a proof was done without, because it did not fit in
	// the budget of the process. See LimitMemory.
	ShortOfMemory bool
	// OutsideProof tells that the board has a proof for the wolves, but that the winner of this position is not known.
	OutsideProof bool
}
