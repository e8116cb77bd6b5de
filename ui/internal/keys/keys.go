// Package keys is the key table. The panel of keys, the menu, the help window
// and the manual's page of keys are all drawn from the same bindings.
package keys

import (
	"strings"

	"github.com/gdamore/tcell/v2"

	"bergerie/board"
	"bergerie/ui/internal/lang"
)

// Arrows names the arrow keys, in the order of Steps.
const Arrows = "Left Right Up Down"

// Silent is a reason for a binding to be out of use that is not worth telling.
const Silent lang.Text = "-"

// Steps holds the way that each of the Arrows points on the screen.
var Steps = [4]board.Cell{{X: -1}, {X: 1}, {Y: -1}, {Y: 1}}

// Binding is something that the user can do.
type Binding struct {
	// Keys names the keys, with spaces between them. With none, the binding only
	// tells of a key that is handled elsewhere.
	Keys string
	// Shown is how the keys are written; by default, the first of them.
	Shown lang.Text
	// Label is a word or two for the panel. Without one the binding stays out of it.
	Label lang.Text
	Help  lang.Text
	// Why says why the binding cannot be used now, and is empty if it can.
	Why lang.Text
	Do  func()
	// Each takes the place of Do where each key does something else. It is given
	// the key's place in Keys.
	Each func(index int)
}

// Name returns the name of a key, such as "n", "Enter" or "Shift+Left".
func Name(event *tcell.EventKey) string {
	switch key := event.Key(); {
	case event.Modifiers()&tcell.ModAlt != 0:
		return event.Name()
	case key == tcell.KeyRune && event.Rune() == ' ':
		return "Space"
	case key == tcell.KeyRune:
		return string(event.Rune())
	case key == tcell.KeyLF:
		return "Enter"
	case event.Modifiers()&tcell.ModShift != 0 && key != tcell.KeyBacktab:
		return "Shift+" + tcell.KeyNames[key]
	default:
		return tcell.KeyNames[key]
	}
}

// Caption returns the keys as the user reads them.
func (b Binding) Caption(catalogue *lang.Catalogue) string {
	if b.Shown != "" {
		return catalogue.T(b.Shown)
	}
	first, _, _ := strings.Cut(b.Keys, " ")
	if word, found := keyWords[first]; found {
		return catalogue.T(word)
	}
	return first
}

var keyWords = map[string]lang.Text{"Enter": "Enter", "Space": "Space", "Esc": "Esc", "Delete": "Del"}

// Press runs the first usable binding of a key. If there is none, it returns
// why the first binding of that key cannot be used.
func Press(bindings []Binding, key string) (done bool, why lang.Text) {
	for _, binding := range bindings {
		for index, name := range strings.Fields(binding.Keys) {
			switch {
			case name != key || binding.Why == Silent:
			case binding.Why != "":
				why = First(why, binding.Why)
			case binding.Each != nil:
				binding.Each(index)
				return true, ""
			default:
				binding.Do()
				return true, ""
			}
		}
	}
	return false, why
}

// Join returns some groups of bindings as one.
func Join(groups ...[]Binding) []Binding {
	var all []Binding
	for _, group := range groups {
		all = append(all, group...)
	}
	return all
}

// Unless returns why if a condition fails, and nothing if it holds.
func Unless(holds bool, why lang.Text) lang.Text {
	if holds {
		return ""
	}
	return why
}

// First returns the first of some texts that is not empty.
func First(texts ...lang.Text) lang.Text {
	for _, text := range texts {
		if text != "" {
			return text
		}
	}
	return ""
}

// Pace returns the binding that changes a speed. On AZERTY, = is + without Shift.
func Pace(why lang.Text, change func(notches int)) Binding {
	return Binding{
		Keys: "+ = -", Shown: "+ -", Label: "speed", Help: "faster, slower", Why: why,
		Each: func(index int) { change([]int{1, 1, -1}[index]) },
	}
}
