package main

import (
	"errors"
	"io"
	"os"
	"os/exec"
	"sync"

	"github.com/spf13/cobra"

	"bergerie/ai/arena"
	"bergerie/ai/tournament"
	"bergerie/board"
	"bergerie/save"
	"bergerie/ui/interrupt"
)

const errNothingToAsk board.Message = "the game is over after ply %d: choose an earlier position with --ply"

type retryCommand struct {
	*cobra.Command
	options tournament.RetryOptions
	ply     int
}

func newRetryCommand() *cobra.Command {
	c := &retryCommand{Command: &cobra.Command{
		Use:   "retry RECORD PLAYER",
		Short: "Put a position of a recorded game to a bot again",
		Long: `Retry gives a bot the last position of a record, after the earlier ones of the
same side, and shows what it prints and whether its move is legal. The player
is NAME=COMMAND or a command, which runs with your rights, or a submission,
which is built and confined as in a tournament.`,
		Example: `  bergerie retry games/0003-group1-group4.txt groups/group4.cpp --debugger gdb`,
		Args:    cobra.ExactArgs(2),
	}}
	addLimits(c.Command, &c.options.Limits)
	addTrust(c.Command, &c.options.IsTrusted)
	c.Flags().IntVar(&c.ply, "ply", 0, "take the position after `N` moves (default: the last one)")
	c.Flags().StringVar(&c.options.Debugger, "debugger", "", "run the bot under a `PROGRAM` such as gdb, with no time limit")
	c.RunE = func(_ *cobra.Command, args []string) error {
		if err := checkLimits(c.options.Limits); err != nil {
			return err
		}
		if err := c.choosePosition(args[0]); err != nil {
			return err
		}
		c.options.Player = args[1]
		c.options.Reporter = newReporter(c.Command)
		return c.run()
	}
	return c.Command
}

// choosePosition takes nothing from the record but its game and its moves.
func (c *retryCommand) choosePosition(name string) error {
	record, err := readRecord(c.Command, save.UserStore().Locate(name))
	if err != nil {
		return failed(err)
	}
	if !anyChanged(c.Command, "ply") {
		c.ply = len(record.Moves)
	}
	if err := checkRange("ply", c.ply, 0, len(record.Moves)); err != nil {
		return err
	}
	c.options.Game, c.options.Moves = record.Game, record.Moves[:c.ply]
	return nil
}

func (c *retryCommand) run() error {
	retry, err := tournament.PrepareRetry(c.Context(), c.options)
	if errors.Is(err, board.ErrGameOver) {
		return errNothingToAsk.With(c.ply)
	}
	if err != nil {
		return misusedOrFailed(err)
	}
	defer retry.Close()
	if c.options.Debugger != "" {
		return failed(c.debug(retry))
	}
	return c.ask(retry)
}

// ask prints the lines of the exchange as they come, and then the verdict.
func (c *retryCommand) ask(retry *tournament.Retry) error {
	p := printer(c.Command)
	var printing sync.Mutex
	verdict, err := retry.Ask(c.Context(), func(line arena.Line) {
		printing.Lock()
		defer printing.Unlock()
		_, _ = io.WriteString(c.OutOrStdout(), p.Encode(p.Line(line))) // The verdict will meet the same error.
	})
	if err != nil {
		return failed(err)
	}
	return show(c.Command, p.Verdict(verdict, c.ply))
}

func (c *retryCommand) debug(retry *tournament.Retry) error {
	debugger, err := retry.DebugCommand(c.InOrStdin())
	if err != nil {
		return err
	}
	debugger.Stdout, debugger.Stderr = c.OutOrStdout(), c.ErrOrStderr()
	return runOnTerminal(debugger)
}

// runOnTerminal leaves Ctrl-C to the debugger, and passes on the other signals.
func runOnTerminal(command tournament.DebugCommand) error {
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
			if received == os.Interrupt {
				command.Interrupt()
			} else {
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
