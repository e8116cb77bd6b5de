package flow

import (
	"errors"
	"regexp"
	"strings"

	"bergerie/board"
)

const errAmongMoves board.Message = "no move is played, because %q is refused: %v"

// moveNumber matches the number that a record or the list of moves puts before a move.
var moveNumber = regexp.MustCompile(`(^|\s)\d+\.+`)

// readMoves plays the moves of a text on a state, and returns them. A line is one
// move, which may hold spaces, or else several with spaces between them.
func readMoves(state board.State, text string) ([]string, error) {
	var moves []string
	for _, line := range strings.Split(moveNumber.ReplaceAllString(text, " "), "\n") {
		words := strings.Fields(line)
		if len(words) > 1 && isOneMove(state, line) {
			words = []string{strings.Join(words, " ")}
		}
		for _, word := range words {
			move, err := state.Play(strings.TrimRight(word, ",;"))
			if err != nil && len(moves) > 0 {
				return nil, errAmongMoves.With(board.Excerpt(word), err)
			}
			if err != nil {
				return nil, err
			}
			moves = append(moves, move)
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
