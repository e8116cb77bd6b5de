// Package board holds what the games share: cells, seeded dice, rule errors,
// and the interfaces through which other packages see a two-player game.
// Neither it nor its subpackages do any I/O or read a clock.
package board

import "strings"

// Side is one of the two sides of a game, 0 or 1. Game.Sides names them.
type Side int

// Other returns the opposing side.
func (s Side) Other() Side { return 1 - s }

// Outcome tells how a game stands. Its zero value is a game in progress.
type Outcome struct {
	Over   bool
	Draw   bool
	Winner Side    // meaningful only if the game is over and not drawn
	Why    Message // the rule that ended the game
}

// WonBy reports whether side has won.
func (o Outcome) WonBy(side Side) bool { return o.Over && !o.Draw && o.Winner == side }

// Tag is a named value in the header of a record.
type Tag struct{ Name, Value string }

// Game is a set of rules with a starting position. It never changes, so any
// goroutine may use it.
type Game interface {
	// Name identifies the rules in records and in the bot protocol.
	Name() string
	// Sides returns the names of sides 0 and 1.
	Sides() [2]string
	// Tags describes the setup, as a record stores it.
	Tags() []Tag
	// Start returns a new state at the starting position.
	Start() State
	// ParsePosition reads any position played under these rules.
	ParsePosition(text string) (State, error)
}

// State is a position that changes as moves are played. Moves are written in
// the game's notation. One goroutine at a time may use a State.
type State interface {
	// Turn returns the side to move.
	Turn() Side
	// Moves lists the legal moves in a fixed order; none once the game is over.
	Moves() []string
	// Play applies a move and returns its standard spelling. After an error
	// the state is as it was.
	Play(move string) (string, error)
	// Undo takes back the last move, if there is one.
	Undo()
	// Outcome tells whether the game is over, and how.
	Outcome() Outcome
	// Clone returns an independent state at this position, with nothing to undo.
	Clone() State
	// String returns the position in notation.
	String() string
}

// Lookup returns the value of the tag of a name, in any case, or "".
func Lookup(tags []Tag, name string) string {
	for _, tag := range tags {
		if len(tag.Name) == len(name) && strings.EqualFold(tag.Name, name) {
			return tag.Value
		}
	}
	return ""
}

// Speaker is a Game that has more to say in the bot protocol than its name and its notation.
type Speaker interface {
	// Options returns the NAME=VALUE words of the greeting.
	Options() []string
	// Say returns a move as a bot writes it.
	Say(move string) string
}
