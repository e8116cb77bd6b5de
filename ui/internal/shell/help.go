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

// KeyTables returns the manual's tables of keys, in Markdown. The keys that two neighbouring
// games share are listed once, in a table before their own.
func (s *Shell) KeyTables() string {
	var page strings.Builder
	writeTable := func(title string, rows []string) {
		if len(rows) > 0 {
			fmt.Fprintf(&page, "\n## %s\n\n| Key | What it does |\n|---|---|\n%s", title, strings.Join(rows, ""))
		}
	}
	writeTable("Everywhere", s.keyRows(keys.Join(s.viewKeys(), s.programKeys())))
	rows := make([][]string, len(s.tabs))
	for i, tab := range s.tabs {
		rows[i] = s.keyRows(s.Show(tab.Name).Keys())
	}
	for i, tab := range s.tabs {
		if next := i + 1; next < len(s.tabs) {
			var shared []string
			shared, rows[i] = partition(rows[i], rows[next])
			_, rows[next] = partition(rows[next], shared)
			writeTable(s.T(tab.Title)+", "+s.T(s.tabs[next].Title), shared)
		}
		writeTable(s.T(tab.Title), rows[i])
	}
	return page.String()
}

func (s *Shell) keyRows(bindings []keys.Binding) (rows []string) {
	for _, group := range keys.Groups {
		for _, binding := range keys.InGroup(bindings, group) {
			rows = append(rows, fmt.Sprintf("| `%s` | %s |\n", binding.Caption(&s.Catalogue), s.T(binding.Description)))
		}
	}
	return rows
}

// partition returns the rows that are also among the others, and then the rest.
func partition(rows, others []string) (common, rest []string) {
	for _, row := range rows {
		if dialog.IndexOf(others, row) >= 0 {
			common = append(common, row)
		} else {
			rest = append(rest, row)
		}
	}
	return common, rest
}
