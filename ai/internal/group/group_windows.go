package group

import (
	"os"
	"os/exec"
)

// Isolate does nothing, since Windows has no process groups of the Unix kind.
func Isolate(*exec.Cmd) {}

// Kill ends a program, but not its children.
func Kill(leader *os.Process) { _ = leader.Kill() }

// Detach does nothing.
func Detach(*exec.Cmd) {}

// Pause does nothing, since Windows has no signal for it.
func Pause(*os.Process, []int) {}

// Continue does nothing.
func Continue(*os.Process, []int) {}

// KillOne does nothing.
func KillOne(int) {}

// Interrupt does nothing.
func Interrupt(int) {}
