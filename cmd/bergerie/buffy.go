package main

import (
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"bergerie/ai"
	"bergerie/ai/slayer"
	"bergerie/board"
	"bergerie/board/buffy"
	"bergerie/ui"
)

// maxThreads is the most that a --threads flag takes.
const maxThreads = 256

func newBuffyCommand() *cobra.Command {
	command := &cobra.Command{
		Use:   "buffy",
		Short: "Watch Buffy against the vampires",
		Long:  "Buffy hunts the vampires that hunt the humans. The same settings and seed show\nthe same run again.",
		Args:  cobra.NoArgs,
	}
	setup, flags, seed := buffy.DefaultSetup(), command.Flags(), addSeed(command)
	size := flags.String("size", setup.Size.String(), "the field's `WIDTHxHEIGHT`, each from 1 to 1000")
	flags.IntVar(&setup.Vampires, "vampires", setup.Vampires, "the number `N` of vampires")
	flags.IntVar(&setup.Humans, "humans", setup.Humans, "the number `N` of humans")
	strategy := addStrategy(command)
	command.RunE = func(*cobra.Command, []string) (err error) {
		options := screenOptions(command, seed)
		setup.Size, err = board.ParseSize(*size)
		if err != nil {
			return err
		}
		options.Tab, options.Field, options.Strategy = command.Name(), setup, strings.ToLower(*strategy)
		if _, err := slayer.Experiment(setup, options.Strategy, 0); err != nil {
			return err
		}
		return failed(ui.Run(options))
	}
	command.AddCommand(newStatsCommand())
	return command
}

func addStrategy(command *cobra.Command) *string {
	strategy := command.Flags().String("strategy", slayer.Names()[0], "Buffy's `STRATEGY`: nearest, intercept or planner")
	offer(command, "strategy", slayer.Names()...)
	return strategy
}

func newStatsCommand() *cobra.Command {
	command := &cobra.Command{
		Use:   "stats",
		Short: "Measure how often Buffy succeeds",
		Long: `Stats plays many runs and gives the rate of success with its 95% interval. Lists
(5,10,20) and ranges (10..100:10) sweep every combination. The result depends on
the seed, and never on the number of threads.`,
		Example: `  bergerie buffy stats --seed 1
  bergerie buffy stats --vampires 5,10,20 --strategy nearest,intercept --csv`,
		Args: cobra.NoArgs,
	}
	defaults, flags, seed := buffy.DefaultSetup(), command.Flags(), addSeed(command)
	var sweep slayer.Sweep
	flags.StringVar(&sweep.Sizes, "size", defaults.Size.String(), "the field's `WIDTHxHEIGHT`, each from 1 to 1000")
	flags.StringVar(&sweep.Vampires, "vampires", strconv.Itoa(defaults.Vampires), "the number `N` of vampires")
	flags.StringVar(&sweep.Humans, "humans", strconv.Itoa(defaults.Humans), "the number `N` of humans")
	strategy := addStrategy(command)
	runs := flags.Int("runs", 10000, "the number `N` of runs for each combination")
	threads := flags.Int("threads", 0, "the number `N` of threads (default: one for each core)")
	addFormats(command, true)
	command.RunE = func(*cobra.Command, []string) error {
		if err := checkRange("runs", *runs, 1, 1_000_000_000); err != nil {
			return err
		}
		if err := checkRange("threads", *threads, 0, maxThreads); err != nil {
			return err
		}
		sweep.Strategies = *strategy
		rows, err := sweep.Rows(uint64(*seed))
		if err != nil {
			return err
		}
		var done []slayer.Row
		trackWork(command, func(progress func(ai.Progress)) {
			done = slayer.MeasureRows(command.Context(), rows, *runs, *threads, progress)
		})
		if len(done) == 0 {
			return interruption(command)
		}
		return showEvenIfInterrupted(command, printer(command).Buffy(done, len(rows) > 1, isTerminal(command.OutOrStdout())))
	}
	return command
}
