//go:build !windows

package group

import (
	"os"
	"os/exec"
	"syscall"
)

// Isolate gives a program a process group of its own, which its children join.
func Isolate(command *exec.Cmd) { command.SysProcAttr = &syscall.SysProcAttr{Setpgid: true} }

// Kill ends the group of a program that was isolated.
func Kill(leader *os.Process) { _ = syscall.Kill(-leader.Pid, syscall.SIGKILL) }
