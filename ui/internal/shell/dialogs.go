package shell

import (
	"errors"

	"bergerie/ai"
	"bergerie/board"
	"bergerie/save"
	"bergerie/ui/internal/dialog"
	"bergerie/ui/internal/task"
	"bergerie/ui/internal/widget"
)

// ErrDamaged is the reason for a file that cannot be opened.
const ErrDamaged board.Reason = "this file is damaged, and is left alone: %v"

// ShowDamage says what is wrong with a file.
func (s *Shell) ShowDamage(err error) {
	s.Dialogs.Notice("Damaged file", s.Sentence(ErrDamaged.With(err)))
}

// AskToSave asks for a name and calls write with it. If the name is taken, it
// asks before calling write again to replace the file.
func (s *Shell) AskToSave(offered string, write func(name string, replace bool) error) {
	name := s.Dialogs.NewEntry("Name", offered, "")
	var form *dialog.Window
	attempt := func(replace bool) error {
		err := write(name.Value(), replace)
		if err == nil {
			form.Close()
			s.Say("Saved as %s.", name.Value())
		}
		return err
	}
	form = s.Dialogs.Form("Save", []dialog.Field{name}, func() error {
		err := attempt(false)
		if errors.Is(err, save.ErrExists) {
			s.Dialogs.Confirm("Save", s.T("%s exists already. Overwrite it?", name.Value()), func() { s.Warn(attempt(true)) })
		}
		return err
	})
}

// Await runs work as a job, behind a progress bar that Esc cancels. The work may
// report its progress from any goroutine.
func (s *Shell) Await(title board.Message, work func(job *task.Job, progress func(ai.Progress)) (finish func())) {
	var shown ai.Progress
	window := s.Dialogs.Open(title, 50, widget.NewText(&s.Look, func(w *widget.Writer) { w.Bar(shown.Done, shown.Total) }))
	window.Escape = "cancel"
	window.OnClose = s.Runner.Start(func(job *task.Job) func() {
		report := func(progress ai.Progress) { job.Post(func() { shown = progress }) }
		return window.Closing(work(job, report))
	}).Cancel
}
