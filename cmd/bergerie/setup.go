package main

import (
	"github.com/spf13/cobra"

	"bergerie/board"
	"bergerie/board/lamb"
)

var setupFlagNames = []string{"size", "wolves", "start", "first"}

// setupFlags describe a start of wolf and lamb.
type setupFlags struct {
	command            *cobra.Command
	size, start, first string
	wolves             int
}

func addSetup(command *cobra.Command) *setupFlags {
	f, flags := &setupFlags{command: command}, command.Flags()
	flags.StringVar(&f.size, "size", "8x8", "the board's `WIDTHxHEIGHT`, each from 4 to 100")
	flags.IntVar(&f.wolves, "wolves", 0, "the number `N` of wolves (default: a full top row)")
	flags.StringVar(&f.start, "start", "", "the lamb's start `SQUARE`, such as e1 (default: the middle)")
	flags.StringVar(&f.first, "first", "lamb", "the `SIDE` that moves first: lamb or wolves")
	offer(command, "size", "6x6", "8x8", "10x10", "12x12")
	offer(command, "first", "lamb", "wolves")
	return f
}

func (f *setupFlags) game() (*lamb.Game, error) {
	size, err := board.ParseSize(f.size)
	if err != nil {
		return nil, err
	}
	setup := lamb.DefaultSetup(size)
	if setup.First, err = lamb.ParseSide(f.first); err != nil {
		return nil, err
	}
	if anyChanged(f.command, "wolves") {
		setup.Wolves = f.wolves
	}
	if anyChanged(f.command, "start") {
		if setup.Start, err = lamb.ParseSquare(f.start); err != nil {
			return nil, err
		}
	}
	return lamb.NewGame(setup)
}
