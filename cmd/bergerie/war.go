package main

import (
	"github.com/spf13/cobra"

	"bergerie/board/war"
	"bergerie/ui"
)

func newWarCommand() *cobra.Command {
	command := &cobra.Command{
		Use:   "war [FILE]",
		Short: "Play the war game",
		Long:  "War is two armies of eight units that move, fuse and attack for 100 turns.\nA file is a saved game to go on with.",
		Example: `  bergerie war --opponent ia2
  bergerie war --play none --tie both
  bergerie war --opponent mine=ia0.cpp --play none --against ia1`,
		Args: cobra.MaximumNArgs(1),
	}
	descriptor := mustFind(war.Name)
	addOptions(command, descriptor)
	seed, terms := addSeed(command), addTerms(command)
	play := command.Flags().String("play", "player1", "the `SIDE` that you take: player1, player2, both or none")
	opponents := addOpponents(command, war.Name, "ia1")
	addTrust(command, &opponents.isTrusted)
	offer(command, "play", "player1", "player2", "both", "none")
	command.RunE = func(_ *cobra.Command, args []string) error {
		defer opponents.close()
		options := screenOptions(command, seed)
		options.Tab, options.Terms = war.Name, *terms
		// A saved game names its bot, but never the command that starts it.
		isSetUp := anyChanged(command, "play", "against", "clock", "match") || len(chosenOptions(command, descriptor)) > 0
		hasOpponent := anyChanged(command, "opponent")
		if len(args) > 0 && (isSetUp || opponents.changesSavedPlayers(command)) {
			return errFileAndFlags
		} else if len(args) > 0 {
			return openRecord(command, options, args[0], opponents)
		}
		game, err := deal(command, descriptor, options.Seed)
		if err != nil {
			return err
		}
		options.Game = game
		if err := opponents.seat(&options, *play); err != nil {
			return err
		}
		if !isSetUp && !hasOpponent {
			options.Game = nil // The screen then takes the setup last chosen.
		}
		return failed(ui.Run(options))
	}
	return command
}
