//go:build !windows

package kit

import (
	"os"
	"os/exec"
	"syscall"
)

// isolate gives a program a process group of its own, which its children join.
func isolate(command *exec.Cmd) { command.SysProcAttr = &syscall.SysProcAttr{Setpgid: true} }

func killGroup(leader *os.Process) { _ = syscall.Kill(-leader.Pid, syscall.SIGKILL) }
