package arena

import (
	"strconv"
	"strings"

	"bergerie/ai"
	"bergerie/board"
	"bergerie/board/war"
)

// These add to an illegal move of the war game what a student's code would show of it.
const (
	ErrKitCell     board.Message = "%v (in the C++ kit: x_final = %d, y_final = %d)"
	ErrKitUnfilled board.Message = "%v (in the C++ kit: ia did not fill in deplacement)"
	ErrKitNoTarget board.Message = "%v (in the C++ kit: x_final and y_final are -1, as before ia was called)"
	ErrKitNoUnit   board.Message = "%v (in the C++ kit: x_final = %d, y_final = %d, but neither x_initial, y_initial nor unite gives a unit)"
)

// These name the usual slips, each only if the move would be legal without it.
const (
	ErrKitFromOne        board.Message = "%v; the move would be legal if x and y were counted from 0, not from 1"
	ErrKitSwapped        board.Message = "%v; the move would be legal if x and y were swapped"
	ErrKitFromOneSwapped board.Message = "%v; the move would be legal if x and y were swapped, and counted from 0, not from 1"
)

// play applies a player's choice, and returns its standard spelling or why it is illegal.
func play(state board.State, choice ai.Choice) (string, error) {
	move, err := state.Play(choice.Move)
	if err == nil {
		return move, nil
	}
	fault := ErrIllegal.With(board.Excerpt(choice.Move), err)
	if state, isWar := state.(*war.State); isWar {
		return "", inKitTerms(fault, choice.Move, state.Position())
	}
	return "", fault
}

// inKitTerms adds the cell as a student's code has it: the protocol counts from 1, and the kit from 0.
func inKitTerms(fault error, move string, position war.Position) error {
	var numbers []int
	for _, word := range strings.Fields(move) {
		number, err := strconv.Atoi(word)
		if err != nil {
			return fault
		}
		numbers = append(numbers, number)
	}
	if len(numbers) != 3 {
		return fault
	}
	unit, y, x := numbers[0], numbers[1]-1, numbers[2]-1
	// The kit sets each coordinate to -1 before it calls ia.
	noTarget := x == -1 && y == -1
	switch {
	case noTarget && unit == 0:
		return ErrKitUnfilled.With(fault)
	case noTarget:
		return ErrKitNoTarget.With(fault)
	case unit == 0:
		return ErrKitNoUnit.With(fault, x, y)
	}
	return withLikelySlip(ErrKitCell.With(fault, x, y), position, unit, x, y)
}

func withLikelySlip(fault error, position war.Position, unit, x, y int) error {
	isLegal := func(x, y int) bool {
		isUnit := unit >= 1 && unit <= 2*war.UnitsEach
		return isUnit && position.Check(war.Move{Unit: war.Unit(unit), To: board.Cell{X: x, Y: y}}) == nil
	}
	fromOne, swapped := isLegal(x-1, y-1), isLegal(y, x)
	if fromOne {
		fault = ErrKitFromOne.With(fault)
	}
	if swapped {
		fault = ErrKitSwapped.With(fault)
	}
	if !fromOne && !swapped && isLegal(y-1, x-1) {
		fault = ErrKitFromOneSwapped.With(fault)
	}
	return fault
}
