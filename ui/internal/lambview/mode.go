package lambview

import (
	"github.com/gdamore/tcell/v2"

	"bergerie/save/score"
	"bergerie/ui/internal/duelview"
	"bergerie/ui/internal/keys"
)

// mode is a duelview.Mode of wolf and lamb. Each lives in a file of its own, which registers it.
type mode interface {
	duelview.Mode
	// openKeys returns the bindings that start the mode. They stand among the coach's.
	openKeys() []keys.Binding
	// marks returns what to draw on the board while the mode is active.
	marks() marks
	// moveMark returns what follows a move in the list, active or not, given the number of moves before it.
	moveMark(ply int) (string, tcell.Style)
	// interrupt stops anything that the mode shows until the next key, and reports whether there was something.
	interrupt() bool
	// suggestions returns what the start card offers of the mode, to a player who has made some progress.
	suggestions(score.Progress) []Suggestion
}

// Suggestion is a next thing to do.
type Suggestion struct {
	// Key is the one that opens the mode in play.
	Key string
	// Text is in the user's language, and at most 56 columns wide.
	Text  string
	Start func()
}

var modeMakers []func(*view) mode

// registerMode is to be called from an init function. Each view makes one value of the mode, and keeps it.
func registerMode(create func(*view) mode) { modeMakers = append(modeMakers, create) }

// baseMode is for a mode to embed. It behaves as Play, and adds nothing.
type baseMode struct {
	duelview.Play
	v *view
}

func newBaseMode(v *view) baseMode { return baseMode{Play: duelview.Play{View: v.View}, v: v} }

func (baseMode) openKeys() []keys.Binding { return nil }

func (baseMode) marks() marks { return marks{} }

func (baseMode) moveMark(int) (string, tcell.Style) { return "", tcell.StyleDefault }

func (baseMode) interrupt() bool { return false }

func (baseMode) suggestions(score.Progress) []Suggestion { return nil }

// mode returns the active mode.
func (v *view) mode() mode {
	if own, ok := v.Mode().(mode); ok {
		return own
	}
	return newBaseMode(v)
}

func (v *view) moveMark(ply int) (string, tcell.Style) {
	for _, m := range v.modes {
		if mark, style := m.moveMark(ply); mark != "" {
			return mark, style
		}
	}
	return "", tcell.StyleDefault
}
