package main

import (
	"path/filepath"
	"strings"

	"github.com/spf13/cobra"

	"bergerie/ai/arena"
	"bergerie/ai/kit"
	"bergerie/board"
)

const (
	errKitFolder board.Message = "the kit cannot be written in %s: %v"
	kitNextSteps board.Message = `The kit is in %s. Write your ia in ia0.cpp; README.md says more.

To play against it:
  cd %s
  g++ -O2 -o appli appli.cpp jeu.cpp ia0.cpp
  ./appli

To enter it in a tournament, and to try it before you hand it in:
  bergerie tournament war ia1 mine=.
  bergerie check .`
)

func newKitCommand() *cobra.Command {
	command := &cobra.Command{
		Use:   "kit DIR",
		Short: "Write the C++ kit for the war game into a folder",
		Long: `Kit writes what a student needs to program the war game in C++: the rules, an
example of ia, a game to play against it, and the main that makes it a bot.
It overwrites nothing.`,
		Example: "  bergerie kit guerre",
		Args:    cobra.ExactArgs(1),
	}
	command.RunE = func(_ *cobra.Command, args []string) error {
		dir := filepath.Clean(args[0])
		if err := kit.Write(args[0]); err != nil {
			return failed(errKitFolder.With(args[0], err))
		}
		return show(command, printer(command).Error(kitNextSteps.With(dir, forCd(dir)))+"\n")
	}
	return command
}

// forCd writes a folder's name so that a shell's cd takes it.
func forCd(dir string) string { return arena.ShellLine([]string{filepath.ToSlash(notAsFlag(dir))}) }

// notAsFlag keeps a path in a printed command from being taken for a flag.
func notAsFlag(path string) string {
	if strings.HasPrefix(path, "-") {
		return "./" + path
	}
	return path
}
