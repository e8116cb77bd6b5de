package main

import (
	"strings"

	"github.com/spf13/cobra"

	"bergerie/board"
	"bergerie/board/games"
	"bergerie/save"
	"bergerie/ui/report"
)

func newScoresCommand() *cobra.Command {
	command := &cobra.Command{
		Use:   "scores",
		Short: "Print the score archive",
		Long: `Scores adds up the finished games for each player. A game with an undo, a hint
or a change of sides does not count towards the highest level beaten, nor
does one without the standard pack on a board of 8x8 or more. It also
prints each name's lessons, puzzles, challenges and levels beaten.`,
		Args: cobra.NoArgs,
	}
	addFormats(command, true)
	game := command.Flags().String("game", "", "count only one `GAME`, such as lamb or war")
	size := command.Flags().String("size", "", "count only the boards of one `SIZE`, such as 8x8")
	order := command.Flags().String("sort", report.ScoreOrders()[0], "the `ORDER`: wins, games, losses, level or name")
	offer(command, "game", games.Names()...)
	offer(command, "sort", report.ScoreOrders()...)
	command.RunE = func(*cobra.Command, []string) error {
		if _, err := games.Find(*game); err != nil && *game != "" {
			return err
		}
		if *size != "" {
			parsed, err := board.ParseSize(*size)
			if err != nil {
				return err
			}
			*size = parsed.String()
		}
		store := save.UserStore()
		archive, exercises := store.Archive(), store.Exercises()
		text, err := printer(command).Scores(archive, exercises, strings.ToLower(*game), *size, strings.ToLower(*order))
		if err != nil {
			return err
		}
		for _, entry := range archive {
			if entry.Err != nil {
				complain(command, entry.Err)
			}
			printWarnings(command, entry.Path, entry.Warnings)
		}
		for _, exercise := range exercises {
			if exercise.Err != nil {
				complain(command, exercise.Err)
			}
			printWarnings(command, exercise.Path, exercise.Warnings)
		}
		return show(command, text)
	}
	return command
}
