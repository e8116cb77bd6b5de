package gamelist

import (
	"path/filepath"

	"bergerie/save"
	"bergerie/ui/internal/dialog"
	"bergerie/ui/internal/keys"
	"bergerie/ui/internal/shell"
	"bergerie/ui/internal/wording"
)

// OpenFolder lists the records of a folder, such as a tournament's, to replay them. Once a
// replay has been left, or at v, the list comes back.
func OpenFolder(s *shell.Shell, dir string, entries []save.Entry) {
	table := s.Dialogs.NewTable()
	var open func()
	open = func() {
		window := s.Dialogs.Open("", listWidth, table)
		window.Title = filepath.Base(dir)
		window.Keys = func() []keys.Binding { return []keys.Binding{{Keys: "Enter", Label: "replay"}} }
		fillFolder(s, table, entries, func(entry save.Entry) {
			if openEntry(s, window, entry, true) {
				s.Show(entry.Game.Name()).(View).SetList(open)
				s.Say("Esc or v goes back to the list.")
			}
		})
	}
	open()
}

func fillFolder(s *shell.Shell, table *dialog.Table, entries []save.Entry, pick func(save.Entry)) {
	const maxNameWidth = 20
	rows := wording.GameRows(s, entries, maxNameWidth)
	table.SetCells(fitted(rows, 1), len(rows[0]), func(index int) { pick(entries[index]) })
}
