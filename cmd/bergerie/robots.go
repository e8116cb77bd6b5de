package main

import (
	"github.com/spf13/cobra"

	"bergerie/ai"
	"bergerie/board"
	"bergerie/board/robots"
	"bergerie/save"
	"bergerie/ui"
	"bergerie/ui/interrupt"
)

const errRobotFault board.Message = "turn %d, robot %d: %v"

func newRobotsCommand() *cobra.Command {
	command := &cobra.Command{
		Use:   "robots [FILE]",
		Short: "Watch and edit a world of robots",
		Long:  "Robots opens a scenario: a file, a saved name, or one of square, patrol, spiral,\ncage and friends.",
		Args:  cobra.MaximumNArgs(1),
	}
	seed := addSeed(command)
	command.RunE = func(_ *cobra.Command, args []string) (err error) {
		options := screenOptions(command, seed)
		options.Tab = command.Name()
		switch {
		case len(args) > 0:
			options.WorldFile = args[0]
			options.World, options.WorldWarnings, err = options.Store.ReadScenario(args[0])
		case anyChanged(command, "seed"):
			// The world that was kept would come back with its own seed.
			options.WorldFile = ui.FirstWorld
			options.World, err = save.Example(ui.FirstWorld)
		}
		if err != nil {
			return failed(err)
		}
		return failed(ui.Run(options))
	}
	command.AddCommand(newRunCommand())
	return command
}

func newRunCommand() *cobra.Command {
	command := &cobra.Command{
		Use:     "run FILE --steps N",
		Short:   "Run a scenario and print the final world",
		Long:    "Run plays a scenario for some turns, and prints the world as a map or as JSON.",
		Example: "  bergerie robots run square --steps 100 --seed 1",
		Args:    cobra.ExactArgs(1),
	}
	seed, steps := addSeed(command), command.Flags().Int("steps", 0, "the number `N` of turns")
	cobra.CheckErr(command.MarkFlagRequired("steps"))
	addFormats(command, false)
	command.RunE = func(_ *cobra.Command, args []string) error {
		if err := checkRange("steps", *steps, 0, 1_000_000_000); err != nil {
			return err
		}
		world, warnings, err := save.UserStore().ReadScenario(args[0])
		if err != nil {
			return failed(err)
		}
		printWarnings(command, args[0], warnings)
		var result string
		interrupt.Finish(func() {
			done := runWorld(command, world, *steps, uint64(*seed))
			result = printer(command).World(world, done, uint64(*seed))
		})
		if err := show(command, result); err != nil {
			return err
		}
		return interruption(command)
	}
	return command
}

// runWorld returns the number of turns that it played before any interruption.
func runWorld(command *cobra.Command, world robots.World, steps int, seed uint64) (done int) {
	dice, bar := board.NewDice(seed, 0), newProgressBar(command)
	defer bar.erase()
	report := func(deed robots.Deed) {
		if deed.Fault != nil {
			complain(command, errRobotFault.With(done+1, deed.Robot, deed.Fault))
		}
	}
	for ; done < steps && command.Context().Err() == nil; done++ {
		robots.Run(world, 1, &dice, report)
		bar.show(ai.Progress{Done: done, Total: steps})
	}
	return done
}
