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

// Detach is Isolate, and also takes the terminal away from the program.
func Detach(command *exec.Cmd) { command.SysProcAttr = &syscall.SysProcAttr{Setsid: true} }

// Pause stops the group of a program that was isolated, and some other processes.
func Pause(leader *os.Process, others []int) { signal(leader, others, syscall.SIGSTOP) }

// Continue undoes Pause.
func Continue(leader *os.Process, others []int) { signal(leader, others, syscall.SIGCONT) }

// KillOne ends one process.
func KillOne(id int) { _ = syscall.Kill(id, syscall.SIGKILL) }

// Interrupt does to one process what Ctrl-C does.
func Interrupt(id int) { _ = syscall.Kill(id, syscall.SIGINT) }

func signal(leader *os.Process, others []int, signal syscall.Signal) {
	for _, id := range append([]int{-leader.Pid}, others...) {
		_ = syscall.Kill(id, signal) // It may have ended already.
	}
}
