//go:build linux && !gccgo

package ui

import (
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"strings"

	"golang.org/x/sys/unix"
)

var (
	sleepingThread  = regexp.MustCompile(`(?m)^State:\tS`)
	pendingSignal   = regexp.MustCompile(`(?m)^(SigPnd|ShdPnd):\t0*[1-9a-f]`)
	contextSwitches = regexp.MustCompile(`(?m)^\w+_ctxt_switches:.*`)
)

// becomesIdle waits until the program has taken all its input and signals, and has nothing left to do but wait.
// The threads cannot all be looked at in one instant, so it looks twice, and none may have run in between.
func (r *pseudoTerminal) becomesIdle() *pseudoTerminal {
	r.Helper()
	var before string
	isIdle := func() bool {
		if r.hasUnreadInput() {
			return false
		}
		previous := before
		before = r.sleepingThreads()
		return before != "" && before == previous
	}
	if !eventually(isIdle) {
		r.Fatal("the program never becomes idle")
	}
	return r
}

func (r *pseudoTerminal) hasUnreadInput() bool {
	ready, err := unix.Poll([]unix.PollFd{{Fd: int32(r.tty.Fd()), Events: unix.POLLIN}}, 0)
	return err != nil || ready > 0
}

// sleepingThreads returns how often each thread has run, or "" unless all are asleep with no signal pending.
func (r *pseudoTerminal) sleepingThreads() string {
	var counts []string
	paths, _ := filepath.Glob(fmt.Sprintf("/proc/%d/task/*/status", r.command.Process.Pid))
	for _, path := range paths {
		status, err := os.ReadFile(path)
		if err != nil || !sleepingThread.Match(status) || pendingSignal.Match(status) {
			return ""
		}
		counts = append(counts, contextSwitches.FindAllString(string(status), -1)...)
	}
	return strings.Join(counts, "\n")
}

// outputUntilIdle returns all that the program sends before it is idle, and forgets it.
func (r *pseudoTerminal) outputUntilIdle() string {
	r.Helper()
	r.becomesIdle()
	// The terminal keeps the order of what is written to it, so the marker comes after all that the program has sent.
	const marker = "<end of output>"
	if _, err := r.tty.WriteString(marker); err != nil {
		r.Fatal(err)
	}
	return strings.TrimSuffix(r.awaits(marker), marker)
}
