//go:build !windows

package arena

import (
	"bytes"
	"os"
	"os/exec"
	"runtime"
	"strconv"
	"syscall"
)

const hasShell = true

// isolate gives a program a process group of its own, which its children join.
func isolate(command *exec.Cmd) { command.SysProcAttr = &syscall.SysProcAttr{Setpgid: true} }

// killFamily ends a program's group. On Linux it also finds, by the mark in their
// environment, the children that have left the group.
func killFamily(leader *os.Process, mark string) {
	_ = syscall.Kill(-leader.Pid, syscall.SIGKILL)
	// A child may fork while it is being looked for, so look until none is found.
	const maxRounds = 20
	for round, found := 0, runtime.GOOS == "linux"; found && round < maxRounds; round++ {
		found = false
		entries, _ := os.ReadDir("/proc")
		for _, entry := range entries {
			pid, err := strconv.Atoi(entry.Name())
			if err != nil {
				continue
			}
			if environment, _ := os.ReadFile("/proc/" + entry.Name() + "/environ"); bytes.Contains(environment, []byte(mark+"\x00")) {
				found = syscall.Kill(pid, syscall.SIGKILL) == nil || found
			}
		}
	}
}
