package shell

import (
	"fmt"
	"strings"

	"bergerie/board/ints"
	"bergerie/ui/internal/dialog"
	"bergerie/ui/internal/keys"
	"bergerie/ui/internal/text"
	"bergerie/ui/internal/widget"
)

func (s *Shell) openHelp() {
	tab, bindings := s.tabs[s.current], s.bindings()
	margin := 0
	for _, binding := range bindings {
		if binding.Description != "" {
			margin = ints.Max(margin, text.Width(binding.Caption(&s.Catalogue))+2)
		}
	}
	var window *dialog.Window
	press := func(key string) {
		window.Close()
		s.press(key)
	}
	window = s.Dialogs.Open("Help", 80, widget.NewText(&s.Look, func(w *widget.Writer) {
		w.Line(s.T(tab.Title), s.Theme.Title)
		for _, paragraph := range append(s.All(tab.Rules...), s.All(tab.ScreenHelp...)...) {
			w.Paragraph(paragraph+"\n", widget.Plain)
		}
		if view, ok := s.view().(Legender); ok {
			w.Paragraph(view.Legend()+"\n", widget.Plain)
		}
		for _, group := range keys.Groups {
			for i, binding := range keys.InGroup(bindings, group) {
				if i == 0 {
					w.Line(s.T(group), s.Theme.Title)
				}
				const indent = 2 // Without colour, nothing else tells a key from a heading.
				w.Tab(indent)
				w.Caption(binding, press)
				w.Tab(indent + margin)
				w.Paragraph(s.T(binding.Description), widget.Plain)
			}
		}
	}))
	window.Keys = func() []keys.Binding {
		return []keys.Binding{{Keys: "Up Down", Label: "scroll"}, {Keys: "? Enter", Handler: window.Close}}
	}
}

// KeyTables returns the keys of the shell and of every game, as Markdown.
func (s *Shell) KeyTables() string {
	var page strings.Builder
	table := func(title string, bindings []keys.Binding) {
		fmt.Fprintf(&page, "\n## %s\n\n| Subject | Key | What it does |\n|---|---|---|\n", title)
		for _, group := range keys.Groups {
			subject := s.T(group)
			for _, binding := range keys.InGroup(bindings, group) {
				fmt.Fprintf(&page, "| %s | `%s` | %s |\n", subject, binding.Caption(&s.Catalogue), s.T(binding.Description))
				subject = ""
			}
		}
	}
	table("Everywhere", append(s.viewKeys(), s.programKeys()...))
	for _, tab := range s.tabs {
		table(s.T(tab.Title), s.Show(tab.Name).Keys())
	}
	return page.String()
}
