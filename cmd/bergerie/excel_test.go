//go:build linux && !gccgo

package main

import (
	"errors"
	"io"
	"testing"

	"github.com/creack/pty"
)

func TestExcelIsRefusedOnATerminal(t *testing.T) {
	controller, terminal, err := pty.Open()
	if err != nil {
		t.Skip("it needs a terminal:", err)
	}
	defer func() { _, _ = controller.Close(), terminal.Close() }()
	command := newTournamentCommand()
	command.SilenceUsage = true
	command.SetOut(terminal)
	command.SetErr(io.Discard)
	command.SetArgs([]string{"war", "flee", "random", "--excel"})
	if err := command.Execute(); !errors.Is(err, errExcelOnTerminal) {
		t.Errorf("got %v", err)
	}
}
