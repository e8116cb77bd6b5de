package main

import (
	"sync"

	"github.com/spf13/cobra"

	"bergerie/board"
)

const errInterrupted board.Message = "interrupted"

// interruption returns an error if the user has stopped the command.
func interruption(command *cobra.Command) error {
	if command.Context().Err() != nil {
		return failed(errInterrupted)
	}
	return nil
}

// interruptionNotice returns what says "interrupted". It does so once, since a
// command may stop by itself just as its grace runs out.
func interruptionNotice(root *cobra.Command) func() {
	var once sync.Once
	return func() { once.Do(func() { complain(root, errInterrupted) }) }
}
