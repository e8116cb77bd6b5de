package main

import (
	"strings"

	"github.com/spf13/cobra"

	"bergerie/ai/roster"
	"bergerie/board"
	"bergerie/board/lamb"
	"bergerie/save"
	"bergerie/save/record"
	"bergerie/ui"
)

const defaultLevel = 2

const (
	errPlay             board.Message = "--play takes %s, %s, both or none, not %q"
	errLevelAndOpponent board.Message = "give --level or --opponent, not both; --against names a second machine"
	errFileAndFlags     board.Message = "a file holds its own settings: give either a file or flags"
)

func newLambCommand() *cobra.Command {
	command := &cobra.Command{
		Use:   "bergerie",
		Short: "wolf and lamb, and three more games, in a terminal",
		Long: `Bergerie is wolf and lamb (Fox and Hounds) in a terminal. The lamb tries to
reach the top row; the wolves try to trap it. Press ? in the game for the rules
and the keys. --play, --level or a setup flag starts a game at once.
The same screen holds a war game, Buffy and robots: g goes to the next.`,
		Example: `  bergerie                            open the game
  bergerie --level 1                  be the lamb against a gentle machine
  bergerie --play wolves --size 12x12 be the wolves on a larger board
  bergerie --play none --level 4      watch the machine play itself`,
	}
	addLambStart(command)
	seed, terms := addSeed(command), addTerms(command)
	play := command.Flags().String("play", "", "the `SIDE` that you take: lamb, wolves, both or none (default: both; with --level, lamb)")
	level := command.Flags().Int("level", defaultLevel, "the machine's level `N`, from 1 to 5")
	opponents := addOpponents(command, lamb.Name, "")
	offer(command, "play", "lamb", "wolves", "both", "none")
	offer(command, "level", "1", "2", "3", "4", "5")
	command.RunE = func(*cobra.Command, []string) (err error) {
		options := screenOptions(command, seed)
		options.Terms = *terms
		if anyChanged(command, "play", "level", "opponent", "against", "clock", "match") || hasLambStart(command) {
			if err := checkRange("level", *level, 1, roster.Levels); err != nil {
				return err
			}
			if !anyChanged(command, "play") {
				*play = defaultPlay(command)
			}
			if !anyChanged(command, "opponent") {
				opponents.opponent = roster.LevelName(*level)
			} else if anyChanged(command, "level") {
				return errLevelAndOpponent
			}
			options.Game, err = lambStart(command, options.Seed)
			if err != nil {
				return err
			}
			if err := opponents.seat(&options, *play); err != nil {
				return err
			}
		}
		return failed(ui.Run(options))
	}
	return command
}

// defaultPlay gives the user the lamb if a machine is named, and otherwise both sides.
func defaultPlay(command *cobra.Command) string {
	if anyChanged(command, "level", "opponent") {
		return "lamb"
	}
	return "both"
}

func screenOptions(command *cobra.Command, seed *seedFlag) ui.Options {
	return ui.Options{Seed: uint64(*seed), Store: save.UserStore(), Look: lookOf(command)}
}

// seats gives the machine every side that --play does not name.
func seats(play string, sides [2]string, machine string) ([2]record.Seat, error) {
	switch strings.ToLower(play) {
	case sides[0]:
		return [2]record.Seat{1: {Machine: machine}}, nil
	case sides[1]:
		return [2]record.Seat{0: {Machine: machine}}, nil
	case "none":
		return [2]record.Seat{{Machine: machine}, {Machine: machine}}, nil
	case "both":
		return [2]record.Seat{}, nil
	}
	return [2]record.Seat{}, errPlay.With(sides[0], sides[1], board.Excerpt(play))
}
