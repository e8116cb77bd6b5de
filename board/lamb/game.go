package lamb

import (
	"strconv"

	"bergerie/board"
)

// Name identifies the game in records and in the bot protocol.
const Name = "lamb"

// Game is wolf and lamb from one starting position. It implements board.Game.
type Game struct{ start Position }

// NewGame returns the game that starts from a setup.
func NewGame(setup Setup) (*Game, error) {
	start, err := setup.Position()
	if err != nil {
		return nil, err
	}
	return GameFrom(start), nil
}

// GameFrom returns the game that starts from any position.
func GameFrom(start Position) *Game { return &Game{start} }

// GameAt reads a position that a user wants to play from. It refuses one in which
// the game is over, or that has more wolves than any game on its board.
func GameAt(text string) (*Game, error) {
	start, err := ParsePosition(text)
	if err != nil {
		return nil, err
	}
	if count, limit := len(start.Wolves()), maxWolves(start.size); count > limit {
		return nil, ErrWolfCount.With(start.size, limit, count)
	}
	if outcome := start.Outcome(); outcome.Over {
		return nil, ErrFinished.With(outcome.Why)
	}
	return GameFrom(start), nil
}

// Setup returns the game's setup. If no setup gives its starting position, it
// returns the default one for its board, and false.
func (g *Game) Setup() (Setup, bool) {
	setup := Setup{Size: g.start.size, Wolves: len(g.start.Wolves()), Start: g.start.lamb, First: g.start.turn}
	if start, err := setup.Position(); err != nil || start != g.start {
		return DefaultSetup(setup.Size), false
	}
	return setup, true
}

// Name implements board.Game.
func (g *Game) Name() string { return Name }

// Sides implements board.Game.
func (g *Game) Sides() [2]string { return sideNames }

// Tags implements board.Game.
func (g *Game) Tags() []board.Tag {
	size := board.Tag{Name: "Size", Value: g.start.size.String()}
	setup, ok := g.Setup()
	if !ok {
		return []board.Tag{size, {Name: "Position", Value: g.start.String()}}
	}
	return []board.Tag{
		size,
		{Name: "Wolves", Value: strconv.Itoa(setup.Wolves)},
		{Name: "Start", Value: SquareName(setup.Start)},
		{Name: "First", Value: SideName(setup.First)},
	}
}

// Start implements board.Game.
func (g *Game) Start() board.State { return NewState(g.start) }

// ParsePosition implements board.Game.
func (g *Game) ParsePosition(text string) (board.State, error) {
	position, err := ParsePosition(text)
	if err != nil {
		return nil, err
	}
	return NewState(position), nil
}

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
