package arena

import (
	"os"
	"os/exec"
)

// Windows has no process groups of the Unix kind: a bot is ended, but not its children.
func isolate(*exec.Cmd)            {}
func killGroup(leader *os.Process) { _ = leader.Kill() }
func killMarked(string)            {}
