package main

import (
	"time"

	"github.com/spf13/cobra"

	"bergerie/ai/coach"
	"bergerie/save"
	"bergerie/ui"
	"bergerie/ui/report"
)

func newDailyCommand() *cobra.Command {
	command := &cobra.Command{
		Use:   "daily",
		Short: "Open the day's puzzle",
		Long: `Daily opens the puzzle of the day, which is the same for everyone. With --json
it prints it. Only today's puzzle adds to your streak.`,
		Example: "  bergerie daily\n  bergerie daily --date 2026-12-31 --json",
		Args:    cobra.NoArgs,
	}
	addFormats(command, false)
	dateText := command.Flags().String("date", "", "the puzzle's `DATE`, as YYYY-MM-DD (default: today)")
	command.RunE = func(*cobra.Command, []string) (err error) {
		date := time.Now()
		if anyChanged(command, "date") {
			date, err = save.ParseDate(*dateText)
			if err != nil {
				return err
			}
		}
		if printer(command).Format != report.JSON {
			options := screenOptions(command, newSeed())
			options.Daily = date
			return failed(ui.Run(options))
		}
		finder := coach.New()
		defer finder.Close()
		puzzle, err := finder.Daily(command.Context(), date)
		if err != nil {
			return failed(err)
		}
		return show(command, report.Daily(date, puzzle))
	}
	return command
}
