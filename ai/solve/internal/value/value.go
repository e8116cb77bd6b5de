// Package value holds the types in which the solvers answer. It is apart from package solve, which exports them,
// so that the packages under solve can use them too.
package value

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

// Win returns the value of a win whose distance is not known.
func Win(winner board.Side) Value { return Value{Known: true, Winner: winner} }

// WinIn returns the value of a win at a known distance.
func WinIn(winner board.Side, plies int) Value {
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
	// the budget of the process. See solve.LimitMemory.
	ShortOfMemory bool
	// OutsideProof tells that the board has a proof for the wolves, but that the winner of this position is not known.
	OutsideProof bool
}
