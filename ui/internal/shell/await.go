package shell

import (
	"bergerie/ai"
	"bergerie/ui/internal/dialog"
	"bergerie/ui/internal/lang"
	"bergerie/ui/internal/task"
	"bergerie/ui/internal/widget"
)

// Await runs work as a job, behind a progress bar that Esc cancels. The work may
// report its progress from any goroutine.
func (s *Shell) Await(title lang.Text, work func(job *task.Job, progress func(ai.Progress)) (finish func())) {
	var shown ai.Progress
	bar := &dialog.Panel{Rows: 1, Paint: func(c widget.Canvas) { c.Bar(0, shown.Done, shown.Total) }}
	window := &dialog.Window{Title: title, Width: 50, Body: bar, Escape: "cancel"}
	window.OnClose = s.Runner.Start(func(job *task.Job) func() {
		return window.Closing(work(job, func(progress ai.Progress) { job.Post(func() { shown = progress }) }))
	}).Cancel
	s.Open(window)
}
