package shell

import (
	"errors"

	"bergerie/save"
	"bergerie/ui/internal/dialog"
)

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
