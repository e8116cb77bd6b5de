// Package keys is the key table. The panel of keys, the menu, the help and the
// manual's page of keys are all made from the same bindings.
package keys

import (
	"strings"

	"bergerie/board"
)

// Hidden is the value of Disabled for a binding that does not exist in the present mode. It is never shown.
const Hidden board.Message = "-"

// The subjects by which the menu and the help group the bindings.
const (
	Game    board.Message = "Game"
	Play    board.Message = "Play"
	Coach   board.Message = "Coach"
	Files   board.Message = "Saves and results"
	View    board.Message = "View"
	Program board.Message = "Program"
)

// Capitals holds the capital letters that are keys in some game. Caps Lock is not suspected when one of them is typed.
const Capitals = "ABCDEFGHIJKLMNOPRSTUVWXZ"

// Groups lists the subjects in the order in which they are shown.
var Groups = []board.Message{Game, Play, Coach, Files, View, Program}

// Binding is something that the user can do.
type Binding struct {
	// Keys names the keys, with spaces between them. Aliases names others that do
	// the same, in the same order, and are not shown.
	Keys, Aliases string
	// Label is a word or two for a panel. Without one the binding stays out of panels.
	Label board.Message
	// IsMinor shows the label only where the others leave room.
	IsMinor bool
	// ActsAtOnce has the key act even where others would only stop what plays by itself.
	ActsAtOnce bool
	// Description is a line for the menu and the help, under the heading Group.
	Description, Group board.Message
	// Disabled says why the binding cannot be used now, and is empty if it can.
	Disabled board.Message
	// Handler does the work. In a dialog it may be nil, to leave the key to the widget that has the focus.
	Handler func()
	// IndexHandler replaces Handler when the keys do different things. It is given the index of the key in Keys.
	IndexHandler func(index int)
}

// Find returns what the first usable binding of a key does. If there is none, it
// returns why the first binding of that key is disabled, or nothing.
func Find(bindings []Binding, key string) (handler func(), disabled board.Message) {
	for _, binding := range bindings {
		index := binding.indexOf(key)
		switch {
		case index < 0 || binding.Disabled == Hidden:
		case binding.Disabled != "":
			disabled = First(disabled, binding.Disabled)
		case binding.IndexHandler != nil:
			return func() { binding.IndexHandler(index) }, ""
		default:
			return binding.Handler, ""
		}
	}
	return nil, disabled
}

func (b Binding) indexOf(key string) int {
	for index, name := range strings.Fields(b.Keys + " " + b.Aliases) {
		if name == key {
			return index % len(strings.Fields(b.Keys))
		}
	}
	return -1
}

// InGroup returns the bindings of one subject that have a description.
func InGroup(bindings []Binding, group board.Message) []Binding {
	var found []Binding
	for _, binding := range bindings {
		if binding.Group == group && binding.Description != "" {
			found = append(found, binding)
		}
	}
	return found
}

// BarSize is the most bindings that the panel of keys shows. The others are in the menu and the help.
const BarSize = 7

// Bar returns, in their order, up to max usable bindings that have a label. Minor ones come only where there is room.
func Bar(bindings []Binding, max int) []Binding {
	var usable []Binding
	isTaken := map[string]bool{}
	minorRoom := max
	for _, binding := range bindings {
		// Of two bindings of one key, only the first ever acts.
		if binding.Label == "" || binding.Disabled != "" || isTaken[binding.Keys] {
			continue
		}
		isTaken[binding.Keys] = true
		usable = append(usable, binding)
		if !binding.IsMinor {
			minorRoom--
		}
	}
	var bar []Binding
	for _, binding := range usable {
		if binding.IsMinor {
			minorRoom--
		}
		if len(bar) < max && (!binding.IsMinor || minorRoom >= 0) {
			bar = append(bar, binding)
		}
	}
	return bar
}

// Grouped sets the Group of each binding, and returns them.
func Grouped(group board.Message, bindings ...Binding) []Binding {
	for i := range bindings {
		bindings[i].Group = group
	}
	return bindings
}

// Join concatenates lists of bindings.
func Join(lists ...[]Binding) []Binding {
	var all []Binding
	for _, list := range lists {
		all = append(all, list...)
	}
	return all
}

// Unless returns a reason if a condition fails, and nothing if it holds.
func Unless(holds bool, reason board.Message) board.Message {
	if holds {
		return ""
	}
	return reason
}

// First returns the first message that is not empty.
func First(messages ...board.Message) board.Message {
	for _, message := range messages {
		if message != "" {
			return message
		}
	}
	return ""
}

// Speed returns the binding that changes a speed. On AZERTY, = is + without Shift.
func Speed(disabled board.Message, change func(notches int)) Binding {
	return Binding{
		Keys: "+ -", Aliases: "=", Label: "speed", Description: "faster, slower", Group: Play, Disabled: disabled,
		IndexHandler: func(index int) { change(1 - 2*index) },
	}
}
