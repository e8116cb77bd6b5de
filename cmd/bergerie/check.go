package main

import (
	"github.com/spf13/cobra"

	"bergerie/ai/tournament"
	"bergerie/board"
	"bergerie/board/war"
)

const errWouldForfeit board.Message = "it would forfeit: %v"

// checkOpponents play at once, and lead to positions of different kinds.
var checkOpponents = []string{"random", "fusion", "attack", "flee", "ia1"}

func newCheckCommand() *cobra.Command {
	c := &tournamentCommand{Command: &cobra.Command{
		Use:   "check SUBMISSION",
		Short: "Try a submission to the war game as a class's tournament will",
		Long: `Check builds a source file, a folder or an archive exactly as a class's
tournament does, confined and under the same limits, and has it play five
built-in players. The exit status is 0 if it forfeits no game, and otherwise 1.`,
		Example: `  bergerie check ia0.cpp
  bergerie check rendu.zip --move-time 200ms --records games`,
		Args: cobra.ExactArgs(1),
	}}
	addOptions(c.Command, mustFind(war.Name))
	c.addGameFlags(2)
	// The same games each time, so that a student can tell whether a fault is mended.
	seed := seedFlag(1)
	c.Flags().Var(&seed, "seed", "the number `N` from which the games are dealt")
	c.RunE = func(_ *cobra.Command, args []string) error {
		c.options.Seed, c.options.Players = uint64(seed), checkOpponents
		if err := c.checkGameFlags(); err != nil {
			return err
		}
		if err := c.chooseGame(war.Name); err != nil {
			return err
		}
		return c.check(args[0])
	}
	return c.Command
}

func (c *tournamentCommand) check(path string) error {
	c.options.Reporter = quietReporter{newReporter(c.Command)}
	t, err := tournament.PrepareCheck(c.Context(), path, c.options)
	if err != nil {
		return failed(err)
	}
	defer t.Close()
	if stopped, _ := c.play(t, func() error { return nil }); stopped != nil {
		return failed(stopped)
	}
	feedback, err := t.Checked(c.Context())
	if err != nil {
		return failed(err)
	}
	if err := show(c.Command, printer(c.Command).Check(feedback)); err != nil {
		return err
	}
	c.printRetries(t)
	switch {
	case feedback.Refusal != nil:
		return failed(errWouldForfeit.With(feedback.Refusal))
	case len(feedback.Forfeits) > 0:
		return failed(errWouldForfeit.With(feedback.Forfeits[0].Fault))
	}
	return nil
}
