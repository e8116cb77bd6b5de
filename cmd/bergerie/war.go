package main

import (
	"strings"

	"github.com/spf13/cobra"

	"bergerie/ai/roster"
	"bergerie/board/war"
	"bergerie/ui"
)

var ruleFlagNames = []string{"losses", "tie"}

// addRules adds the house rules' flags, and returns what reads them.
func addRules(command *cobra.Command) func() (war.Rules, error) {
	losses := command.Flags().String("losses", "half", "the `RULE` for a fight's winner: it loses half the loser's soldiers, or none")
	tie := command.Flags().String("tie", "attacker", "`WHO` wins between equal units: attacker, defender, or both are removed")
	offer(command, "losses", "half", "none")
	offer(command, "tie", "attacker", "defender", "both")
	return func() (war.Rules, error) { return war.ParseRules(*losses, *tie) }
}

func newWarCommand() *cobra.Command {
	command := &cobra.Command{
		Use:     "war [FILE]",
		Short:   "Play the war game",
		Long:    "War is two armies of eight units that move, fuse and attack for 100 turns.\nA file is a saved game to go on with.",
		Example: "  bergerie war --opponent ia2\n  bergerie war --play none --tie both",
		Args:    cobra.MaximumNArgs(1),
	}
	readRules, seed := addRules(command), addSeed(command)
	play := command.Flags().String("play", "player1", "the `SIDE` that you take: player1, player2, both or none")
	opponent := command.Flags().String("opponent", "ia1", "the machine's `STRATEGY`: random, fusion, attack, flee, ia1 or ia2")
	offer(command, "play", "player1", "player2", "both", "none")
	offer(command, "opponent", roster.Names(war.Name)...)
	command.RunE = func(_ *cobra.Command, args []string) error {
		options := screenOptions(command, seed)
		options.Tab, *opponent = war.Name, strings.ToLower(*opponent)
		chosen := anyChanged(command, "play", "opponent", "losses", "tie")
		if len(args) > 0 && chosen {
			return errFileAndFlags
		} else if len(args) > 0 {
			return openRecord(command, options, args[0])
		}
		rules, err := readRules()
		if err != nil {
			return err
		}
		if _, err := roster.New(war.Name, *opponent, 0); err != nil {
			return err
		}
		if chosen {
			options.Game = war.GameFrom(war.Deal(rules, options.Seed))
			if options.Seats, err = seats(*play, options.Game.Sides(), *opponent); err != nil {
				return err
			}
		}
		return failed(ui.Run(options))
	}
	return command
}
