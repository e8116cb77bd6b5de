package gamelist

import (
	"errors"
	"path/filepath"

	"bergerie/board"
	"bergerie/save"
	"bergerie/ui/internal/dialog"
	"bergerie/ui/internal/keys"
	"bergerie/ui/internal/shell"
	"bergerie/ui/internal/text"
	"bergerie/ui/internal/widget"
	"bergerie/ui/internal/wording"
)

// saves is the window that lists the saved and the unfinished games.
type saves struct {
	shell   *shell.Shell
	window  *dialog.Window
	table   *dialog.Table
	entries []save.Entry
	// namedCount is the number of entries that have a name. The automatic ones follow them.
	namedCount int
	// note stands under the table while it is empty.
	note   string
	replay bool
}

// OpenSaves opens the list. Enter loads a game, or replays it.
func OpenSaves(s *shell.Shell, replay bool) {
	w := &saves{shell: s, table: s.Dialogs.NewTable(), note: s.T("Reading…"), replay: replay}
	w.window = s.Dialogs.Open("Saved games", listWidth, w.table, w.table, newNote(s, &w.note))
	w.window.Keys = w.keys
	w.read("")
}

// newNote returns a part that shows a text, and takes no room while that is empty.
func newNote(s *shell.Shell, note *string) widget.Part {
	return widget.NewText(&s.Look, func(w *widget.Writer) {
		if *note != "" {
			w.Paragraph(*note, s.Theme.Faint)
		}
	})
}

// read lists the games again, and selects the one at a path if it is among them.
func (w *saves) read(selected string) {
	store := w.shell.Store
	w.window.OnClose = w.shell.Runner.Read(func() func() {
		named, unfinished := store.Saves(), store.Unfinished()
		return func() {
			w.fill(named, unfinished)
			w.selectPath(selected)
		}
	}).Cancel
}

func (w *saves) selectPath(path string) {
	for i, entry := range w.entries {
		if entry.Path == path {
			w.table.Select(i+1, 0)
		}
	}
}

func (w *saves) fill(named, unfinished []save.Entry) {
	const maxNameWidth = 16
	s := w.shell
	w.entries = append(named, unfinished...)
	w.namedCount = len(named)
	rows := [][]string{s.All("Name", "Date", "Players", "Board", "State")}
	for i, entry := range w.entries {
		name, date := text.Cut(entry.Name, maxNameWidth), formatDate(entry.Date)
		if entry.Err != nil {
			rows = append(rows, []string{name, date, "", "", s.T("damaged")})
			continue
		}
		if i >= len(named) {
			name = s.T("(automatic)")
		}
		state := wording.Result(s, entry.Record)
		if !entry.Outcome.Over {
			state = s.T("move %d", wording.MoveNumber(entry.Game, entry.Plies))
		}
		rows = append(rows, []string{name, date, pairing(s, entry.Seats, 8), DescribeBoard(s, entry.Record), state})
	}
	w.table.SetCells(fitted(rows, 0), len(rows[0]), func(index int) { OpenEntry(s, w.window, w.entries[index], w.replay) })
	w.note = ""
	if len(w.entries) == 0 {
		w.note = s.T("Nothing is saved yet. Press s in a game, or put a record in %s.", filepath.Join(s.Store.Dir, "saves"))
	}
}

func (w *saves) keys() []keys.Binding {
	row, _ := w.table.GetSelection()
	if row < 1 || row > len(w.entries) {
		return nil
	}
	entry := w.entries[row-1]
	rename := keys.Binding{Keys: "r", Label: "rename", Handler: func() { w.askToRename(entry, row <= w.namedCount) }}
	if w.replay {
		return []keys.Binding{{Keys: "Enter", Label: "replay"}, rename}
	}
	return []keys.Binding{
		{Keys: "Enter", Label: "load"},
		{Keys: "v", Label: "replay", Handler: func() { OpenEntry(w.shell, w.window, entry, true) }},
		rename,
		{Keys: "Delete", Aliases: "Backspace2", Label: "delete", Handler: func() { ConfirmDelete(w.shell, entry, func() { w.read("") }) }},
	}
}

// askToRename asks for a game's new name. An automatic save has none, so a copy of it takes the name.
func (w *saves) askToRename(entry save.Entry, isNamed bool) {
	s := w.shell
	title, offered := board.Message("Rename"), entry.Name
	if !isNamed {
		title, offered = "Save a copy", entry.Date.Local().Format("2006-01-02-1504")
	}
	field := s.Dialogs.NewEntry("Name", offered, "")
	var form *dialog.Window
	form = s.Dialogs.Form(title, []dialog.Field{field}, func() error {
		name := field.Value()
		err := s.Store.CheckRename(entry, name)
		if errors.Is(err, save.ErrExists) {
			overwrite := form.Closing(func() { w.rename(entry, isNamed, name, true) })
			s.Dialogs.Confirm(title, s.T("%s exists already. Overwrite it?", name), overwrite)
		} else if err == nil {
			w.rename(entry, isNamed, name, false)
		}
		return err
	})
}

func (w *saves) rename(entry save.Entry, isNamed bool, name string, replace bool) {
	s, store := w.shell, w.shell.Store
	success, failure := board.Message("Renamed to %s."), board.Message("Not renamed")
	if !isNamed {
		success, failure = "Saved as %s.", "Not saved"
	}
	var path string
	s.Runner.Write(func() (err error) {
		path, err = store.Rename(entry, name, replace)
		return err
	}, func(err error) {
		if err != nil {
			s.Dialogs.Notice(failure, s.Sentence(err))
			w.read(entry.Path)
			return
		}
		s.Say(success, name)
		w.read(path)
	})
}
