package main

import (
	"github.com/spf13/cobra"

	"bergerie/ai"
	"bergerie/ai/arena"
	"bergerie/ai/roster"
	"bergerie/board"
	"bergerie/board/games"
)

func newEngineCommand() *cobra.Command {
	command := &cobra.Command{
		Use:   "engine --player NAME",
		Short: "Run a built-in player that speaks the bot protocol",
		Long: `Engine reads the bot protocol on standard input and answers on standard output,
within the time that each request allows.`,
		Example: `  printf 'bergerie 1 lamb\ngo 1000 8x8:b8,d8,f8,h8:e1:lamb\nquit\n' | bergerie engine --player level4`,
		Args:    cobra.NoArgs,
	}
	name := command.Flags().String("player", "",
		"the `NAME` of a built-in player: random, method, level1 to level5, fusion, attack, flee, ia1 or ia2")
	offer(command, "player", roster.Names(roster.AnyGame)...)
	cobra.CheckErr(command.MarkFlagRequired("player"))
	seed := addSeed(command)
	command.RunE = func(*cobra.Command, []string) error {
		chosen, err := roster.Parse(roster.AnyGame, *name, roster.BuiltIn)
		if err != nil {
			return err
		}
		open := func(gameName string, options []board.Tag) (board.Game, ai.Player, error) {
			player, err := roster.New(gameName, chosen.Name, uint64(*seed))
			if err != nil {
				return nil, nil, err
			}
			game, err := games.WithRules(gameName, options)
			return game, tellingOfFallback(command, chosen.Name, player), err
		}
		return failed(arena.Serve(command.Context(), command.InOrStdin(), command.OutOrStdout(), open))
	}
	return command
}

func contains(names []string, name string) bool {
	for _, other := range names {
		if other == name {
			return true
		}
	}
	return false
}
