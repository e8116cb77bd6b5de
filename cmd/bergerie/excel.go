package main

import (
	"github.com/spf13/cobra"

	"bergerie/board"
)

const errExcelOnTerminal board.Message = "--excel writes a file that a terminal cannot show: add > results.csv"

// addExcel adds --excel to a command that has the other formats. A terminal is refused before any work is done.
func addExcel(command *cobra.Command) {
	isExcel := command.Flags().Bool("excel", false, "write a file for Excel: add > results.csv")
	for _, other := range []string{"json", "csv", "markdown"} {
		command.MarkFlagsMutuallyExclusive(other, "excel")
	}
	command.PreRunE = func(*cobra.Command, []string) error {
		if *isExcel && isTerminal(command.OutOrStdout()) {
			return errExcelOnTerminal
		}
		return nil
	}
}
