// Package games opens the two-player games by name, so that records and the bot
// protocol need know none of them.
package games

import (
	"strings"

	"bergerie/board"
	"bergerie/board/lamb"
)

// ErrUnknown is the reason for a name that is no game's.
const ErrUnknown board.Reason = "%q is not a game: choose one of %s"

// Names lists the games. The first is the default.
func Names() []string { return []string{lamb.Name} }

// Open returns the game that some tags describe. What they leave out follows
// from the first moves, if there are any, and otherwise from the rules.
func Open(name string, tags []board.Tag, moves []string) (board.Game, error) {
	switch strings.ToLower(name) {
	case lamb.Name, "":
		return lamb.FromTags(tags, moves)
	}
	return nil, ErrUnknown.With(board.Excerpt(name), strings.Join(Names(), ", "))
}
