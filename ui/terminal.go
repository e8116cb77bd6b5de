package ui

import (
	"os"
	"runtime"

	"github.com/gdamore/tcell/v2"
	"golang.org/x/term"
	"golang.org/x/text/encoding/charmap"

	"bergerie/board"
)

const (
	errNotTerminal board.Reason = "the game needs a terminal, and this is none: run it in one, or see bergerie --help for commands that need no screen"
	errNoTerminal  board.Reason = "the terminal cannot be opened (%v): run the game in a terminal window, or with ssh -t"
	errTermUnset   board.Reason = "TERM is not set: name your terminal, for example with export TERM=xterm"
	errTermUnfit   board.Reason = "TERM=%s is unknown or cannot draw a full screen: name your terminal, for example with export TERM=xterm"
)

// openTerminal returns the terminal's screen, or one line with the cause and the cure.
func openTerminal() (tcell.Screen, error) {
	if !term.IsTerminal(int(os.Stdin.Fd())) && !term.IsTerminal(int(os.Stdout.Fd())) {
		return nil, errNotTerminal
	}
	name := os.Getenv("TERM")
	if name == "" && runtime.GOOS != "windows" {
		return nil, errTermUnset
	}
	registerEncodings()
	screen, err := tcell.NewScreen()
	if err != nil {
		return nil, errTermUnfit.With(board.Excerpt(name))
	}
	return screen, nil
}

// registerEncodings keeps tcell from refusing a locale that is not UTF-8. Any other than these gets ASCII.
func registerEncodings() {
	for _, prefix := range []string{"iso8859-", "iso-8859-", "iso8859"} {
		tcell.RegisterEncoding(prefix+"1", charmap.ISO8859_1)
		tcell.RegisterEncoding(prefix+"15", charmap.ISO8859_15)
	}
	tcell.SetEncodingFallback(tcell.EncodingFallbackASCII)
}
