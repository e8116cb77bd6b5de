package record

import (
	"reflect"
	"strings"

	"bergerie/board"
	"bergerie/board/games"
)

const (
	errOtherGame board.Message = "this record is of another game: it never comes to the position in hand under the same rules"
	errNoNewMove board.Message = "this record has no move after the position in hand"
	errDoubtful  board.Message = "no move is played: %v"
)

// Moves returns the moves that a pasted or typed text asks for at a state. It takes the grammar of a file, and the caller
// is to play the moves, which checks them. Tags that set up a game make the text a whole record, of which Moves returns
// what follows the state. Comments and the other tags have no effect.
func Moves(state board.State, text string) ([]string, error) {
	p, err := parse([]byte(text), games.OfState(state), true)
	if err != nil {
		return nil, err
	}
	if len(p.moves) == 0 && !p.hasSetup() && strings.TrimSpace(text) != "" {
		return []string{strings.TrimSpace(text)}, nil // The rules will say that it is not a move, and how to write one.
	}
	// A warning means that a move or a setting may have gone unread, and the text is not kept to be looked at again.
	p.extraTags()
	if warnings := p.file.Warnings(); len(warnings) > 0 {
		return nil, errDoubtful.With(warnings[0])
	}
	if !p.hasSetup() {
		return p.moves, nil
	}
	whole, err := p.play()
	if err != nil {
		return nil, err
	}
	return whole.movesAfter(state)
}

func (p *parser) hasSetup() bool {
	return p.hasTag(func(name string) bool { return strings.EqualFold(name, "Game") || isSetupTag(name) })
}

// movesAfter returns the moves that the record plays from a state on.
func (r Record) movesAfter(state board.State) ([]string, error) {
	replay := r.Game.Start()
	for ply, move := range r.Moves {
		if isSameState(replay, state) {
			return r.Moves[ply:], nil
		}
		if _, err := replay.Play(move); err != nil {
			return nil, err
		}
	}
	if isSameState(replay, state) {
		return nil, errNoNewMove
	}
	return nil, errOtherGame
}

// isSameState compares the house rules too, which the notation of a position leaves out. A clone has no past to differ by.
func isSameState(a, b board.State) bool { return reflect.DeepEqual(a.Clone(), b.Clone()) }
