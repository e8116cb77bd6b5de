package main

import (
	"github.com/spf13/cobra"

	"bergerie/ai"
	"bergerie/ai/method"
	"bergerie/board"
)

const errNotCovered board.Message = "the method covers only four wolves on 8x8, in the positions that it leads to: elsewhere it plays as level %d"

func newMethodCommand() *cobra.Command {
	command := &cobra.Command{
		Use:   "method",
		Short: "Derive the wolves' method, and check it",
		Long: `Method searches, from the rules alone, for a small table by which four wolves win
on 8x8 whoever moves first, and checks it against every reply. Each shape
of the wolves has a usual move, and may have exceptions by the lamb's square.
Shapes are shifted up to row 8, and mirrored if the shift is odd.`,
		Example: "  bergerie method --json",
		Args:    cobra.NoArgs,
	}
	addFormats(command, false)
	command.RunE = func(*cobra.Command, []string) error {
		table, err := method.Derive(command.Context())
		if err != nil {
			return failed(err)
		}
		positions, err := table.Check()
		if err != nil {
			return failed(err)
		}
		return show(command, printer(command).Method(table, positions))
	}
	return command
}

func sayNotCovered(command *cobra.Command) {
	complain(command, errNotCovered.With(method.FallbackLevel))
}

// warnOfMethodAmong warns before a tournament, where the method is sure to be given the lamb.
func warnOfMethodAmong(command *cobra.Command, entrants []string) {
	if contains(entrants, method.Name) {
		sayNotCovered(command)
	}
}

// tellingOfFallback has the method say so, once, when it leaves its table. Other players are left as they are.
func tellingOfFallback(command *cobra.Command, name string, player ai.Player) ai.Player {
	if name != method.Name {
		return player
	}
	return method.NotifyOfFallback(player, func() { sayNotCovered(command) })
}
