// Package games opens the two-player games by name, so that records and the bot
// protocol need know none of them.
package games

import (
	"strings"

	"bergerie/board"
	"bergerie/board/lamb"
	"bergerie/board/war"
)

// ErrUnknown is the reason for a name that is no game's.
const ErrUnknown board.Reason = "%q is not a game: choose one of %s"

// Names lists the games.
func Names() []string { return []string{lamb.Name, war.Name} }

// Open returns the game that a record's tags describe. What they leave out follows
// from the first moves, if there are any, and otherwise from the rules.
func Open(tags []board.Tag, moves []string) (board.Game, error) {
	name, position := strings.ToLower(board.Lookup(tags, "Game")), board.Lookup(tags, "Position")
	switch {
	case name == war.Name || name == "" && position != "" && strings.Trim(position, "0123456789 ") == "":
		return war.FromTags(tags)
	case name == lamb.Name || name == "":
		return lamb.FromTags(tags, moves)
	}
	return nil, unknown(name)
}

// WithRules returns a game of a name under the rules that some options give, for
// when its starting position does not matter.
func WithRules(name string, options []board.Tag) (board.Game, error) {
	switch strings.ToLower(name) {
	case lamb.Name:
		return lamb.FromTags(nil, nil)
	case war.Name:
		rules, err := war.RulesFromTags(options)
		return war.GameFrom(war.Deal(rules, 0)), err
	}
	return nil, unknown(name)
}

func unknown(name string) error {
	return ErrUnknown.With(board.Excerpt(name), strings.Join(Names(), ", "))
}
