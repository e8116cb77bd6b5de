package shell

import (
	"bergerie/ui/internal/dialog"
	"bergerie/ui/internal/keys"
	"bergerie/ui/internal/text"
)

// openMenu lists the commands by subject. Picking one presses its key instead of calling
// its handler, since the bindings may have changed while the menu was open.
func (s *Shell) openMenu() {
	table := s.Dialogs.NewTable()
	window := s.Dialogs.Open("Menu", 80, table)
	shortcuts := []keys.Binding{{Keys: "Enter", Label: "choose"}, {Keys: "m", Handler: window.Close}}
	for _, group := range keys.Groups {
		hasHeading := false
		for _, binding := range keys.InGroup(s.bindings(), group) {
			key := binding.Keys
			if binding.Handler == nil || binding.Disabled == keys.Hidden || key == "m" || key == "Esc" || key == "Enter" {
				continue
			}
			handler := window.Closing(func() { s.press(key) })
			if !hasHeading {
				table.AddRow(dialog.Row{Cells: []string{s.T(group)}})
				hasHeading = true
			}
			line := "  " + text.Pad(binding.Caption(&s.Catalogue), 7) + s.T(binding.Description)
			table.AddRow(dialog.Row{Cells: []string{line}, Faint: binding.Disabled != "", Handler: handler})
			shortcuts = append(shortcuts, keys.Binding{Keys: key, Handler: handler})
		}
	}
	window.Keys = func() []keys.Binding { return shortcuts }
}
