//go:build linux && !gccgo

package ui

import (
	"os"
	"os/signal"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"syscall"
	"testing"

	"golang.org/x/sys/unix"
)

// Tests that are run under nohup must not pass it on. A signal that is caught is the default again in a child.
func init() {
	if signal.Ignored(syscall.SIGHUP) {
		signal.Notify(make(chan os.Signal, 1), syscall.SIGHUP)
	}
}

// TestOnAnOddTerminal builds the program once for all its cases.
func TestOnAnOddTerminal(t *testing.T) {
	skipIfShort(t)
	program := build(t)
	for name, test := range map[string]func(*testing.T, string){
		"no size": testNoSize, "nohup": testIgnoredHangUp, "slow exit": testSlowExit, "early signal": testSignalBeforeTheScreen,
	} {
		test := test
		t.Run(name, func(t *testing.T) { test(t, program) })
	}
}

func (r *pseudoTerminal) signal(number syscall.Signal) {
	if err := r.command.Process.Signal(number); err != nil {
		r.Fatal(err)
	}
}

var cursorMove = regexp.MustCompile(`\x1b\[(\d+);\d+H`)

func lowestRow(output string) (lowest int) {
	for _, move := range cursorMove.FindAllStringSubmatch(output, -1) {
		if row, _ := strconv.Atoi(move[1]); row > lowest {
			lowest = row
		}
	}
	return lowest
}

func testNoSize(t *testing.T, program string) {
	for environment, rows := range map[string]int{"": 24, "LINES=30 COLUMNS=100": 30, "LINES=-1 COLUMNS=wide": 24} {
		r := launch(t, environment, "sh", "-c", `stty rows 0 cols 0; exec "$0"`, program)
		output := r.awaits("quit")
		output += r.types("q").awaits(leaveScreen)
		if got := lowestRow(output); got != rows {
			t.Errorf("%q: %d rows, want %d", environment, got, rows)
		}
	}
	r := launch(t, "LINES=30", program)
	output := r.awaits("quit")
	output += r.types("q").awaits(leaveScreen)
	if got := lowestRow(output); got != 24 {
		t.Errorf("LINES overrides a size that is known: %d rows", got)
	}
}

func testIgnoredHangUp(t *testing.T, program string) {
	r := launch(t, "", "sh", "-c", `trap '' HUP; exec "$0" --play both`, program)
	r.awaits("quit")
	r.signal(syscall.SIGHUP)
	r.becomesIdle().types("9").awaits("e1-f2")
	// With no signal to tell it, the program must still notice that its terminal is gone.
	r.endsWithItsTerminal()
}

// resumeFromPipe starts the program on a record that is a named pipe, and returns once the program is reading it.
func resumeFromPipe(t *testing.T, environment, program string) (r *pseudoTerminal, record *os.File) {
	path := filepath.Join(t.TempDir(), "fifo")
	if err := syscall.Mkfifo(path, 0o644); err != nil {
		t.Fatal(err)
	}
	r = launch(t, environment, program, "resume", path)
	record, err := os.OpenFile(path, os.O_WRONLY, 0)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = record.Close() })
	return r, record
}

// A screen whose terminal takes no output is not ended after the grace, as a blocked command is.
// It has the shorter grace and is signalled first, so its grace is over once the command has been ended.
func testSlowExit(t *testing.T, program string) {
	blocked, _ := resumeFromPipe(t, "", program)
	r := launch(t, "BERGERIE_GRACE=1ns", program, "--play", "both")
	r.awaits("quit")
	r.types("9").awaits("e1-f2")
	flow := func(action int) {
		if err := unix.IoctlSetInt(int(r.tty.Fd()), unix.TCXONC, action); err != nil {
			t.Fatal(err)
		}
	}
	flow(unix.TCOOFF)
	r.signal(syscall.SIGTERM)
	blocked.signal(syscall.SIGTERM)
	blocked.exits(1)
	flow(unix.TCOON)
	r.exits(0)
	r.isRestored()
	r.hasKept(1)
}

// The signal comes while the record is being read, and the reading then ends within the grace.
func testSignalBeforeTheScreen(t *testing.T, program string) {
	r, record := resumeFromPipe(t, "BERGERIE_GRACE=1h", program)
	r.signal(syscall.SIGINT)
	r.becomesIdle()
	if _, err := record.WriteString("1. e1-f2\n"); err != nil || record.Close() != nil {
		t.Fatal("cannot write the record:", err)
	}
	r.exits(1)
	if output := r.awaits("interrupted"); strings.Contains(output, enterScreen) {
		t.Errorf("the screen was opened: %q", output)
	}
}
