package keys

import (
	"strings"

	"github.com/gdamore/tcell/v2"

	"bergerie/board"
	"bergerie/ui/internal/lang"
)

// Arrows names the arrow keys, in the order of Steps.
const Arrows = "Left Right Up Down"

// Steps holds the direction in which each of the Arrows points on the screen.
var Steps = [4]board.Cell{{X: -1}, {X: 1}, {Y: -1}, {Y: 1}}

// captions holds the keys that are not shown by their names.
var captions = map[string]board.Message{
	"Enter": "Enter", "Space": "Space", "Esc": "Esc", "Delete": "Del", "Home": "Home", "End": "End", "PgUp": "PgUp", "PgDn": "PgDn",
	"Left": "←", "Right": "→", "Up": "↑", "Down": "↓", "Shift+Left": "Shift+←", "Shift+Right": "→", "Shift+Up": "↑", "Shift+Down": "↓",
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

// Event is the reverse of Name.
func Event(name string) *tcell.EventKey {
	if name == "Space" {
		name = " "
	}
	for key, known := range tcell.KeyNames {
		switch name {
		case known:
			return tcell.NewEventKey(key, 0, tcell.ModNone)
		case "Shift+" + known:
			return tcell.NewEventKey(key, 0, tcell.ModShift)
		}
	}
	return tcell.NewEventKey(tcell.KeyRune, []rune(name)[0], tcell.ModNone)
}

// Captions returns each of the binding's keys as the user reads it, with the space that follows it.
// The arrows have no spaces between them.
func (b Binding) Captions(catalogue *lang.Catalogue) []string {
	names := strings.Fields(b.Keys)
	for i, name := range names {
		if caption, found := captions[name]; found {
			names[i] = catalogue.T(caption)
		}
		if i == len(names)-1 || !strings.HasSuffix(b.Keys, "Down") {
			names[i] += " "
		}
	}
	return names
}

// Caption returns all the binding's keys as the user reads them.
func (b Binding) Caption(catalogue *lang.Catalogue) string {
	return strings.TrimSpace(strings.Join(b.Captions(catalogue), ""))
}
