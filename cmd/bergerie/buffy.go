package main

import (
	"strings"

	"github.com/spf13/cobra"

	"bergerie/ai/slayer"
	"bergerie/board"
	"bergerie/board/buffy"
	"bergerie/ui"
)

func newBuffyCommand() *cobra.Command {
	command := &cobra.Command{
		Use:   "buffy",
		Short: "Watch Buffy against the vampires",
		Long:  "Buffy hunts the vampires that hunt the humans. The same settings and seed show\nthe same run again.",
		Args:  cobra.NoArgs,
	}
	setup, flags, seed := buffy.DefaultSetup(), command.Flags(), addSeed(command)
	size := flags.String("size", setup.Size.String(), "the field's `WIDTHxHEIGHT`, each from 1 to 1000")
	flags.IntVar(&setup.Vampires, "vampires", setup.Vampires, "the number `N` of vampires")
	flags.IntVar(&setup.Humans, "humans", setup.Humans, "the number `N` of humans")
	strategy := addStrategy(command)
	command.RunE = func(*cobra.Command, []string) (err error) {
		options := screenOptions(command, seed)
		setup.Size, err = board.ParseSize(*size)
		if err != nil {
			return err
		}
		options.Tab, options.Field, options.Strategy = command.Name(), setup, strings.ToLower(*strategy)
		if _, err := slayer.Experiment(setup, options.Strategy, 0); err != nil {
			return err
		}
		return failed(ui.Run(options))
	}
	command.AddCommand(newStatsCommand())
	return command
}

func addStrategy(command *cobra.Command) *string {
	strategy := command.Flags().String("strategy", slayer.Names()[0], "Buffy's `STRATEGY`: nearest, intercept or planner")
	offer(command, "strategy", slayer.Names()...)
	return strategy
}
