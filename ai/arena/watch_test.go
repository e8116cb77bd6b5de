//go:build linux

package arena

import (
	"context"
	"errors"
	"os"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"testing"
	"time"

	"bergerie/ai"
	"bergerie/ai/internal/sandbox"
	"bergerie/board/war"
)

// eventually waits until a condition holds.
func eventually(t *testing.T, what string, holds func() bool) {
	t.Helper()
	for start := time.Now(); !holds(); time.Sleep(time.Millisecond) {
		if time.Since(start) > time.Minute {
			t.Fatal("it never came that", what)
		}
	}
}

func isStopped(id string) bool {
	stat, _ := os.ReadFile("/proc/" + id + "/stat")
	return strings.Contains(string(stat), ") T ")
}

func TestABotIsPausedWhileItWaitsAndGoesOnWhenAsked(t *testing.T) {
	entrant, dir := script(t, `read a; while :; do :; done & echo $! >"$1/child"; echo ready; while read b; do echo move 1 1 2; done`)
	start, _ := war.ParsePosition(war.Rules{}, "1 1 2 1 9 1 1 9 2 8 14")
	session, err := entrant.Opponent(patient, nil).Open(context.Background(), war.GameFrom(start), 0)
	if err != nil {
		t.Fatal(err)
	}
	defer session.Close()
	child, _ := os.ReadFile(filepath.Join(dir, "child"))
	for round := 0; round < 2; round++ {
		eventually(t, "the child was paused", func() bool { return isStopped(strings.TrimSpace(string(child))) })
		if _, err := session.Choose(context.Background(), ai.Request{State: war.NewState(start)}); err != nil {
			t.Fatal(err)
		}
	}
}

func TestABotIsLateByItsProcessorTimeOrByALongSleep(t *testing.T) {
	for text, want := range map[string]error{
		"sleep 0.4; echo move up": ErrIllegal,
		"sleep 600":               ErrAsleep,
		"kill -STOP $$":           ErrAsleep,
		"while :; do :; done":     ErrLate,
		"sh -c 'while :; do :; done'; echo move up": ErrLate,
	} {
		entrant, _ := script(t, "read a; echo ready; read b; "+text)
		match := againstRandom(entrant)
		match.MoveTime = 50 * time.Millisecond
		fault := mustPlay(t, match).Faults[0]
		if !errors.Is(fault, want) || want == ErrLate && errors.Is(fault, ErrAsleep) {
			t.Errorf("%s: got %v", text, fault)
		}
	}
}

// confinedScript returns a submission that is a shell script.
func confinedScript(t *testing.T, text string) sandbox.Program {
	if testing.Short() {
		t.Skip("it needs bubblewrap")
	}
	found, err := sandbox.Find()
	if err != nil {
		t.Fatal(err)
	}
	program := sandbox.Program{Sandbox: found, Folder: t.TempDir(), Name: "bot"}
	path := filepath.Join(program.Folder, program.Name)
	if os.WriteFile(path, []byte("#!/bin/sh\n"+text), 0o755) != nil || os.Chmod(path, 0o755) != nil || os.Chmod(program.Folder, 0o755) != nil {
		t.Fatal("cannot write", path)
	}
	return program
}

func TestASandboxThatCannotBeSetUpIsNoForfeit(t *testing.T) {
	program := confinedScript(t, `echo "bwrap: No permissions to create new namespace" >&2; exit 1`)
	if fault := mustPlay(t, againstRandom(Submitted("liar", program))).Faults[0]; !errors.Is(fault, ErrExited) {
		t.Errorf("one that pretends: got %v", fault)
	}
	program.Folder = filepath.Join(program.Folder, "gone")
	result, err := againstRandom(Submitted("honest", program)).Play(context.Background())
	if !errors.Is(err, sandbox.ErrSetUp) || result.Outcome.Over {
		t.Errorf("got %+v, %v", result, err)
	}
}

func TestNoProcessOfASubmissionOutlivesItsGame(t *testing.T) {
	// The length of the sleep tells this test's process from any other.
	length := strconv.Itoa(1_000_000 + os.Getpid())
	program := confinedScript(t, "read a; (env -i setsid sleep "+length+" &); echo ready; read b")
	isSleeping := func() bool {
		paths, _ := filepath.Glob("/proc/[0-9]*/cmdline")
		for _, path := range paths {
			if line, _ := os.ReadFile(path); strings.HasSuffix(string(line), "sleep\x00"+length+"\x00") {
				return true
			}
		}
		return false
	}
	session, err := Submitted("bot", program).Opponent(patient, nil).Open(context.Background(), war.GameFrom(war.Deal(war.Rules{}, 1)), 0)
	if err != nil {
		t.Fatal(err)
	}
	eventually(t, "the child started", isSleeping)
	session.Close()
	eventually(t, "the child ended", func() bool { return !isSleeping() })
}

func TestASandboxServesAgainOnlyIfAGameHasLeftNothingInIt(t *testing.T) {
	// Each run says its process's number, which is the same in every new sandbox, and the files that it finds.
	for leaves, isReused := range map[string]bool{"true": true, "echo >file": false, "(sleep 600 &)": false} {
		entrant := Submitted("bot", confinedScript(t, `echo "$$ $BERGERIE_START" $(ls) >&2; `+leaves+`; read a; echo ready; read b; echo move up`))
		match := againstRandom(entrant)
		match.KeepLogs = true
		first := mustPlay(t, match).Logs[0]
		match.ReadyTime = 2 * time.Minute
		// A busy machine may keep a bot from quitting in time, and its sandbox is then not kept.
		eventually(t, leaves+" left the sandbox as expected", func() bool {
			log := mustPlay(t, match).Logs[0]
			if !strings.Contains(log, " 120000 ") || strings.Contains(log, "file") || !strings.Contains(log, "< move up") {
				t.Fatalf("%s: got %s", leaves, log)
			}
			number := regexp.MustCompile(`! \d+`)
			return isReused == (number.FindString(log) != number.FindString(first))
		})
		entrant.Close()
	}
}
