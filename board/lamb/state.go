package lamb

import "bergerie/board"

// State is a position with the moves that led to it. It implements board.State.
type State struct {
	position Position
	played   []Move
}

// NewState returns a state at a position, with nothing to undo.
func NewState(position Position) *State { return &State{position: position} }

// Position returns a copy of the current position.
func (s *State) Position() Position { return s.position }

// Turn implements board.State.
func (s *State) Turn() board.Side { return s.position.turn }

// Moves implements board.State.
func (s *State) Moves() []string {
	var names []string
	for _, move := range s.position.Moves() {
		names = append(names, move.String())
	}
	return names
}

// Play implements board.State.
func (s *State) Play(text string) (string, error) {
	move, err := ParseMove(text)
	if err != nil {
		return "", err
	}
	if err := s.position.Check(move); err != nil {
		return "", err
	}
	s.position.Apply(move)
	s.played = append(s.played, move)
	return move.String(), nil
}

// Undo implements board.State.
func (s *State) Undo() {
	if last := len(s.played) - 1; last >= 0 {
		s.position.Revert(s.played[last])
		s.played = s.played[:last]
	}
}

// Outcome implements board.State.
func (s *State) Outcome() board.Outcome { return s.position.Outcome() }

// Clone implements board.State.
func (s *State) Clone() board.State { return NewState(s.position) }

func (s *State) String() string { return s.position.String() }
