package main

import (
	"github.com/spf13/cobra"

	"bergerie/save/record"
	"bergerie/ui"
)

// clockFlag is --clock.
type clockFlag struct{ *record.TimeControl }

func (f clockFlag) Set(text string) (err error) {
	*f.TimeControl, err = record.ParseTimeControl(text)
	return err
}

func (clockFlag) Type() string { return "M+S" }

// addTerms adds the flags that choose a clock and a match.
func addTerms(command *cobra.Command) *ui.Terms {
	terms := &ui.Terms{}
	command.Flags().Var(clockFlag{&terms.Clock}, "clock", "a clock of `M+S`: minutes for each side, and seconds added for each move")
	command.Flags().BoolVar(&terms.IsMatch, "match", false, "play a match: two games, with the sides swapped")
	offer(command, "clock", "1+1", "3+2", "10+0")
	return terms
}
