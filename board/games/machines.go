package games

import (
	"strings"
	"unicode"
)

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
