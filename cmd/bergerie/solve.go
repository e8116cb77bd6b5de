package main

import (
	"io"
	"time"

	"github.com/spf13/cobra"

	"bergerie/ai"
	"bergerie/ai/solve"
	"bergerie/ai/solve/query"
	"bergerie/board"
	"bergerie/board/ints"
	"bergerie/board/lamb"
	"bergerie/ui/interrupt"
	"bergerie/ui/report"
)

const (
	errNotExact      board.Message = "--exact is not met"
	errPositive      board.Message = "--%s must be more than 0"
	errMarkdownAlone board.Message = "--markdown goes with --sizes"
)

type solveCommand struct {
	*cobra.Command
	runner query.Runner

	position, sizes         string
	batch, verify, markdown bool
	memory                  int // in MiB
}

func newSolveCommand() *cobra.Command {
	c := &solveCommand{Command: &cobra.Command{
		Use:   "solve",
		Short: "Work out who wins at wolf and lamb",
		Long: `Solve gives the winner of a position and of each move in it: with the distance
where a table fits in memory, and otherwise by a proof. It says unknown rather
than guess.`,
		Example: `  bergerie solve --size 10x10
  bergerie solve --position 8x8:b8,d8,f8,h8:e1:lamb --json
  bergerie solve --batch < positions.txt
  bergerie solve --size 12x12 --exact
  bergerie solve --size 20x20 --verify
  bergerie solve --sizes 4-10,6x4-12 --markdown`,
		Args: cobra.NoArgs,
	}}
	descriptor := mustFind(lamb.Name)
	addOptions(c.Command, descriptor)
	flags := c.Flags()
	flags.StringVar(&c.position, "position", "", "solve this `POSITION` in place of a setup")
	flags.BoolVar(&c.batch, "batch", false, "read one position a line, and answer each with a line")
	flags.BoolVar(&c.verify, "verify", false, "check the wolves' win against every reply (no time limit unless --time is given)")
	flags.BoolVar(&c.runner.Exact, "exact", false, "insist on a distance, though the winner alone is quicker")
	flags.StringVar(&c.sizes, "sizes", "", "make a table of results for a `LIST` of sizes, such as 4-10,6x4-12")
	flags.BoolVar(&c.markdown, "markdown", false, "write the table of results in Markdown")
	flags.IntVar(&c.memory, "memory", solve.DefaultMemory>>20, "the most memory to use, in `MiB`")
	flags.DurationVar(&c.runner.TimeLimit, "time", time.Minute, "the most `TIME` to spend on a position")
	addFormats(c.Command, false)
	for _, option := range descriptor.Options {
		c.MarkFlagsMutuallyExclusive(option.Name, "position", "batch", "sizes")
	}
	c.MarkFlagsMutuallyExclusive("batch", "json", "markdown")
	c.MarkFlagsMutuallyExclusive("batch", "sizes", "verify")
	c.RunE = func(*cobra.Command, []string) error { return c.run() }
	c.PostRunE = func(*cobra.Command, []string) error {
		if c.runner.LacksDistance() {
			return failed(errNotExact)
		}
		return nil
	}
	return c.Command
}

func (c *solveCommand) run() (err error) {
	c.runner.MemoryMiB, err = limitMemory(c.Command, c.memory, nil)
	if err != nil {
		return err
	}
	if c.runner.TimeLimit <= 0 {
		return errPositive.With("time")
	}
	// The budget of the process does the limiting, so that the solver can tell when it has less than the default.
	c.runner.Solver = &solve.Solver{Memory: ints.Max64(int64(c.memory)<<20, solve.DefaultMemory)}
	c.runner.Track = func(work func(progress func(ai.Progress))) { trackWork(c.Command, work) }
	c.runner.Warn = func(err error) { complain(c.Command, err) }
	switch {
	case anyChanged(c.Command, "sizes"):
		return c.solveSizes()
	case c.markdown:
		return errMarkdownAlone
	case c.batch:
		return c.solveBatch()
	}
	start, err := c.start()
	if err != nil {
		return err
	}
	if c.verify {
		return c.verifyPosition(start)
	}
	return showEvenIfInterrupted(c.Command, printer(c.Command).Analysis(&start, c.runner.Position(c.Context(), start)))
}

// start returns the position that the flags ask for.
func (c *solveCommand) start() (lamb.Position, error) {
	if anyChanged(c.Command, "position") {
		return lamb.ParsePosition(c.position)
	}
	game, err := deal(c.Command, mustFind(lamb.Name), 0)
	if err != nil {
		return lamb.Position{}, err
	}
	return lamb.ParsePosition(game.Start().String())
}

func (c *solveCommand) solveSizes() error {
	rows, err := c.runner.Sizes(c.Context(), c.sizes)
	if err != nil {
		return err
	}
	return showEvenIfInterrupted(c.Command, printer(c.Command).SizeResults(rows))
}

func (c *solveCommand) solveBatch() error {
	err := c.runner.Batch(c.Context(), c.InOrStdin(), func(value solve.Value) error {
		_, err := io.WriteString(c.OutOrStdout(), report.Value(value))
		return err
	})
	if interrupted := interruption(c.Command); interrupted != nil {
		return interrupted
	}
	return failed(err)
}

// verifyPosition checks every start of the lamb's, unless the user has chosen one.
func (c *solveCommand) verifyPosition(position lamb.Position) (err error) {
	starts := []lamb.Position{position}
	if !anyChanged(c.Command, "position", "start") {
		starts, err = query.EveryStart(position)
		if err != nil {
			return err
		}
	}
	var limit time.Duration
	if anyChanged(c.Command, "time") {
		limit = c.runner.TimeLimit
	}
	verification := c.runner.Verify(c.Context(), position, starts, limit)
	if err := show(c.Command, printer(c.Command).Verification(&position, verification)); err != nil {
		return err
	}
	return failed(verification.Failure)
}

// trackWork shows the progress of some work that stops by itself after Ctrl-C, and lets it give its partial results.
func trackWork(command *cobra.Command, work func(progress func(ai.Progress))) {
	bar := newProgressBar(command)
	defer bar.erase()
	interrupt.Finish(func() { work(bar.show) })
}

// showEvenIfInterrupted writes a result, which may be partial, and then fails if the user has stopped the command.
func showEvenIfInterrupted(command *cobra.Command, result string) error {
	if err := show(command, result); err != nil {
		return err
	}
	return interruption(command)
}
