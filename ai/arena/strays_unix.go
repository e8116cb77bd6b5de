//go:build !windows

package arena

import (
	"bytes"
	"os"
	"runtime"
	"strconv"
	"sync"
	"syscall"
)

// Reading every process's environment is slow, so bots that end together share one sweep.
var (
	sweeping sync.Mutex
	unswept  struct {
		sync.Mutex
		marks []string
	}
)

// killMarked ends, on Linux, the children that have left their group. It finds them by a mark in their environment.
func killMarked(mark string) {
	if runtime.GOOS != "linux" {
		return
	}
	unswept.Lock()
	unswept.marks = append(unswept.marks, mark)
	unswept.Unlock()

	sweeping.Lock()
	defer sweeping.Unlock()
	unswept.Lock()
	marks := unswept.marks // There is none if the last sweep took this mark along.
	unswept.marks = nil
	unswept.Unlock()
	// A child may fork while it is being looked for, so look until none is found.
	const maxRounds = 20
	for round, found := 0, len(marks) > 0; found && round < maxRounds; round++ {
		found = sweep(marks)
	}
}

// sweep kills the processes that have one of some marks, and reports whether there were any.
func sweep(marks []string) (found bool) {
	entries, _ := os.ReadDir("/proc")
	for _, entry := range entries {
		pid, err := strconv.Atoi(entry.Name())
		if err != nil {
			continue
		}
		environment, _ := os.ReadFile("/proc/" + entry.Name() + "/environ")
		if hasMark(environment, marks) {
			err := syscall.Kill(pid, syscall.SIGKILL)
			found = found || err == nil
		}
	}
	return found
}

func hasMark(environment []byte, marks []string) bool {
	start := bytes.Index(environment, []byte(markPrefix))
	if start < 0 {
		return false
	}
	for _, mark := range marks {
		if bytes.HasPrefix(environment[start:], []byte(mark)) {
			return true
		}
	}
	return false
}
