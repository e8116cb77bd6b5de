package ui

import (
	"os"
	"runtime"

	"github.com/gdamore/tcell/v2"
	"golang.org/x/term"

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
	screen, err := tcell.NewScreen()
	if err != nil {
		return nil, errTermUnfit.With(board.Excerpt(name))
	}
	return screen, nil
}
