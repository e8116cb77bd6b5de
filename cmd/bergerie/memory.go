package main

import (
	"sync"

	"github.com/spf13/cobra"

	"bergerie/ai/solve"
	"bergerie/board"
)

// The range of --memory, in MiB.
const minMemory, maxMemory = 32, 1 << 20

const (
	noteLowered board.Message = "--memory %d is more than this machine and its limits allow: keeping to %d MiB"
	noteShort   board.Message = "short of memory (%d MiB): level 5 uses a proof or a search where a table or a proof does not fit"
)

// addMemory gives --memory to the commands in which level 5 or the coach may work. Solve has its own.
func addMemory(root *cobra.Command) {
	addMemoryTo(root, false)
	for _, command := range root.Commands() {
		switch command.Name() {
		case "war", "buffy", "robots", "resume", "replay", "review":
			addMemoryTo(command, false)
		case "engine", "tournament", "selfplay":
			addMemoryTo(command, true)
		}
	}
}

// addMemoryTo has a command report a shortage on standard error, unless it has a screen to do so.
func addMemoryTo(command *cobra.Command, reports bool) {
	asked := command.Flags().Int("memory", 0, "the most memory to use, in `MiB` (default: what the machine allows)")
	command.Flags().Lookup("memory").DefValue = ""
	work := command.RunE
	command.RunE = func(command *cobra.Command, args []string) error {
		var granted int
		var short func()
		if reports {
			var once sync.Once
			short = func() { once.Do(func() { note(command, noteShort.With(granted)) }) }
		}
		granted, err := limitMemory(command, *asked, short)
		if err != nil {
			return err
		}
		return work(command, args)
	}
}

// limitMemory sets the budget of the process, and returns it in MiB.
func limitMemory(command *cobra.Command, asked int, short func()) (int, error) {
	given := anyChanged(command, "memory")
	if err := checkRange("memory", asked, minMemory, maxMemory); given && err != nil {
		return 0, err
	}
	granted := int(solve.LimitMemory(int64(asked)<<20, short) >> 20)
	if given && granted < asked {
		note(command, noteLowered.With(asked, granted))
	}
	return granted, nil
}

// note writes on standard error, over any progress bar, which is shorter.
func note(command *cobra.Command, message error) {
	if isTerminal(command.ErrOrStderr()) {
		command.PrintErr("\r")
	}
	complain(command, message)
}
