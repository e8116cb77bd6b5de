package main

import (
	"github.com/spf13/cobra"

	"bergerie/ai/challenge"
	"bergerie/ai/solve"
	"bergerie/save"
	"bergerie/save/score"
)

func newChallengesCommand() *cobra.Command {
	command := &cobra.Command{
		Use:   "challenges",
		Short: "List the challenges, and how you stand with each",
		Long: `Challenges lists the named starts of wolf and lamb, easiest first. The solver
works out which side wins each, and its par: the length of a best game.`,
		Args: cobra.NoArgs,
	}
	addFormats(command, false)
	command.RunE = func(*cobra.Command, []string) error {
		var solver solve.Solver
		defer func() { _ = solver.Close() }() // It holds nothing but memory.
		proofs := map[string]challenge.Proof{}
		for _, each := range challenge.All() {
			proof, err := each.Prove(command.Context(), &solver)
			if err != nil {
				return failed(err)
			}
			proofs[each.ID] = proof
		}
		store := save.UserStore()
		name, err := score.CurrentName(store)
		if err != nil {
			complain(command, err)
		}
		progress, err := score.ProgressOf(store, name)
		if err != nil {
			complain(command, err)
		}
		return show(command, printer(command).Challenges(proofs, progress))
	}
	return command
}
