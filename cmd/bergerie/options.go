package main

import (
	"github.com/spf13/cobra"

	"bergerie/board"
	"bergerie/board/games"
)

// addOptions gives a command a flag for each option of a game. Games may share a flag.
func addOptions(command *cobra.Command, game *games.Descriptor) {
	for _, option := range game.Options {
		if command.Flags().Lookup(option.Name) == nil {
			command.Flags().String(option.Name, option.Default, string(option.Help))
			offer(command, option.Name, option.Suggestions...)
		}
	}
}

// chosenOptions returns the options of a game whose flags were given.
func chosenOptions(command *cobra.Command, game *games.Descriptor) []board.Tag {
	var tags []board.Tag
	for _, option := range game.Options {
		if flag := command.Flags().Lookup(option.Name); flag.Changed {
			tags = append(tags, board.Tag{Name: option.Name, Value: flag.Value.String()})
		}
	}
	return tags
}

// deal returns the game that a command's flags describe.
func deal(command *cobra.Command, game *games.Descriptor, seed uint64) (board.Game, error) {
	return game.Deal(chosenOptions(command, game), seed)
}

// mustFind returns the descriptor of the one game that a command is written for.
func mustFind(name string) *games.Descriptor {
	game, err := games.Find(name)
	cobra.CheckErr(err)
	return game
}
