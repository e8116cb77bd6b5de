package shell

import "bergerie/ui/internal/keys"

// bindings returns every binding, in order of priority: the first usable one for a key handles it.
func (s *Shell) bindings() []keys.Binding {
	// These take the arrows from the game while pan mode is on.
	unlessPanning := keys.Unless(s.panning, keys.Hidden)
	panning := []keys.Binding{
		{Keys: keys.Arrows, Disabled: unlessPanning, IndexHandler: s.scroll},
		{Keys: "Esc", Disabled: unlessPanning, Handler: s.togglePan},
	}
	return keys.Join(panning, s.view().Keys(), s.viewKeys(), s.programKeys())
}

func (s *Shell) viewKeys() []keys.Binding {
	b := s.view().Board()
	zoom := keys.Binding{
		Keys: "Z", Description: "zoom out a step; from the whole board, go back in", Handler: func() { s.zoom(b.ZoomOut) },
	}
	if across, down := b.Scrolls(); across || down || b.IsZoomed() || b.IsLarge() {
		zoom.Label = "zoom"
	}
	bindings := keys.Grouped(keys.View,
		zoom,
		keys.Binding{
			Keys: "I", Description: "zoom in a step; Ctrl and the wheel zoom too", Handler: func() { s.zoom(func() { b.Zoom(-1) }) },
		},
		keys.Binding{Keys: "p", Description: "pan mode: the arrows scroll the board", Handler: s.togglePan},
		keys.Binding{Keys: "f", Description: "full-screen board, and back", Handler: s.toggleFullScreen},
		keys.Binding{Keys: "Esc", Disabled: keys.Unless(s.fullScreen, keys.Hidden), Handler: s.toggleFullScreen},
		keys.Binding{
			Keys: "Shift+Left Shift+Right Shift+Up Shift+Down", Description: "scroll the board, as the wheel and the scrollbars do",
			IndexHandler: s.scroll,
		},
		keys.Binding{Keys: "PgUp PgDn", Description: "scroll the board by a page", IndexHandler: func(index int) { b.Page(2*index - 1) }},
		keys.Binding{Keys: "S", Description: "settings: language, theme, characters", Handler: s.openSettings},
	)
	return append(bindings, s.sharedKeys(s)...)
}

// programKeys returns the bindings that are always shown beside the tabs. On AZERTY, the comma is ? without Shift.
func (s *Shell) programKeys() []keys.Binding {
	return keys.Grouped(keys.Program,
		keys.Binding{Keys: "g", Label: "game", Description: "next game; each keeps its state", Handler: s.showNextTab},
		keys.Binding{Keys: "m", Label: "menu", Description: "menu of everything this game offers", Handler: s.openMenu},
		keys.Binding{Keys: "?", Aliases: ", F1", Label: "help", Description: "help: the rules and the keys", Handler: s.openHelp},
		keys.Binding{Keys: "q", Label: "quit", Description: "quit", Handler: s.Quit},
	)
}

func (s *Shell) zoom(change func()) {
	change()
	step, steps := s.view().Board().ZoomStep()
	if step == 1 {
		s.Say("Zoom 1 of %d, the whole board: Z or I goes back in.", steps)
	} else {
		s.Say("Zoom %d of %d: Z goes out, and I in.", step, steps)
	}
}

func (s *Shell) showNextTab()      { s.showTab((s.current + 1) % len(s.tabs)) }
func (s *Shell) scroll(arrow int)  { s.view().Board().Scroll(keys.Steps[arrow]) }
func (s *Shell) togglePan()        { s.panning = !s.panning }
func (s *Shell) toggleFullScreen() { s.fullScreen = !s.fullScreen }
