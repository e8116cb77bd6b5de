// Bergerie is wolf and lamb, and three more games, in a terminal.
package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/signal"
	"syscall"

	"github.com/spf13/cobra"

	"bergerie/board"
	"bergerie/ui/report"
)

const (
	exitFailed = 1
	exitUsage  = 2
)

const errUsage board.Reason = "%v\nSee '%s --help'."

func main() {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM, syscall.SIGHUP)
	status := run(ctx, os.Args[1:], os.Stdin, os.Stdout, os.Stderr)
	stop()
	os.Exit(status)
}

func run(ctx context.Context, args []string, in io.Reader, out, errOut io.Writer) int {
	root := newRoot()
	root.SetArgs(args)
	root.SetIn(in)
	root.SetOut(out)
	root.SetErr(errOut)
	command, err := root.ExecuteContextC(ctx)
	if err == nil {
		return 0
	}
	var inWork failure
	if errors.As(err, &inWork) {
		complain(command, inWork.error)
		return exitFailed
	}
	complain(command, errUsage.With(withReason(err), command.CommandPath()))
	return exitUsage
}

func newRoot() *cobra.Command {
	root := newLambCommand()
	root.Version, root.SilenceErrors, root.SilenceUsage = version(), true, true
	addLook(root)
	root.AddCommand(
		newWarCommand(), newBuffyCommand(), newRobotsCommand(),
		newResumeCommand(), newReplayCommand(), newShowCommand(), newScoresCommand(),
		newSolveCommand(), newTournamentCommand(), newEngineCommand(), newSelfPlayCommand(),
	)
	addMemory(root)
	readNumbersPlainly(root)
	return root
}

// failure is an error in the work itself. Any other error is wrong usage.
type failure struct{ error }

func (f failure) Unwrap() error { return f.error }

func failed(err error) error {
	if err == nil {
		return nil
	}
	return failure{err}
}

func complain(command *cobra.Command, err error) {
	p := printer(command)
	p.Format = report.Table
	command.PrintErrln("bergerie:", p.Encode(p.Error(err)))
}

// show writes a command's result.
func show(command *cobra.Command, result string) error {
	_, err := fmt.Fprint(command.OutOrStdout(), printer(command).Encode(result))
	return failed(err)
}

const errInterrupted board.Reason = "interrupted"

// interruption returns an error if the user has stopped the command.
func interruption(command *cobra.Command) error {
	if command.Context().Err() != nil {
		return failed(errInterrupted)
	}
	return nil
}
