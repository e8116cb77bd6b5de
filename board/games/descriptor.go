package games

import (
	"strings"
	"unicode"

	"bergerie/board"
)

// Descriptor declares a two-player game. It is all that records, scores,
// tournaments and the screen need to know of one.
type Descriptor struct {
	// Name identifies the game in records, in commands and in the bot protocol. It is in lower case.
	Name  string
	Title board.Message
	// Rules holds the paragraphs of the game's help.
	Rules []board.Message
	Sides [2]Side
	// Example shows how a move is typed.
	Example board.Message
	// LooseNotation lets the reader of records mend moves as people type them, such as "e1 d2!" for e1-d2.
	// Without it, a move is one word, read as it stands.
	LooseNotation bool
	// MoveLength, if not nil, returns how many of the first words spell one move, legal or not, and 0 if they
	// spell none. It serves a loose notation, and may look at a few words only.
	MoveLength func(words []string) int
	// ResemblesMove, if not nil, reports whether a word may be a mistyped move, or a part of one.
	ResemblesMove func(word string) bool
	// Options lists the parts of the setup that a user may choose.
	Options []Option
	// Tags names the tags that the game's records hold, other than its options.
	Tags []string
	// Machines names the built-in players, other than Random. roster.Register adds to it.
	Machines []Machine

	// Open returns the game that a record's tags describe. The moves may tell what the tags leave out.
	Open func(tags []board.Tag, moves []string) (board.Game, error)
	// Deal returns a new game under some options, and leaves to the seed what they
	// do not fix. Given the tags of a game, it returns another like it.
	Deal func(options []board.Tag, seed uint64) (board.Game, error)
	// IsStandard, if not nil, reports whether a win from a game's start counts towards the highest level beaten.
	IsStandard func(board.Game) bool
	// Recognizes, if not nil, reports whether a record that names no game is of this one.
	Recognizes func(tags []board.Tag) bool
	// Contradicts, if not nil, reports whether one of the tags that Open took is untrue of the game,
	// as when another overrides it.
	Contradicts func(tag board.Tag, tags []board.Tag) bool
}

// Side holds the words for one side of a game.
type Side struct {
	// Name is the one that board.Game.Sides gives.
	Name string
	// These are like "Wolves", "Wolves to move", "The wolves win" and "wolves won".
	Title, ToMove, Wins, Won board.Message
}

// Option is a part of the setup. It is a tag in records, and a flag in commands.
type Option struct {
	// Name is in lower case.
	Name    string
	Default string
	// Help describes the flag. The word in backquotes names its value.
	Help board.Message
	// Suggestions are offered by a shell's completion.
	Suggestions []string
}

// HasOption reports whether the game has an option of a name, in any case.
func (d *Descriptor) HasOption(name string) bool {
	for _, option := range d.Options {
		if strings.EqualFold(option.Name, name) {
			return true
		}
	}
	return false
}

// HasTag reports whether a tag, in any case, is part of the game's setup.
func (d *Descriptor) HasTag(name string) bool {
	for _, tag := range d.Tags {
		if strings.EqualFold(tag, name) {
			return true
		}
	}
	return d.HasOption(name)
}

// Dealer returns a function that deals games with the options of the one given.
// Any goroutine may call it.
func (d *Descriptor) Dealer(like board.Game) func(seed uint64) board.Game {
	tags := like.Tags()
	return func(seed uint64) board.Game {
		game, err := d.Deal(tags, seed)
		if err != nil {
			panic(err) // A game's own tags are valid options.
		}
		return game
	}
}

func contradictsSize(tag board.Tag, actual board.Size) bool {
	if !strings.EqualFold(tag.Name, "Size") {
		return false
	}
	size, err := board.ParseSize(tag.Value)
	return err != nil || size != actual
}

// Machine names a built-in player. The players themselves are in package roster, which records cannot import.
type Machine struct {
	// Name is the one in records and in commands. French, if not empty, is the one on a French screen.
	Name, French string
}

// Random is a player of every game.
var Random = Machine{"random", "hasard"}

// BuiltIn returns the name of the built-in player that a text stands for, such as level3 for "Niveau 3".
// It returns any other text as it is.
func (d *Descriptor) BuiltIn(text string) (name string, found bool) {
	key := machineKey(text)
	if key == "" {
		return text, false
	}
	for _, machine := range append([]Machine{Random}, d.Machines...) {
		if key == machineKey(machine.Name) || key == machineKey(machine.French) {
			return machine.Name, true
		}
	}
	return text, false
}

// machineKey drops the letter case, the accent of "méthode", and what stands between a word and its number.
func machineKey(name string) string {
	return strings.Map(func(r rune) rune {
		switch {
		case r == 'é':
			return 'e'
		case r == '\u0301' || r == '-' || r == '_' || unicode.IsSpace(r):
			return -1
		}
		return r
	}, strings.ToLower(name))
}
