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
	"bergerie/board/war"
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
	names := append(roster.Names(lamb.Name), roster.Names(war.Name)[1:]...)
	name := command.Flags().String("player", "", "the `NAME` of a built-in player: random, level1 to level5, fusion, attack, flee, ia1 or ia2")
	offer(command, "player", names...)
	cobra.CheckErr(command.MarkFlagRequired("player"))
	seed := addSeed(command)
	command.RunE = func(*cobra.Command, []string) error {
		_, notLamb := roster.New(lamb.Name, *name, 0)
		if _, notWar := roster.New(war.Name, *name, 0); notLamb != nil && notWar != nil {
			return roster.ErrPlayer.With(board.Excerpt(*name), strings.Join(names, ", "))
		}
		open := func(gameName string, options []board.Tag) (board.Game, ai.Player, error) {
			player, err := roster.New(gameName, *name, uint64(*seed))
			if err != nil {
				return nil, nil, err
			}
			game, err := games.WithRules(gameName, options)
			return game, player, err
		}
		return failed(arena.Serve(command.Context(), command.InOrStdin(), command.OutOrStdout(), open))
	}
	return command
}
