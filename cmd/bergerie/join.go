package main

import (
	"strings"

	"github.com/spf13/cobra"

	"bergerie/ai/remote"
	"bergerie/ui"
)

func newJoinCommand() *cobra.Command {
	command := &cobra.Command{
		Use:   "join ADDRESS CODE",
		Short: "Join the game that a friend is hosting",
		Long: `Join takes the line that your friend's screen shows after bergerie host. If the
game is broken off, the same line picks it up again.`,
		Example: "  bergerie join 192.168.1.20:7364 7KQ2-M9XD-4TNB-C1WZ",
	}
	var name string
	addName(command, &name)
	command.RunE = func(_ *cobra.Command, args []string) error {
		address, code, err := remote.ParseLine(strings.Join(args, " "))
		if err != nil {
			return err
		}
		options := screenOptions(command, newSeed())
		options.Name = name
		options.Connect = func(player remote.Player) (*remote.Session, error) {
			return remote.Join(command.Context(), player, address, code)
		}
		return failed(ui.Run(options))
	}
	return command
}
