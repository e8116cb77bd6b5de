package main

import (
	"strings"

	"github.com/spf13/cobra"

	"bergerie/ai/roster"
	"bergerie/board/war"
	"bergerie/ui"
)

func newWarCommand() *cobra.Command {
	command := &cobra.Command{
		Use:     "war [FILE]",
		Short:   "Play the war game",
		Long:    "War is two armies of eight units that move, fuse and attack for 100 turns.\nA file is a saved game to go on with.",
		Example: "  bergerie war --opponent ia2\n  bergerie war --play none --tie both",
		Args:    cobra.MaximumNArgs(1),
	}
	descriptor := mustFind(war.Name)
	addOptions(command, descriptor)
	seed := addSeed(command)
	play := command.Flags().String("play", "player1", "the `SIDE` that you take: player1, player2, both or none")
	opponent := command.Flags().String("opponent", "ia1", "the machine's `STRATEGY`: random, fusion, attack, flee, ia1 or ia2")
	offer(command, "play", "player1", "player2", "both", "none")
	offer(command, "opponent", roster.Names(war.Name)...)
	command.RunE = func(_ *cobra.Command, args []string) error {
		options := screenOptions(command, seed)
		options.Tab = war.Name
		*opponent = strings.ToLower(*opponent)
		chosen := anyChanged(command, "play", "opponent") || len(chosenOptions(command, descriptor)) > 0
		if len(args) > 0 && chosen {
			return errFileAndFlags
		} else if len(args) > 0 {
			return openRecord(command, options, args[0])
		}
		game, err := deal(command, descriptor, options.Seed)
		if err != nil {
			return err
		}
		if _, err := roster.New(war.Name, *opponent, 0); err != nil {
			return err
		}
		if chosen {
			options.Game = game
			options.Seats, err = seats(*play, options.Game.Sides(), *opponent)
			if err != nil {
				return err
			}
		}
		return failed(ui.Run(options))
	}
	return command
}
