package main

import (
	"context"
	"time"

	"github.com/spf13/cobra"

	"bergerie/ai/solve"
	"bergerie/board"
	"bergerie/board/ints"
	"bergerie/board/lamb"
	"bergerie/ui/interrupt"
)

const (
	errOutOfTime board.Message = "time is up: allow more with --time"
	errBeyond    board.Message = "no table fits in --memory, and no proof within it covers this position"
	noteNoTable  board.Message = "short of memory (%d MiB): no table fits, so the answer has no distance"
	noteNoRoom   board.Message = "short of memory (%d MiB): a table or a proof that does not fit might give the answer"
	errNotExact  board.Message = "--exact is not met"
	errPositive  board.Message = "--%s must be more than 0"
)

type solveCommand struct {
	*cobra.Command
	solver solve.Solver
	limit  time.Duration
	memory int // the budget, in MiB
	// exact insists on a distance, and lacksDistance tells that some answer has none.
	exact, lacksDistance bool
	// noted holds what has been said of a shortage, so that a batch says each thing once.
	noted map[board.Message]bool
}

func newSolveCommand() *cobra.Command {
	c := &solveCommand{noted: map[board.Message]bool{}, Command: &cobra.Command{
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
	position := flags.String("position", "", "solve this `POSITION` in place of a setup")
	batch := flags.Bool("batch", false, "read one position a line, and answer each with a line")
	verifies := flags.Bool("verify", false, "check the wolves' win against every reply (no time limit unless --time is given)")
	flags.BoolVar(&c.exact, "exact", false, "insist on a distance, though the winner alone is quicker")
	sizes := flags.String("sizes", "", "make a table of results for a `LIST` of sizes, such as 4-10,6x4-12")
	markdown := flags.Bool("markdown", false, "write the table of results in Markdown")
	memory := flags.Int("memory", solve.DefaultMemory>>20, "the most memory to use, in `MiB`")
	flags.DurationVar(&c.limit, "time", time.Minute, "the most `TIME` to spend on a position")
	addFormats(c.Command, false)
	for _, option := range descriptor.Options {
		c.MarkFlagsMutuallyExclusive(option.Name, "position", "batch", "sizes")
	}
	c.MarkFlagsMutuallyExclusive("batch", "json", "markdown")
	c.MarkFlagsMutuallyExclusive("batch", "sizes", "verify")
	c.PostRunE = func(*cobra.Command, []string) error {
		if c.lacksDistance {
			return failed(errNotExact)
		}
		return nil
	}
	c.RunE = func(*cobra.Command, []string) (err error) {
		c.memory, err = limitMemory(c.Command, *memory, nil)
		if err != nil {
			return err
		}
		if c.limit <= 0 {
			return errPositive.With("time")
		}
		// The budget of the process does the limiting, so that the solver can tell when it falls short of the usual.
		c.solver.Memory = int64(ints.Max(*memory, solve.DefaultMemory>>20)) << 20
		if anyChanged(c.Command, "sizes") {
			return c.solveSizes(*sizes)
		}
		if *markdown {
			return errMarkdownAlone
		}
		if *batch {
			return c.solveLines()
		}
		if !anyChanged(c.Command, "position") {
			game, err := deal(c.Command, descriptor, 0)
			if err != nil {
				return err
			}
			*position = game.Start().String()
		}
		start, err := lamb.ParsePosition(*position)
		if err != nil {
			return err
		}
		if *verifies {
			return c.verifyOne(start)
		}
		return c.solveOne(start)
	}
	return c.Command
}

// analyse says on standard error why an answer falls short. If the position is one of many,
// locate adds to an error which one, and only a want of time or memory is reported. Otherwise it is nil.
func (c *solveCommand) analyse(position lamb.Position, locate func(error) error) solve.Analysis {
	ctx, cancel := context.WithTimeout(c.Context(), c.limit)
	defer cancel()
	analysis := c.ask(ctx, position, locate)
	switch {
	case analysis.Exact || c.Context().Err() != nil:
	case ctx.Err() != nil:
		c.complainOf(locate, errOutOfTime)
	case c.exact:
	case analysis.ShortOfMemory && analysis.Known:
		c.noteOnce(noteNoTable)
	case analysis.ShortOfMemory:
		c.noteOnce(noteNoRoom)
	case locate == nil && !analysis.Known:
		complain(c.Command, errBeyond)
	}
	return analysis
}

// ask says why there is no distance, if one was insisted on.
func (c *solveCommand) ask(ctx context.Context, position lamb.Position, locate func(error) error) solve.Analysis {
	bar := newProgressBar(c.Command)
	defer bar.erase()
	var analysis solve.Analysis
	var err error
	interrupt.Finish(func() {
		if c.exact {
			analysis, err = c.solver.AnalyseExactly(ctx, position, bar.show)
		} else {
			analysis = c.solver.Analyse(ctx, position, bar.show)
		}
	})
	if err != nil && c.Context().Err() == nil {
		bar.erase()
		c.complainOf(locate, err)
		c.lacksDistance = true
	}
	return analysis
}

func (c *solveCommand) complainOf(locate func(error) error, err error) {
	if locate != nil {
		err = locate(err)
	}
	complain(c.Command, err)
}

func (c *solveCommand) noteOnce(message board.Message) {
	if !c.noted[message] {
		complain(c.Command, message.With(c.memory))
	}
	c.noted[message] = true
}

func (c *solveCommand) solveOne(position lamb.Position) error {
	if err := show(c.Command, printer(c.Command).Analysis(&position, c.analyse(position, nil))); err != nil {
		return err
	}
	return interruption(c.Command)
}
