package warview

import (
	"github.com/gdamore/tcell/v2"

	"bergerie/board"
	"bergerie/ui/internal/keys"
	"bergerie/ui/internal/text"
	"bergerie/ui/internal/widget"
)

// writeLegend gives each sign one row of the narrowest panel.
func writeLegend(w *widget.Writer) {
	const signWidth = 3
	theme := &w.Theme
	onGround := func(style tcell.Style) tcell.Style { return theme.On(style, theme.Ground) }
	for _, row := range []struct {
		sign    string
		style   tcell.Style
		meaning board.Message
	}{
		{"7", theme.Armies[0], "7 soldiers of army A"},
		{"5", theme.Armies[1], "5 soldiers of army B"},
		{nameIn(3, signWidth), onGround(theme.Trail), "the unit's name: A3"},
		{"•", onGround(theme.Allowed), "a move"},
		{"!", onGround(theme.Danger), "could be beaten here"},
		{"=15", onGround(theme.Cursor), "fuses into 15"},
		{"+8", onGround(theme.Cursor), "wins, and keeps 8"},
		{"-6", onGround(theme.Cursor), "loses; enemy keeps 6"},
		{"×", onGround(theme.Reach), "an enemy's reach"},
		{"→", onGround(theme.Trail), "the last move"},
		{"★", onGround(theme.Cursor), "the hint"},
	} {
		w.Print(text.Pad(text.PadLeft(row.sign, signWidth-1), signWidth), row.style)
		w.Line(" "+w.T(row.meaning), widget.Plain)
	}
}

// Panels adds the legend where it leaves the keys and some moves their rows.
func (v *view) Panels() []*widget.Panel {
	// The rows kept are those of the tabs and the status line, of the keys, and of a short list of moves.
	const keptRows, narrowestPanel = 2 + 10 + 5, 30
	panels := v.View.Panels()
	_, _, _, room := v.Shell.Dialogs.Pages.GetRect()
	for _, panel := range panels {
		if !panel.Grows {
			room -= panel.Height(narrowestPanel)
		}
	}
	if room < keptRows+v.legendPanel.Height(narrowestPanel) {
		return panels
	}
	v.legendPanel.Title = v.Shell.T("Legend")
	return append(panels, v.legendPanel)
}

func (v *view) openLegend() {
	const width = 30
	window := v.Shell.Dialogs.Open("Legend", width, widget.NewText(&v.Shell.Look, writeLegend))
	window.Aside = true
	window.Keys = func() []keys.Binding { return []keys.Binding{{Keys: "k Enter", Handler: window.Close}} }
}
