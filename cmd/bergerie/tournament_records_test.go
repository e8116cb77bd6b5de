//go:build linux && !gccgo

package main

import (
	"os"
	"os/exec"
	"path/filepath"
	"testing"
)

func TestATournamentsLogsArePrivateAndItsOldDraftsGo(t *testing.T) {
	dir := t.TempDir()
	draft := filepath.Join(dir, ".draft-0123456789abcdef")
	if err := exec.Command("touch", "-t", "202001010000", draft).Run(); err != nil {
		t.Fatal(err)
	}
	bergerie("", "tournament lamb random a=false --games 1 --records", dir).expect(t, 0)
	logs, _ := filepath.Glob(filepath.Join(dir, "logs", "*"))
	if len(logs) != 1 {
		t.Fatalf("got %v", logs)
	}
	for _, path := range []string{logs[0], filepath.Dir(logs[0])} {
		if info, err := os.Stat(path); err != nil || info.Mode().Perm()&0o077 != 0 {
			t.Errorf("%s is open to others: %v", path, err)
		}
	}
	if _, err := os.Stat(draft); err == nil {
		t.Error("the draft is still there")
	}
}
