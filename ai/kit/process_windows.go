package kit

import (
	"os"
	"os/exec"
)

// Windows has no process groups of the Unix kind: the compiler is ended, but not its children.
func isolate(*exec.Cmd)            {}
func killGroup(leader *os.Process) { _ = leader.Kill() }
