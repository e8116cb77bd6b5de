package main

import (
	"io"
	"os"
	"strings"
	"time"

	"github.com/spf13/cobra"
	"golang.org/x/term"

	"bergerie/ai"
	"bergerie/ui/report"
)

// progressBar shows long work on standard error: redrawn in place on a terminal,
// and otherwise as a line now and then. One goroutine at a time may use it.
type progressBar struct {
	command *cobra.Command
	live    bool
	last    time.Time
	drawn   int // columns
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
