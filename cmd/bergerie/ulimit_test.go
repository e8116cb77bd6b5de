//go:build linux && !gccgo

package main

import (
	"context"
	"os"
	"os/exec"
	"path/filepath"
	"runtime/debug"
	"strconv"
	"strings"
	"syscall"
	"testing"
	"time"

	"bergerie/board"
	"bergerie/board/lamb"
)

// limitedProgram is the path of the real program, built as a release is.
type limitedProgram string

// run runs it after some shell commands.
func (p limitedProgram) run(t *testing.T, setup, input, line string) (r result, peakMiB int) {
	t.Helper()
	ctx, cancel := context.WithTimeout(context.Background(), 5*time.Minute)
	defer cancel()
	var out, errOut strings.Builder
	command := exec.CommandContext(ctx, "sh", "-c", setup+`; exec "$0" `+line, string(p))
	command.Stdin, command.Stdout, command.Stderr = strings.NewReader(input), &out, &errOut
	if err := command.Run(); err != nil {
		t.Fatalf("%s; %s: %v\n%.500s", setup, line, err, errOut.String())
	}
	return result{0, out.String(), errOut.String()}, int(command.ProcessState.SysUsage().(*syscall.Rusage).Maxrss >> 10)
}

// startsOf returns the default start of each size, a line each.
func startsOf(t *testing.T, sizes string) (lines string) {
	for _, text := range strings.Fields(sizes) {
		size, err := board.ParseSize(text)
		if err != nil {
			t.Fatal(err)
		}
		position, err := lamb.DefaultSetup(size).Position()
		if err != nil {
			t.Fatal(err)
		}
		lines += position.String() + "\n"
	}
	return lines
}

func TestTheRealProgramKeepsToItsMemory(t *testing.T) {
	if testing.Short() {
		t.Skip("it builds the program")
	}
	path := filepath.Join(t.TempDir(), "bergerie")
	build := exec.Command("go", "build", "-o", path, ".")
	build.Env = append(os.Environ(), "CGO_ENABLED=0")
	if out, err := build.CombinedOutput(); err != nil {
		t.Fatalf("%v\n%s", err, out)
	}
	program := limitedProgram(path)

	t.Run("ulimit", func(t *testing.T) {
		for _, setup := range []string{
			"ulimit -d 500000", "ulimit -d 150000", "ulimit -v 2000000", "ulimit -d 200000; export GOMAXPROCS=64",
		} {
			for flags, note := range map[string]string{"": "no table fits", " --memory 4000": "--memory 4000 is more than"} {
				r, _ := program.run(t, setup, "", "solve --size 12x10"+flags)
				if !strings.Contains(r.out, "wolves win (proved") || !strings.Contains(r.errOut, note) {
					t.Errorf("%s,%s: got %+v", setup, flags, r)
				}
			}
		}
	})
	// What is freed stays mapped, so each table must fit in the gaps that the others have left.
	t.Run("growing tables", func(t *testing.T) {
		r, _ := program.run(t, "ulimit -d 350000", startsOf(t, "10x10 6x50 10x11 6x56"), "solve --batch")
		if strings.Contains(r.out, "-") {
			t.Errorf("got %+v, want every distance", r)
		}
	})
	t.Run("peak", func(t *testing.T) {
		// Linux starts a child's peak at its parent's, so that is brought down first.
		debug.FreeOSMemory()
		_ = os.WriteFile("/proc/self/clear_refs", []byte("5"), 0)
		_, inherited := program.run(t, ":", "", "--version")
		for _, c := range []struct {
			limit       int
			sizes, line string
		}{
			{100, "40x40 10x10", "solve --batch"},
			{100, "10x10 40x40 30x30 10x10 36x36", "solve --batch"},
			{48, "26x26 9x10 30x30 6x30 20x20", "solve --batch"},
			{120, "", "tournament lamb level5 level5 level5 --size 10 --games 2 --parallel 6 --move-time 100ms"},
			{48, "", "tournament lamb level5 level5 --size 12 --wolves 5 --games 8 --parallel 8 --move-time 100ms"},
		} {
			if inherited >= c.limit {
				t.Logf("%+v: hidden by the %d MiB of the test itself", c, inherited)
				continue
			}
			_, peak := program.run(t, ":", startsOf(t, c.sizes), c.line+" --memory "+strconv.Itoa(c.limit))
			t.Logf("%+v: %d MiB", c, peak)
			if peak > c.limit {
				t.Error("the peak is over the limit")
			}
		}
	})
}
