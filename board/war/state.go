package war

import "bergerie/board"

// State is a position with those that led to it. It implements board.State.
type State struct {
	position Position
	earlier  []Position
}

// NewState returns a state at a position, with nothing to undo.
func NewState(position Position) *State { return &State{position: position} }

// Position returns a copy of the current position.
func (s *State) Position() Position { return s.position }

// Previous returns the position before the last move, and false if there is none.
func (s *State) Previous() (Position, bool) {
	if len(s.earlier) == 0 {
		return Position{}, false
	}
	return s.earlier[len(s.earlier)-1], true
}

// Turn implements board.State.
func (s *State) Turn() board.Side { return s.position.Turn() }

// Moves implements board.State.
func (s *State) Moves() []string {
	var names []string
	for _, move := range s.position.AppendMoves(nil) {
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
	s.earlier = append(s.earlier, s.position)
	s.position.Apply(move)
	return move.String(), nil
}

// Undo implements board.State.
func (s *State) Undo() {
	if previous, ok := s.Previous(); ok {
		s.position = previous
		s.earlier = s.earlier[:len(s.earlier)-1]
	}
}

// Outcome implements board.State.
func (s *State) Outcome() board.Outcome { return s.position.Outcome() }

// Clone implements board.State.
func (s *State) Clone() board.State { return NewState(s.position) }

func (s *State) String() string { return s.position.String() }
