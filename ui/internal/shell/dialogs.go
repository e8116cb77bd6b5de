package shell

import (
	"errors"
	"strings"

	"bergerie/ai"
	"bergerie/board"
	"bergerie/save"
	"bergerie/ui/internal/dialog"
	"bergerie/ui/internal/task"
	"bergerie/ui/internal/widget"
)

// ErrDamaged is the reason for a file that cannot be opened.
const ErrDamaged board.Message = "this file is damaged, and is left alone: %v"

// ShowDamage says what is wrong with a file.
func (s *Shell) ShowDamage(err error) {
	s.Dialogs.Notice("Damaged file", s.Sentence(ErrDamaged.With(err)))
}

// ShowWarnings shows what a file held that was not understood, if anything.
func (s *Shell) ShowWarnings(warnings []error) {
	var sentences []string
	for _, warning := range warnings {
		sentences = append(sentences, s.Sentence(warning))
	}
	if len(sentences) > 0 {
		s.Dialogs.Notice("Check this file", strings.Join(sentences, "\n"))
	}
}

// AskToSave asks for a name until check accepts it, or the user agrees to replace a file of that name.
// It then calls prepare, which copies what is to be saved and returns the work of writing it,
// and what to do on the event loop once that has succeeded.
func (s *Shell) AskToSave(
	offered string, check func(name string) error, prepare func(name string, replace bool) (write func() error, saved func()),
) {
	entry := s.Dialogs.NewEntry("Name", offered, "")
	write := func(replace bool) {
		name := entry.Value()
		s.Say("Saving…")
		work, saved := prepare(name, replace)
		s.Runner.Write(work, func(err error) {
			s.message = message{}
			if err != nil {
				s.Dialogs.Notice("Not saved", s.Sentence(err))
			} else {
				s.Say("Saved as %s.", name)
				saved()
			}
		})
	}
	var form *dialog.Window
	form = s.Dialogs.Form("Save", []dialog.Field{entry}, func() error {
		err := check(entry.Value())
		if errors.Is(err, save.ErrExists) {
			s.Dialogs.Confirm("Save", s.T("%s exists already. Overwrite it?", entry.Value()), form.Closing(func() { write(true) }))
		} else if err == nil {
			write(false)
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
