package duelview

import (
	"bergerie/ui/internal/keys"
	"bergerie/ui/internal/widget"
)

// Mode is one thing that the screen does with a game, such as playing it, replaying it or setting a puzzle.
// A game's own modes embed Play or Replay, and replace what differs.
type Mode interface {
	// IsActive reports whether the mode applies to what the controller has in front. Of
	// several that do, the first gives the panels and the status line, and all give their keys.
	IsActive() bool
	// Keys returns the mode's own bindings. The help lists them even while it is not active.
	Keys() []keys.Binding
	Panels() []*widget.Panel
	Status() string
	// Changed is called after each change of the controller, in any mode. It must not give that a command.
	Changed()
}

// AddMode adds one of the game's own modes. Those come before Replay and Play.
func (v *View) AddMode(mode Mode) { v.modes = append(v.modes, mode) }

// Mode returns the first mode that is active.
func (v *View) Mode() Mode {
	for _, mode := range v.modes {
		if mode.IsActive() {
			return mode
		}
	}
	if replay := (Replay{v}); replay.IsActive() {
		return replay
	}
	return Play{v}
}

// Panels implements shell.View.
func (v *View) Panels() []*widget.Panel { return v.Mode().Panels() }

// Status implements shell.View.
func (v *View) Status() string { return v.Mode().Status() }

// keysOf returns the bindings of some modes, and hides those of a mode that is not active.
func keysOf(modes ...Mode) []keys.Binding {
	var all []keys.Binding
	for _, mode := range modes {
		for _, binding := range mode.Keys() {
			if !mode.IsActive() {
				binding.Disabled = keys.Hidden
			}
			all = append(all, binding)
		}
	}
	return all
}
