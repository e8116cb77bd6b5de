package main

import (
	"strings"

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
	names := playerNames()
	name := command.Flags().String("player", "", "the `NAME` of a built-in player: random, method, level1 to level5, fusion, attack, flee, ia1 or ia2")
	offer(command, "player", names...)
	cobra.CheckErr(command.MarkFlagRequired("player"))
	seed := addSeed(command)
	command.RunE = func(*cobra.Command, []string) error {
		if !contains(names, *name) {
			return roster.ErrPlayer.With(board.Excerpt(*name), strings.Join(names, ", "))
		}
		open := func(gameName string, options []board.Tag) (board.Game, ai.Player, error) {
			player, err := roster.New(gameName, *name, uint64(*seed))
			if err != nil {
				return nil, nil, err
			}
			game, err := games.WithRules(gameName, options)
			return game, tellingOfFallback(command, *name, player), err
		}
		return failed(arena.Serve(command.Context(), command.InOrStdin(), command.OutOrStdout(), open))
	}
	return command
}

// playerNames lists the built-in players of all games, each name once.
func playerNames() []string {
	var names []string
	for _, game := range games.Names() {
		for _, name := range roster.Names(game) {
			if !contains(names, name) {
				names = append(names, name)
			}
		}
	}
	return names
}

func contains(names []string, name string) bool {
	for _, other := range names {
		if other == name {
			return true
		}
	}
	return false
}
