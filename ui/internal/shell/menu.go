package shell

import (
	"strings"

	"bergerie/ui/internal/dialog"
	"bergerie/ui/internal/keys"
	"bergerie/ui/internal/lang"
	"bergerie/ui/internal/text"
)

// openMenu lists the commands, starting with those that the panel of keys does not show.
func (s *Shell) openMenu() {
	list := &dialog.List{}
	window := &dialog.Window{Title: "Menu", Width: 78, Body: list}
	shortcuts := []keys.Binding{{Shown: "Enter", Label: "choose"}, {Keys: "m", Do: window.Close}}
	var others []dialog.Row
	for _, binding := range documented(s.bindings()) {
		if binding.Do == nil || binding.Why == keys.Silent || binding.Keys == "m" || binding.Keys == "Esc" || binding.Keys == "Enter" {
			continue
		}
		help := binding.Help
		row := dialog.Row{
			Text:  text.Pad(binding.Caption(&s.Catalogue), 7) + s.T(help),
			Faint: binding.Why != "",
			Pick:  window.Closing(func() { s.runByHelp(help) }),
		}
		if binding.Label == "" && binding.Why == "" {
			list.Rows = append(list.Rows, row)
		} else {
			others = append(others, row)
		}
		first, _, _ := strings.Cut(binding.Keys, " ")
		shortcuts = append(shortcuts, keys.Binding{Keys: first, Do: row.Pick})
	}
	list.Rows = append(list.Rows, others...)
	window.Keys = func() []keys.Binding { return shortcuts }
	s.Open(window)
}

// runByHelp looks a command up afresh, since the game goes on behind the menu.
func (s *Shell) runByHelp(help lang.Text) {
	for _, binding := range s.bindings() {
		switch {
		case binding.Help != help || binding.Why == keys.Silent:
			continue
		case binding.Why != "":
			s.Say(binding.Why)
		default:
			binding.Do()
		}
		return
	}
}
