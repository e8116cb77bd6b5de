package main

import (
	"strconv"

	"github.com/spf13/cobra"

	"bergerie/ai"
	"bergerie/board/buffy"
	"bergerie/ui/interrupt"
	"bergerie/ui/report"
)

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
	usual, flags, seed := buffy.DefaultSetup(), command.Flags(), addSeed(command)
	size := flags.String("size", usual.Size.String(), "the field's `WIDTHxHEIGHT`, each from 1 to 1000")
	vampires := flags.String("vampires", strconv.Itoa(usual.Vampires), "the number `N` of vampires")
	humans := flags.String("humans", strconv.Itoa(usual.Humans), "the number `N` of humans")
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
		rows, err := sweep(*size, *vampires, *humans, *strategy, uint64(*seed))
		if err != nil {
			return err
		}
		var done int
		interrupt.Finish(func() { done = measure(command, rows, *runs, *threads) })
		if done > 0 {
			if err := show(command, printer(command).Buffy(rows[:done], len(rows) > 1, isTerminal(command.OutOrStdout()))); err != nil {
				return err
			}
		}
		return interruption(command)
	}
	return command
}

const maxThreads = 256

// measure fills in the rows, and returns how many it finished before any interruption.
func measure(command *cobra.Command, rows []report.BuffyRow, runs, threads int) int {
	bar := newProgressBar(command)
	defer bar.erase()
	for i := range rows {
		statistics, err := rows[i].Measure(command.Context(), runs, threads, func(done int) {
			bar.show(ai.Progress{Done: i*runs + done, Total: len(rows) * runs})
		})
		if err != nil {
			return i
		}
		rows[i].Statistics = statistics
	}
	return len(rows)
}
