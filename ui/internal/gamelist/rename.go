package gamelist

import (
	"errors"

	"bergerie/board"
	"bergerie/save"
	"bergerie/ui/internal/dialog"
)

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
			s.Dialogs.Confirm(title, s.T("%s exists already. Overwrite it?", name), form.Closing(func() { w.rename(entry, isNamed, name, true) }))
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
