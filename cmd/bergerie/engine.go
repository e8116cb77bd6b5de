package main

import (
	"strings"

	"github.com/spf13/cobra"

	"bergerie/ai"
	"bergerie/ai/arena"
	"bergerie/ai/roster"
	"bergerie/board"
	"bergerie/board/games"
	"bergerie/board/lamb"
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
	names := roster.Names(lamb.Name)
	name := command.Flags().String("player", "", "the player's `NAME`: "+strings.Join(names, ", "))
	offer(command, "player", names...)
	cobra.CheckErr(command.MarkFlagRequired("player"))
	seed := addSeed(command)
	command.RunE = func(*cobra.Command, []string) error {
		if _, err := roster.New(lamb.Name, *name, 0); err != nil {
			return err
		}
		open := func(gameName string, options []board.Tag) (board.Game, ai.Player, error) {
			player, err := roster.New(gameName, *name, uint64(*seed))
			if err != nil {
				return nil, nil, err
			}
			game, err := games.Open(gameName, options, nil)
			return game, player, err
		}
		return failed(arena.Serve(command.Context(), command.InOrStdin(), command.OutOrStdout(), open))
	}
	return command
}
