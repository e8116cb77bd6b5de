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
		margin = ints.Max(margin, text.Width(s.caption(binding))+2)
	}
	for _, binding := range bindings {
		page.Paragraphs = append(page.Paragraphs, dialog.Paragraph{Lead: s.caption(binding), Indent: margin, Text: s.T(binding.Help)})
	}
	window := &dialog.Window{Title: "Help", Width: 80, Body: page}
	window.Keys = func() []keys.Binding {
		return []keys.Binding{{Shown: "↑ ↓", Label: "scroll"}, {Keys: "? Enter", Do: window.Close}}
	}
	s.Open(window)
}

func (s *Shell) caption(binding keys.Binding) string {
	if binding.Keys == "" {
		return "(" + s.T("menu") + ")"
	}
	return binding.Caption(&s.Catalogue)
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

// openMenu lists the commands: first those that have no key, then the others.
func (s *Shell) openMenu() {
	list := &dialog.List{}
	window := &dialog.Window{Title: "Menu", Width: 72, Body: list}
	shortcuts := []keys.Binding{{Shown: "Enter", Label: "choose"}}
	var keyed []dialog.Row
	for _, binding := range documented(s.bindings()) {
		if binding.Do == nil || binding.Why == keys.Silent || binding.Keys == "m" || binding.Keys == "Esc" || binding.Keys == "Enter" {
			continue
		}
		help := binding.Help
		row := dialog.Row{
			Text:  text.Pad(binding.Caption(&s.Catalogue), 7) + s.T(help),
			Faint: binding.Why != "",
			Pick:  window.Closing(func() { s.runByHelp(string(help)) }),
		}
		if binding.Keys == "" {
			list.Rows = append(list.Rows, row)
			continue
		}
		keyed = append(keyed, row)
		shortcuts = append(shortcuts, keys.Binding{Keys: binding.Keys, Do: row.Pick})
	}
	list.Rows = append(list.Rows, keyed...)
	window.Keys = func() []keys.Binding { return append(shortcuts, keys.Binding{Keys: "m", Do: window.Close}) }
	s.Open(window)
}

// runByHelp looks a command up afresh, since the game goes on behind the menu.
func (s *Shell) runByHelp(help string) {
	for _, binding := range s.bindings() {
		switch {
		case string(binding.Help) != help || binding.Why == keys.Silent:
			continue
		case binding.Why != "":
			s.Say(binding.Why)
		default:
			binding.Do()
		}
		return
	}
}

// KeyTables returns the keys of the shell and of every game, as Markdown.
func (s *Shell) KeyTables() string {
	var page strings.Builder
	table := func(title string, bindings []keys.Binding) {
		fmt.Fprintf(&page, "\n## %s\n\n| Key | What it does |\n|---|---|\n", title)
		for _, binding := range documented(bindings) {
			fmt.Fprintf(&page, "| `%s` | %s |\n", s.caption(binding), s.T(binding.Help))
		}
	}
	table("Everywhere", s.commonKeys())
	for _, tab := range s.tabs {
		table(s.T(tab.Title), s.Show(tab.Name).Keys())
	}
	return page.String()
}
