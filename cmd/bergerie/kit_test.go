package main

import (
	"os"
	"path/filepath"
	"testing"
)

func TestKitSaysWhatToDoNextAndKeepsAStudentsWork(t *testing.T) {
	dir := filepath.Join(t.TempDir(), "my kit")
	bergerie("", "kit", dir).expect(t, 0, "cd '"+dir+"'", "./appli")
	bergerie("", "kit --lang fr", dir).expect(t, 0, "Pour jouer contre elle")
	work := filepath.Join(dir, "ia0.cpp")
	if err := os.WriteFile(work, []byte("mine"), 0o666); err != nil {
		t.Fatal(err)
	}
	bergerie("", "kit --lang fr", dir).expect(t, exitFailed, "ia0.cpp existe déjà")
	if content, _ := os.ReadFile(work); string(content) != "mine" {
		t.Errorf("ia0.cpp now holds %q", content)
	}
	bergerie("", "kit").expect(t, exitUsage)
}
