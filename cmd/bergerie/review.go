package main

import (
	"github.com/spf13/cobra"

	"bergerie/ai/coach"
	"bergerie/board"
	"bergerie/board/lamb"
	"bergerie/save"
)

const errNotLamb board.Message = "%s is a game of %s: only wolf and lamb can be reviewed"

func newReviewCommand() *cobra.Command {
	command := &cobra.Command{
		Use:   "review FILE",
		Short: "List the mistakes of a game of wolf and lamb",
		Long: `Review goes through the game in a file, or saved under a name. For each move
that threw a win away it gives the reason, the right move and the winning line.`,
		Args: cobra.ExactArgs(1),
	}
	addFormats(command, false)
	command.RunE = func(_ *cobra.Command, args []string) error {
		path := save.UserStore().Locate(args[0])
		record, err := readRecord(command, path)
		if err != nil {
			return failed(err)
		}
		if record.Game.Name() != lamb.Name {
			return failed(errNotLamb.With(path, record.Game.Name()))
		}
		reviewer := coach.New()
		defer reviewer.Close()
		bar := newProgressBar(command)
		review := reviewer.Review(command.Context(), record.Game, record.Moves, bar.show)
		bar.erase()
		if err := interruption(command); err != nil {
			return err
		}
		return show(command, printer(command).Review(record, review))
	}
	return command
}
