package shell

import (
	"fmt"
	"strings"

	"bergerie/board/ints"
	"bergerie/ui/internal/dialog"
	"bergerie/ui/internal/keys"
	"bergerie/ui/internal/text"
)

func (s *Shell) openHelp() {
	tab := s.tabs[s.current]
	page := &dialog.Page{Paragraphs: []dialog.Paragraph{{Text: s.T(tab.Title), Heading: true}}}
	for _, rule := range tab.Rules {
		page.Paragraphs = append(page.Paragraphs, dialog.Paragraph{Text: s.T(rule)}, dialog.Paragraph{})
	}
	page.Paragraphs = append(page.Paragraphs, dialog.Paragraph{Text: s.T("Keys"), Heading: true})
	bindings, margin := documented(s.bindings()), 0
	for _, binding := range bindings {
		margin = ints.Max(margin, text.Width(binding.Caption(&s.Catalogue))+2)
	}
	for _, binding := range bindings {
		page.Paragraphs = append(page.Paragraphs, dialog.Paragraph{Lead: binding.Caption(&s.Catalogue), Indent: margin, Text: s.T(binding.Help)})
	}
	window := &dialog.Window{Title: "Help", Width: 80, Body: page}
	window.Keys = func() []keys.Binding {
		return []keys.Binding{{Shown: "↑ ↓", Label: "scroll"}, {Keys: "? Enter", Do: window.Close}}
	}
	s.Open(window)
}

func documented(bindings []keys.Binding) []keys.Binding {
	var kept []keys.Binding
	for _, binding := range bindings {
		if binding.Help != "" {
			kept = append(kept, binding)
		}
	}
	return kept
}

// KeyTables returns the keys of the shell and of every game, as Markdown.
func (s *Shell) KeyTables() string {
	var page strings.Builder
	table := func(title string, bindings []keys.Binding) {
		fmt.Fprintf(&page, "\n## %s\n\n| Key | What it does |\n|---|---|\n", title)
		for _, binding := range documented(bindings) {
			fmt.Fprintf(&page, "| `%s` | %s |\n", binding.Caption(&s.Catalogue), s.T(binding.Help))
		}
	}
	table("Everywhere", s.commonKeys())
	for _, tab := range s.tabs {
		table(s.T(tab.Title), s.Show(tab.Name).Keys())
	}
	return page.String()
}
