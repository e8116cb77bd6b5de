// Package games is the list of the two-player games. Each is declared once, by a
// Descriptor. Other packages look a game up here, and hold no list of their own.
package games

import (
	"reflect"
	"strings"

	"bergerie/board"
)

// ErrUnknown is the reason for a name that is no game's.
const ErrUnknown board.Message = "%q is not a game: choose one of %s"

// all holds the games in the order of their tabs. The first is the default.
var all = []*Descriptor{&lambDescriptor, &warDescriptor}

// Register adds a game, and is to be called from an init function. It panics if
// the name is taken, or if the descriptor disagrees with the game that it deals.
func Register(d Descriptor) {
	if _, err := Find(d.Name); err == nil {
		panic("games: " + d.Name + " is registered twice")
	}
	game, err := d.Deal(nil, 0)
	if err != nil {
		panic("games: " + d.Name + " cannot be dealt with no options: " + err.Error())
	}
	if game.Name() != d.Name || game.Sides() != [2]string{d.Sides[0].Name, d.Sides[1].Name} {
		panic("games: " + d.Name + " deals a game with another name or other sides")
	}
	for _, tag := range game.Tags() {
		if !d.HasTag(tag.Name) {
			panic("games: " + d.Name + " does not declare its tag " + tag.Name)
		}
	}
	all = append(all, &d)
}

// All returns the descriptors, which the caller must not change.
func All() []*Descriptor { return all }

// Names lists the games.
func Names() []string {
	names := make([]string, len(all))
	for i, d := range all {
		names[i] = d.Name
	}
	return names
}

// Find returns the descriptor of a name, in any case.
func Find(name string) (*Descriptor, error) {
	for _, d := range all {
		if strings.EqualFold(d.Name, name) {
			return d, nil
		}
	}
	return nil, ErrUnknown.With(board.Excerpt(name), strings.Join(Names(), ", "))
}

// Of returns the descriptor of a game. One that was never registered is called by its own names.
func Of(game board.Game) *Descriptor {
	d, err := Find(game.Name())
	if err == nil {
		return d
	}
	d = &Descriptor{Name: game.Name(), Title: board.Message(game.Name())}
	for side, name := range game.Sides() {
		word := board.Message(name)
		d.Sides[side] = Side{Name: name, Title: word, ToMove: word, Wins: word, Won: word}
	}
	return d
}

// OfState returns the descriptor of the game that a state belongs to. It is empty if that game was never registered.
func OfState(state board.State) *Descriptor {
	for _, d := range all {
		if game, err := d.Deal(nil, 0); err == nil && reflect.TypeOf(game.Start()) == reflect.TypeOf(state) {
			return d
		}
	}
	return &Descriptor{}
}

// Open returns the game that a record's tags describe. What they leave out follows
// from the first moves, if there are any, and otherwise from the rules.
func Open(tags []board.Tag, moves []string) (board.Game, error) {
	d, err := ForTags(tags)
	if err != nil {
		return nil, err
	}
	return d.Open(tags, moves)
}

// ForTags returns the descriptor of the game that a record's tags name or imply.
func ForTags(tags []board.Tag) (*Descriptor, error) { return Find(nameIn(tags)) }

func nameIn(tags []board.Tag) string {
	if name := board.Lookup(tags, "Game"); name != "" {
		return name
	}
	for _, d := range all {
		if d.Recognizes != nil && d.Recognizes(tags) {
			return d.Name
		}
	}
	return all[0].Name
}

// WithRules returns a game of a name under the rules that the options of a bot's
// greeting give, for when its starting position does not matter.
func WithRules(name string, options []board.Tag) (board.Game, error) {
	d, err := Find(name)
	if err != nil {
		return nil, err
	}
	game, err := d.Deal(nil, 0)
	if _, hasOptions := game.(board.Speaker); hasOptions {
		return d.Deal(options, 0)
	}
	return game, err
}

// Size returns the size of a game's board as its records write it, or "" if it has none.
func Size(game board.Game) string { return board.Lookup(game.Tags(), "Size") }
