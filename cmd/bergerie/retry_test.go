//go:build linux && !gccgo

package main

import (
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
)

// inScratchFolder makes an empty folder the current one, and fails the test if a file MARK appears there.
func inScratchFolder(t *testing.T) {
	before, err := os.Getwd()
	if err != nil || os.Chdir(t.TempDir()) != nil {
		t.Fatal("cannot change folder")
	}
	t.Cleanup(func() {
		if _, err := os.Stat("MARK"); err == nil {
			t.Error("a name was run as a command")
		}
		_ = os.Chdir(before)
	})
}

func writeProgram(t *testing.T, path, text string) {
	if os.MkdirAll(filepath.Dir(path), 0o700) != nil || os.WriteFile(path, []byte(text), 0o700) != nil {
		t.Fatal("cannot write", path)
	}
}

// pasted returns the arguments that a shell makes of each retry command in a text.
func pasted(t *testing.T, text string) (commands [][]string) {
	for _, match := range regexp.MustCompile(`(?m)^  \S+ retry (.*)$`).FindAllStringSubmatch(text, -1) {
		out, err := exec.Command("sh", "-c", `printf '%s\0' `+match[1]).Output()
		if err != nil {
			t.Fatal(err)
		}
		commands = append(commands, strings.Split(strings.TrimSuffix(string(out), "\x00"), "\x00"))
	}
	return commands
}

const answersOnce = "#!/bin/sh\nread line; echo ready; read line; echo move b8-a7\n"

func TestAMissingPathIsNeverACommand(t *testing.T) {
	inScratchFolder(t)
	record := fileWith(t, "e1-d2")
	for _, path := range []string{
		"g;touch MARK;x.cpp", "class/g;touch MARK;x.cpp", "class/g;touch MARK;x", "class/a=touch MARK", "./a=touch MARK x.cpp",
		"class/$(touch MARK)", "touch MARK x.cpp", "touch MARK x/", "gone.cpp", "class/gone",
	} {
		bergerie("", "retry", record, path).expect(t, exitFailed, "no such file")
	}
}

func TestAPrintedRetryRunsNothingOnceTheSubmissionIsGone(t *testing.T) {
	need(t, "g++")
	inScratchFolder(t)
	for _, path := range []string{"g;touch MARK;x.cpp", "a=touch MARK/ia0.cpp"} {
		writeProgram(t, path, submission(""))
	}
	records := t.TempDir()
	commands := pasted(t, bergerie("", "tournament war --class . --games 2 --move-time 1m --records", records).expect(t, 0).errOut)
	if len(commands) != 2 {
		t.Fatalf("got %q", commands)
	}
	for _, arguments := range commands {
		if err := os.Rename(arguments[1], filepath.Join(t.TempDir(), "moved")); err != nil {
			t.Fatal(err)
		}
		bergerie("", "retry", arguments...).expect(t, exitFailed, "no such file")
	}
}

func TestAProgramsFileIsRunAsItIsNamed(t *testing.T) {
	inScratchFolder(t)
	const path = "bots/a=b;touch MARK;x"
	writeProgram(t, path, answersOnce)
	bergerie("", "retry", fileWith(t, "e1-d2"), path).expect(t, 0, "which is legal")
	bergerie("", "tournament lamb random", path).expect(t, exitUsage, "is a path")
	r := bergerie("", "tournament lamb --games 2 --records=-games -- random", "-my bot/1="+path).expect(t, 0)
	commands := pasted(t, r.errOut)
	if len(commands) == 0 {
		t.Fatalf("got %+v", r)
	}
	bergerie("", "retry", commands[0]...).expect(t, 0, "< move b8-a7")
	if err := os.Remove(path); err != nil {
		t.Fatal(err)
	}
	bergerie("", "retry", commands[0]...).expect(t, 0, "The bot forfeits", "exit status 127")
}

func TestRetryStillTakesCommands(t *testing.T) {
	inScratchFolder(t)
	writeProgram(t, "bots/bot", answersOnce)
	for _, player := range []string{
		"bots/bot", "./bots/bot --depth=3", "sh bots/bot", "cd bots && ./bot", "bots/bot 2>/dev/null", "mine=(cd bots; ./bot)",
		"mine=bots/bot x.cpp",
	} {
		bergerie("", "retry", fileWith(t, "e1-d2"), player).expect(t, 0, "which is legal")
	}
}
