// Bergerie is wolf and lamb, and three more games, in a terminal.
//
// This package is flags and wiring. Each command has a file of its name, which declares its flags, checks them,
// calls the package that does the work, and prints what package report has worded.
package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"runtime"
	"sync"

	"github.com/spf13/cobra"
	"go.uber.org/automaxprocs/maxprocs"

	"bergerie/ai/arena"
	"bergerie/ai/roster"
	"bergerie/ai/tournament"
	"bergerie/board"
	"bergerie/ui/interrupt"
)

const (
	exitFailed = 1
	exitUsage  = 2
)

const (
	errUsage board.Message = "%v\nSee '%s --help'."
	errAbout board.Message = "%s: %v"
)

func main() {
	// In a container with a quota, fewer cores can be used than the machine has. If that cannot be read, all are.
	_, _ = maxprocs.Set()
	root := newRoot()
	readLookFirst(root, os.Args[1:])
	sayInterrupted := interruptionNotice(root)
	ctx := interrupt.Watch(arena.KillAll, sayInterrupted, exitFailed)
	os.Exit(execute(ctx, root, sayInterrupted))
}

// execute runs the command that the arguments name, and returns the exit status.
func execute(ctx context.Context, root *cobra.Command, sayInterrupted func()) int {
	// Otherwise cobra refuses to run after a double click on Windows.
	cobra.MousetrapHelpText = ""
	command, err := root.ExecuteContextC(ctx)
	// Any error after a signal is likely to be its effect, such as an input that was
	// cut short. For the engine, a signal is one of the usual ways to be told to quit.
	if ctx.Err() != nil && (err != nil || command.Name() != "engine") {
		sayInterrupted()
		return exitFailed
	}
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
		newResumeCommand(), newReplayCommand(), newShowCommand(), newReviewCommand(), newScoresCommand(),
		newSolveCommand(), newTournamentCommand(), newEngineCommand(), newSelfPlayCommand(),
		newRetryCommand(), newCheckCommand(), newHostCommand(), newJoinCommand(),
		newChallengesCommand(), newDailyCommand(), newMethodCommand(), newKitCommand(),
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

// misusedOrFailed is failed for work that begins by reading players, which the user may have written wrongly.
func misusedOrFailed(err error) error {
	if roster.IsMisuse(err) || errors.Is(err, tournament.ErrEntrants) || errors.Is(err, tournament.ErrGauntlet) {
		return err
	}
	return failed(err)
}

func complain(command *cobra.Command, err error) {
	p := errorPrinter(command)
	command.PrintErrln("bergerie:", p.Encode(p.Error(err)))
}

// show writes a command's result.
func show(command *cobra.Command, result string) error {
	_, err := fmt.Fprint(command.OutOrStdout(), printer(command).Encode(result))
	return failed(err)
}

const errInterrupted board.Message = "interrupted"

// interruption returns an error if the user has stopped the command.
func interruption(command *cobra.Command) error {
	if command.Context().Err() != nil {
		return failed(errInterrupted)
	}
	return nil
}

// interruptionNotice returns what says "interrupted". It does so once, since a
// command may stop by itself just as its grace runs out.
func interruptionNotice(root *cobra.Command) func() {
	var once sync.Once
	return func() { once.Do(func() { complain(root, errInterrupted) }) }
}

// release is a constant because gccgo ignores the linker's -X flag.
const release = "1.0.0"

func version() string {
	return fmt.Sprintf("%s (%s/%s, %s)", release, runtime.GOOS, runtime.GOARCH, runtime.Compiler)
}
