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
