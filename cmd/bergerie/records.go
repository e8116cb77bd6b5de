package main

import (
	"os"

	"github.com/spf13/cobra"

	"bergerie/ai/roster"
	"bergerie/board"
	"bergerie/save"
	"bergerie/save/record"
	"bergerie/ui"
)

func newResumeCommand() *cobra.Command {
	command := &cobra.Command{
		Use:   "resume [FILE]",
		Short: "Go on with a saved game",
		Long:  "Resume goes on with the game in a file, or saved under a name. By default it\ntakes the latest unfinished one.",
		Args:  cobra.MaximumNArgs(1),
	}
	seed, opponents := addSeed(command), addOpponent(command, "")
	addTrust(command, &opponents.isTrusted)
	command.RunE = func(_ *cobra.Command, args []string) error {
		defer opponents.close()
		if opponents.changesSavedPlayers(command) {
			return errFileAndFlags
		}
		options := screenOptions(command, seed)
		if len(args) > 0 {
			return openRecord(command, options, args[0], opponents)
		}
		latest, damaged, err := options.Store.Latest("")
		for _, problem := range damaged {
			complain(command, problem)
		}
		first, isOpen := options.Store.FirstOfOpenMatch(func(save.Entry) bool { return true })
		if isOpen && (err != nil || first.Date.After(latest.Date)) {
			latest, err = first, nil
		}
		if err != nil {
			return failed(err)
		}
		return openRecord(command, options, latest.Path, opponents)
	}
	return command
}

func newReplayCommand() *cobra.Command {
	command := &cobra.Command{
		Use:   "replay FILE|DIR",
		Short: "Step through a recorded game",
		Long: `Replay shows the game in a file, or saved under a name, move by move. Enter
takes over from any position. Given a folder, such as a tournament's records, it
lists the games to pick from.`,
		Args: cobra.ExactArgs(1),
	}
	seed := addSeed(command)
	command.RunE = func(_ *cobra.Command, args []string) error {
		options := screenOptions(command, seed)
		options.Replay = true
		if isFolder(args[0]) {
			return listFolder(command, options, args[0])
		}
		return openRecord(command, options, args[0], &opponentFlags{})
	}
	return command
}

func isFolder(path string) bool {
	info, err := os.Stat(path)
	return err == nil && info.IsDir()
}

const errNoRecords board.Message = "%s holds no record"

// listFolder prints the list if there is no terminal to show it on.
func listFolder(command *cobra.Command, options ui.Options, dir string) error {
	entries := save.List(dir)
	if len(entries) == 0 {
		return failed(errNoRecords.With(dir))
	}
	if !isTerminal(command.OutOrStdout()) {
		for _, entry := range entries {
			if entry.Err != nil {
				complain(command, entry.Err)
			}
			printWarnings(command, entry.Path, entry.Warnings)
		}
		return show(command, printer(command).Games(entries))
	}
	options.Folder = &ui.Folder{Path: dir, Entries: entries}
	if first := entries[0]; first.Err == nil {
		options.Tab = first.Game.Name()
	}
	return failed(ui.Run(options))
}

// readRecord reads a file, and prints its warnings.
func readRecord(command *cobra.Command, path string) (record.Record, error) {
	rec, err := save.Read(path)
	printWarnings(command, path, rec.Warnings)
	return rec, err
}

func printWarnings(command *cobra.Command, path string, warnings []error) {
	for _, warning := range warnings {
		complain(command, save.ErrWarning.With(path, warning))
	}
}

func openRecord(command *cobra.Command, options ui.Options, name string, opponents *opponentFlags) error {
	options.Path = options.Store.Locate(name)
	rec, err := readRecord(command, options.Path)
	if err != nil {
		return failed(err)
	}
	rec = options.Store.WithPresentNames(rec, options.Path) // It gets its id first, or a flag would make it another game.
	if anyChanged(command, "seed") {
		rec.Seed = options.Seed
	}
	if anyChanged(command, "opponent") {
		if _, err := opponents.enter(&options, rec.Game.Name(), roster.NamedBot|roster.NamedSubmission); err != nil {
			return err
		}
	}
	options.Record = &rec
	return failed(ui.Run(options))
}

func newShowCommand() *cobra.Command {
	command := &cobra.Command{
		Use:   "show FILE",
		Short: "Check a record and print it",
		Long: `Show checks every move of the game in a file, or saved under a name, and prints
the moves, the last position and the result.`,
		Args: cobra.ExactArgs(1),
	}
	addFormats(command, false)
	command.RunE = func(_ *cobra.Command, args []string) error {
		rec, err := readRecord(command, save.UserStore().Locate(args[0]))
		if err != nil {
			return failed(err)
		}
		text, err := printer(command).Record(rec)
		if err != nil {
			return failed(err)
		}
		return show(command, text)
	}
	return command
}
