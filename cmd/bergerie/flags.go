package main

import (
	"strconv"
	"time"

	"github.com/spf13/cobra"

	"bergerie/board"
)

// seedFlag is --seed. Left out, it is a new seed each time.
type seedFlag uint64

func addSeed(command *cobra.Command) *seedFlag {
	seed := seedFlag(board.Mix(uint64(time.Now().UnixNano())) % board.ShortSeeds)
	command.Flags().Var(&seed, "seed", "the same seed `N` gives the same result (default: a new one)")
	command.Flags().Lookup("seed").DefValue = ""
	return &seed
}

func (s *seedFlag) Set(text string) error {
	seed, err := board.ParseSeed(text)
	*s = seedFlag(seed)
	return err
}

func (s *seedFlag) String() string { return strconv.FormatUint(uint64(*s), 10) }
func (s *seedFlag) Type() string   { return "N" }

// addFormats adds --json and, for a result that is a table, --csv.
func addFormats(command *cobra.Command, table bool) {
	command.Flags().Bool("json", false, "write JSON")
	if table {
		command.Flags().Bool("csv", false, "write CSV")
		command.MarkFlagsMutuallyExclusive("json", "csv")
	}
}

// offer has the shell complete a flag with some values.
func offer(command *cobra.Command, flag string, values ...string) {
	cobra.CheckErr(command.RegisterFlagCompletionFunc(flag, cobra.FixedCompletions(values, cobra.ShellCompDirectiveNoFileComp)))
}

func anyChanged(command *cobra.Command, flags ...string) bool {
	for _, flag := range flags {
		if command.Flags().Changed(flag) {
			return true
		}
	}
	return false
}

const errRange board.Message = "--%s goes from %d to %d, not %d"

func checkRange(flag string, value, min, max int) error {
	if value < min || value > max {
		return errRange.With(flag, min, max, value)
	}
	return nil
}
