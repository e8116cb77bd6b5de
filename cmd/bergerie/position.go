package main

import (
	"github.com/spf13/cobra"

	"bergerie/board"
	"bergerie/board/lamb"
)

const errPositionAndSetup board.Message = "--position gives the whole board and the side to move: leave out --%s"

// addLambStart adds the flags that say where a game of wolf and lamb starts: those of a setup, and --position.
func addLambStart(command *cobra.Command) {
	addOptions(command, mustFind(lamb.Name))
	command.Flags().String("position", "", "start from a `POSITION`, such as 8x8:b8,d8,e7,g7:d6:wolves")
}

// hasLambStart reports whether any of those flags was given.
func hasLambStart(command *cobra.Command) bool {
	return anyChanged(command, "position") || len(chosenOptions(command, mustFind(lamb.Name))) > 0
}

// lambStart returns the game that those flags describe.
func lambStart(command *cobra.Command, seed uint64) (board.Game, error) {
	descriptor := mustFind(lamb.Name)
	if !anyChanged(command, "position") {
		return deal(command, descriptor, seed)
	}
	if setup := chosenOptions(command, descriptor); len(setup) > 0 {
		return nil, errPositionAndSetup.With(setup[0].Name)
	}
	game, err := lamb.GameAt(command.Flag("position").Value.String())
	if err != nil {
		return nil, errAbout.With("--position", err)
	}
	return game, nil
}
