package war

import (
	"strings"

	"bergerie/board"
)

// Name identifies the game in records and in the bot protocol.
const Name = "war"

// Game is the war game from one starting position. It implements board.Game and board.Speaker.
type Game struct{ start Position }

// GameFrom returns the game that starts from a position.
func GameFrom(start Position) *Game { return &Game{start} }

// RulesFromTags reads the house rules that some tags name.
func RulesFromTags(tags []board.Tag) (Rules, error) {
	return ParseRules(board.Lookup(tags, "Losses"), board.Lookup(tags, "Tie"))
}

// FromTags is the reverse of Game.Tags.
func FromTags(tags []board.Tag) (board.Game, error) {
	rules, err := RulesFromTags(tags)
	if err != nil {
		return nil, err
	}
	if board.Lookup(tags, "Position") == "" {
		return nil, ErrNoPosition
	}
	start, err := ParsePosition(rules, board.Lookup(tags, "Position"))
	if err != nil {
		return nil, err
	}
	return GameFrom(start), nil
}

// Rules returns the house rules.
func (g *Game) Rules() Rules { return g.start.rules }

// Name implements board.Game.
func (g *Game) Name() string { return Name }

// Sides implements board.Game.
func (g *Game) Sides() [2]string { return [2]string{"player1", "player2"} }

// Tags implements board.Game.
func (g *Game) Tags() []board.Tag {
	return []board.Tag{
		{Name: "Size", Value: Size().String()},
		{Name: "Losses", Value: lossNames[g.Rules().Losses]},
		{Name: "Tie", Value: tieNames[g.Rules().Tie]},
		{Name: "Position", Value: g.start.String()},
	}
}

// Options implements board.Speaker. It returns none for the default rules.
func (g *Game) Options() []string {
	if g.Rules() == (Rules{}) {
		return nil
	}
	return []string{"losses=" + lossNames[g.Rules().Losses], "tie=" + tieNames[g.Rules().Tie]}
}

// Say implements board.Speaker.
func (g *Game) Say(move string) string { return strings.NewReplacer(":", " ", ",", " ").Replace(move) }

// Start implements board.Game.
func (g *Game) Start() board.State { return NewState(g.start) }

// ParsePosition implements board.Game.
func (g *Game) ParsePosition(text string) (board.State, error) {
	position, err := ParsePosition(g.Rules(), text)
	if err != nil {
		return nil, err
	}
	return NewState(position), nil
}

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
