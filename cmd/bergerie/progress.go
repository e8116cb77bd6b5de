package main

import (
	"errors"
	"io"
	"os"
	"strings"
	"time"

	"github.com/spf13/cobra"
	"golang.org/x/term"

	"bergerie/ai"
	"bergerie/ai/tournament"
	"bergerie/board"
	"bergerie/ui/report"
)

// progressBar shows long work on standard error: redrawn in place on a terminal,
// and otherwise as a line now and then. One goroutine at a time may use it.
type progressBar struct {
	command *cobra.Command
	live    bool
	last    time.Time
	// drawn is the number of columns that the bar takes on the terminal.
	drawn int
}

func newProgressBar(command *cobra.Command) *progressBar {
	return &progressBar{command: command, live: isTerminal(command.ErrOrStderr()), last: time.Now()}
}

func isTerminal(stream io.Writer) bool {
	file, ok := stream.(*os.File)
	return ok && term.IsTerminal(int(file.Fd()))
}

func (b *progressBar) show(progress ai.Progress) {
	pause := 2 * time.Second
	if b.live {
		pause = 100 * time.Millisecond
	}
	if time.Since(b.last) < pause {
		return
	}
	b.last = time.Now()
	if line := report.Progress(progress); b.live {
		b.drawn = len(line)
		b.command.PrintErr("\r", line)
	} else {
		b.command.PrintErrln(line)
	}
}

func (b *progressBar) erase() {
	if b.drawn > 0 {
		b.command.PrintErr("\r", strings.Repeat(" ", b.drawn), "\r")
	}
	b.drawn = 0
}

const noteCannotPlay board.Message = "%q cannot play: %v"

// reporter is the tournament.Reporter of the commands. It writes on standard error.
type reporter struct {
	command *cobra.Command
	bar     *progressBar
}

func newReporter(command *cobra.Command) reporter { return reporter{command, newProgressBar(command)} }

func (r reporter) Note(note error) {
	r.bar.erase()
	complain(r.command, note)
}

func (r reporter) Built(name string, build tournament.BuildReport) {
	for _, note := range build.Notes {
		r.Note(errAbout.With(name, note))
	}
	if build.Refusal != nil {
		r.Note(noteCannotPlay.With(name, build.Refusal))
	}
	p := errorPrinter(r.command)
	for _, line := range build.FirstErrors {
		r.command.PrintErrln("   ", p.Encode(p.Error(errors.New(line))))
	}
}

func (r reporter) Entered(list []tournament.Submitter) {
	p := errorPrinter(r.command)
	r.command.PrintErr(p.Encode(p.Submitters(list)))
}

func (r reporter) Progressed(progress ai.Progress) {
	r.bar.show(progress)
	if progress.Done == progress.Total {
		r.bar.erase()
	}
}

func (r reporter) Estimated(estimate tournament.Estimate) {
	p := errorPrinter(r.command)
	r.command.PrintErrln(p.Encode(p.Estimate(estimate)))
}

// quietReporter leaves out what the result of a check says in any case.
type quietReporter struct{ reporter }

func (quietReporter) Built(string, tournament.BuildReport) {}
func (quietReporter) Entered([]tournament.Submitter)       {}

func (r quietReporter) Estimated(estimate tournament.Estimate) {
	if estimate.Time >= time.Minute {
		r.reporter.Estimated(estimate)
	}
}
