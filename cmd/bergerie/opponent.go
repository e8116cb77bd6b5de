package main

import (
	"strings"
	"time"

	"github.com/spf13/cobra"

	"bergerie/ai/roster"
	"bergerie/board"
	"bergerie/ui"
)

const (
	errAgainst  board.Message = "--against goes with --play none"
	errSameName board.Message = "two bots are named %s: give one another name"
)

// opponentFlags are the flags that name the machines of a game on screen, built in or outside.
type opponentFlags struct {
	opponent, against string
	moveTime          time.Duration
}

func addOpponents(command *cobra.Command, game, defaultOpponent string) *opponentFlags {
	f := addOpponent(command, defaultOpponent)
	command.Flags().StringVar(&f.against, "against", "", "with --play none, the `PLAYER` of the second side (default: the opponent again)")
	offer(command, "opponent", roster.Names(game)...)
	offer(command, "against", roster.Names(game)...)
	return f
}

func addOpponent(command *cobra.Command, defaultOpponent string) *opponentFlags {
	f := &opponentFlags{}
	command.Flags().StringVar(&f.opponent, "opponent", defaultOpponent, "a built-in `PLAYER`, or NAME=COMMAND for a bot that runs with your rights")
	command.Flags().DurationVar(&f.moveTime, "move-time", time.Second, "the `TIME` allowed for a bot's move")
	return f
}

func isBot(player string) bool { return strings.Contains(player, "=") }

// seat gives the machines every side that play does not name.
func (f *opponentFlags) seat(options *ui.Options, play string) error {
	if f.against != "" && !strings.EqualFold(play, "none") {
		return errAgainst
	}
	names, err := f.enter(options, options.Game.Name())
	if err != nil {
		return err
	}
	options.Seats, err = seats(play, options.Game.Sides(), names[0])
	if f.against != "" {
		options.Seats[1].Machine = names[1]
	}
	return err
}

// enter checks the players, puts those that are bots in the options, and returns their names.
func (f *opponentFlags) enter(options *ui.Options, game string) (names [2]string, err error) {
	if err := checkTime("move-time", f.moveTime); err != nil {
		return names, err
	}
	options.MoveTime = f.moveTime
	for i, player := range []string{f.opponent, f.against} {
		switch {
		case isBot(player):
			options.Bots[i], err = ui.NewBot(game, player)
			if err != nil {
				return names, failed(err)
			}
			names[i] = options.Bots[i].Name
		case player != "" || i == 0:
			names[i], _ = roster.BuiltIn(game, player)
			if _, err := roster.Opponent(game, names[i]); err != nil {
				return names, err
			}
		}
	}
	if bots := options.Bots; bots[0] != nil && bots[1] != nil && names[0] == names[1] {
		return names, errSameName.With(names[0])
	}
	return names, nil
}
