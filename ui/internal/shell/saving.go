package shell

import (
	"errors"

	"bergerie/board"
	"bergerie/save"
	"bergerie/ui/internal/dialog"
)

// ErrDamaged is the reason for a file that cannot be opened.
const ErrDamaged board.Reason = "this file is damaged, and is left alone: %v"

// ShowDamage says what is wrong with a file.
func (s *Shell) ShowDamage(err error) {
	s.Open(dialog.Notice("Damaged file", s.Sentence(ErrDamaged.With(err))))
}

// AskToSave asks for a name and calls write with it. If the name is taken, it
// asks before calling write again to replace the file.
func (s *Shell) AskToSave(offered string, write func(name string, replace bool) error) {
	name := dialog.NewEntry("Name", offered, "")
	var form *dialog.Window
	attempt := func(replace bool) error {
		err := write(name.Value(), replace)
		if err == nil {
			form.Close()
			s.Say("Saved as %s.", name.Value())
		}
		return err
	}
	form = dialog.Form("Save", []dialog.Field{name}, func() error {
		err := attempt(false)
		if errors.Is(err, save.ErrExists) {
			s.Open(dialog.Confirm("Save", s.T("%s exists already. Overwrite it?", name.Value()), func() { s.Warn(attempt(true)) }))
		}
		return err
	})
	s.Open(form)
}
