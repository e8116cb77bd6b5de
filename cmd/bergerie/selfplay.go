package main

import (
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"bergerie/ai"
	"bergerie/ai/roster"
	"bergerie/board/lamb"
)

func newSelfPlayCommand() *cobra.Command {
	command := &cobra.Command{
		Use:   "selfplay LAMB WOLVES",
		Short: "Play one game between built-in players, with no time cap",
		Long: `Selfplay has two built-in players play wolf and lamb, and prints the moves. No
clock cuts a search short, so a seed gives the same game on every machine.`,
		Example:   "  bergerie selfplay level1 level3 --seed 7",
		Args:      cobra.ExactArgs(2),
		ValidArgs: roster.Names(lamb.Name),
	}
	addLambStart(command)
	seed := addSeed(command)
	command.RunE = func(_ *cobra.Command, names []string) error {
		game, err := lambStart(command, uint64(*seed))
		if err != nil {
			return err
		}
		var players [2]ai.Player
		for side, name := range names {
			chosen, err := roster.Parse(lamb.Name, name, roster.BuiltIn)
			if err != nil {
				return err
			}
			players[side], err = roster.New(lamb.Name, chosen.Name, uint64(*seed))
			if err != nil {
				return err
			}
			players[side] = tellingOfFallback(command, chosen.Name, players[side])
		}
		moves, err := ai.PlayOut(command.Context(), game.Start(), players, ai.NoLimit)
		if err != nil {
			return failed(err)
		}
		return show(command, fmt.Sprintln(strings.Join(moves, " ")))
	}
	return command
}
