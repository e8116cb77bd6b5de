package main

import (
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"strings"

	"github.com/kballard/go-shellquote"

	"bergerie/ai/arena"
	"bergerie/board"
	"bergerie/ui/interrupt"
)

const errDebugger board.Message = "the debugger %q cannot be started"

// findDebugger returns the words of --debugger, the first as an absolute path.
func findDebugger(text string) ([]string, error) {
	words, err := shellquote.Split(text)
	if err != nil || len(words) == 0 {
		return nil, errDebugger.With(board.Excerpt(text))
	}
	path, err := exec.LookPath(words[0])
	if err != nil {
		return nil, errDebugger.With(board.Excerpt(text))
	}
	words[0], err = filepath.Abs(path)
	return words, err
}

// debug runs a bot under a debugger, in dir, with no time limit. The requests come from a file in workDir.
func (c *retryCommand) debug(debugger []string, bot *arena.Entrant, dir, workDir string) error {
	requests, err := c.Input()
	if err != nil {
		return err
	}
	input := filepath.Join(workDir, "requests")
	if err := os.WriteFile(input, []byte(requests), 0o600); err != nil {
		return err
	}
	command := exec.Command(debugger[0])
	command.Dir, command.Stdout, command.Stderr = dir, c.OutOrStdout(), c.ErrOrStderr()
	if strings.Contains(filepath.Base(debugger[0]), "gdb") {
		command.Args = append(command.Args, gdbArguments(debugger[1:], bot.Command(), input)...)
		command.Stdin = c.InOrStdin()
	} else {
		// A tool such as valgrind takes no orders, and passes its input on.
		command.Args = append(command.Args, debugger[1:]...)
		command.Args = append(command.Args, bot.Command()...)
		command.Stdin = strings.NewReader(requests)
	}
	return runOnTerminal(command)
}

// gdbArguments puts the user's options before run, so that they can set breakpoints.
func gdbArguments(options, bot []string, input string) []string {
	arguments := []string{"-q", "-ex", "set args " + shellLine(bot[1:]) + " < " + shellLine([]string{input})}
	arguments = append(arguments, options...)
	return append(arguments, "-ex", "run", "-ex", "backtrace", bot[0])
}

// runOnTerminal leaves Ctrl-C to the command, which gets it from the terminal, and passes on the other signals.
func runOnTerminal(command *exec.Cmd) error {
	if !interrupt.HandOver() {
		return errInterrupted
	}
	signals := make(chan os.Signal, 2)
	interrupt.Notify(signals)
	if err := command.Start(); err != nil {
		return err
	}
	ended := make(chan error, 1)
	go func() { ended <- command.Wait() }()
	for {
		select {
		case received := <-signals:
			if received != os.Interrupt {
				_ = command.Process.Signal(received) // It may have ended already.
			}
		case err := <-ended:
			var exit *exec.ExitError
			if errors.As(err, &exit) {
				return nil // Its status tells of the bot, which the user has just seen.
			}
			return err
		}
	}
}
