package arena

import (
	"os"
	"os/exec"
)

const hasShell = false

// Windows has no process groups of the Unix kind: a bot is ended, but not its children.
func isolate(*exec.Cmd)              {}
func killFamily(*os.Process, string) {}
