package shell

import (
	"bergerie/ui/internal/keys"
)

// bindings returns every binding, in the order in which they get a key.
func (s *Shell) bindings() []keys.Binding {
	return keys.Join(s.panKeys(), s.view().Keys(), s.commonKeys())
}

// panKeys take the arrows from the game while pan mode is on.
func (s *Shell) panKeys() []keys.Binding {
	why := keys.Unless(s.panning, keys.Silent)
	return []keys.Binding{
		{Keys: keys.Arrows, Why: why, Each: s.scroll},
		{Keys: "Esc", Why: why, Do: s.togglePan},
	}
}

func (s *Shell) commonKeys() []keys.Binding {
	return append(append(s.boardKeys(), s.settingsKey()), s.barKeys()...)
}

func (s *Shell) boardKeys() []keys.Binding {
	pan := keys.Binding{Keys: "p", Help: "pan mode: the arrows scroll the board", Do: s.togglePan}
	if s.view().Board().Scrolls() {
		pan.Label = "pan"
	}
	return []keys.Binding{
		pan,
		{Keys: "f", Label: "full screen", Help: "full-screen board, and back", Do: func() { s.fullScreen = !s.fullScreen }},
		{Keys: "Esc", Why: keys.Unless(s.fullScreen, keys.Silent), Do: func() { s.fullScreen = false }},
		{
			Keys: "Shift+Left Shift+Right Shift+Up Shift+Down", Shown: "Shift+arrows",
			Help: "scroll the board, as the wheel and the scrollbars do", Each: s.scroll,
		},
		{
			Keys: "PgUp PgDn", Shown: "PgUp PgDn", Help: "scroll the board by a page",
			Each: func(index int) { s.view().Board().Page(2*index - 1) },
		},
	}
}

// barKeys are always in sight, beside the tabs. On AZERTY, the comma is ? without Shift.
func (s *Shell) barKeys() []keys.Binding {
	return []keys.Binding{
		{
			Keys: "g", Label: "game", Help: "next game; each keeps its state", Why: keys.Unless(len(s.tabs) > 1, keys.Silent),
			Do: func() { s.showTab((s.current + 1) % len(s.tabs)) },
		},
		{Keys: "m", Label: "menu", Help: "menu of everything this game offers", Do: s.openMenu},
		{Keys: "? , F1", Label: "help", Help: "help: the rules and the keys", Do: s.openHelp},
		{Keys: "q", Label: "quit", Help: "quit", Do: s.Quit},
	}
}

func (s *Shell) scroll(arrow int) { s.view().Board().Scroll(keys.Steps[arrow]) }

func (s *Shell) togglePan() { s.panning = !s.panning }
