package flow

import (
	"errors"

	"bergerie/board"
	"bergerie/save/record"
)

const errAmongMoves board.Message = "no move is played, because %q is refused: %v"

// readMoves plays the moves of a typed or pasted text on a state, and returns them in their standard spelling.
func readMoves(state board.State, text string) ([]string, error) {
	moves, err := record.Moves(state, text)
	if err != nil {
		return nil, err
	}
	for i, move := range moves {
		moves[i], err = state.Play(move)
		if err != nil && i > 0 {
			return nil, errAmongMoves.With(board.Excerpt(move), err)
		}
		if err != nil {
			return nil, err
		}
	}
	return moves, nil
}

// isOneMove reports whether a text is written as a move, legal or not: the rules do not refuse it as they refuse nonsense.
func isOneMove(state board.State, text string) bool {
	_, err := state.Clone().Play(text)
	_, nonsense := state.Clone().Play("?")
	var detailed *board.Error
	if errors.As(nonsense, &detailed) {
		nonsense = detailed.Reason
	}
	return !errors.Is(err, nonsense)
}
