package score

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"

	"bergerie/save"
)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Error(err)
	}
}

// expectProgress wants the lessons, the puzzles, the streak and the best streak.
func expectProgress(t *testing.T, store save.Store, name, want string) Progress {
	t.Helper()
	progress, err := ProgressOf(store, name)
	must(t, err)
	if got := fmt.Sprint(progress.Lessons, progress.Puzzles, progress.Streak, progress.BestStreak); got != want {
		t.Errorf("%q: got %s, want %s", name, got, want)
	}
	return progress
}

func TestFormat1OfProgressOpensWhole(t *testing.T) {
	progress := expectProgress(t, save.Store{Dir: "../testdata/format1"}, "Zoé", "[rules] 1 0 1")
	if !progress.HasSolved("8x8:b8,d8,f8,h8:e1:lamb") || progress.HasSolved("8x8:b8,d8,f8,h8:c1:lamb") {
		t.Errorf("got %+v", progress)
	}
}

func TestOnlyAFirstAttemptBearsOnTheStreak(t *testing.T) {
	store := save.Store{Dir: t.TempDir()}
	for _, step := range []struct {
		puzzle string
		solved bool
		want   string
	}{
		{"a", true, "[] 1 1 1"}, {"b", true, "[] 2 2 2"}, {"a", true, "[] 2 2 2"}, {"a", false, "[] 2 2 2"},
		{"c", false, "[] 2 0 2"}, {"c", true, "[] 3 0 2"}, {"d", true, "[] 4 1 2"},
	} {
		must(t, NotePuzzle(store, "Ann", step.puzzle, step.solved))
		expectProgress(t, store, "Ann", step.want)
	}
}

func TestAnyNameKeepsItsProgressUnderAnySpelling(t *testing.T) {
	store := save.Store{Dir: t.TempDir()}
	names := []string{
		"../x", "[red]", "=1+1", "狼", "a\x1b[2J\nb", "\xff", `a"] [Lesson "b\`, "CON", "", "Zoe", "Zoe\u0301", "Joueur 1",
		strings.Repeat("é", 200),
	}
	for _, name := range names {
		must(t, NoteLesson(store, name, "rules"))
		must(t, NoteLesson(store, name, "rules"))
		must(t, NotePuzzle(store, name, "a", true))
	}
	for _, name := range append(names, " ZOÉ ", "player  1") {
		expectProgress(t, store, name, "[rules] 1 1 1")
	}
	expectProgress(t, store, "Player 2", "[] 0 0 0")
	if all := AllProgress(store.Exercises()); len(all) != len(names) {
		t.Errorf("got %+v", all)
	}
}

func TestWritersAtOnceLoseNoProgress(t *testing.T) {
	store := save.Store{Dir: t.TempDir()}
	var writers sync.WaitGroup
	for i := 0; i < 20; i++ {
		writers.Add(1)
		go func(puzzle string) {
			defer writers.Done()
			must(t, NotePuzzle(store, "Ann", puzzle, true))
		}(fmt.Sprint(i))
	}
	writers.Wait()
	expectProgress(t, store, "Ann", "[] 20 20 20")
}

func TestADamagedFileIsNamedAndTheRestCounts(t *testing.T) {
	for _, text := range []string{
		"", "[Name Ann][Puzz", "[Name Ann][Puzzle a]", "[Name Ann][Puzzle a][Solved maybe]", "[Lesson a]", "[Name Ann]",
		"[Name Ann][Lesson a][Name Bob][Lesson b]", "[Format 2][Name Ann][Lesson a]",
	} {
		store := save.Store{Dir: t.TempDir()}
		must(t, NoteLesson(store, "Ann", "rules"))
		path := filepath.Join(store.Dir, "progress", "bad.txt")
		must(t, os.WriteFile(path, []byte(text), 0o644))
		must(t, NoteLesson(store, "Ann", "line"))
		progress, err := ProgressOf(store, "Ann")
		if !strings.Contains(fmt.Sprint(err), path) || fmt.Sprint(progress.Lessons) != "[rules line]" {
			t.Errorf("%q: got %+v, %v", text, progress, err)
		}
		if kept, err := os.ReadFile(path); err != nil || string(kept) != text {
			t.Errorf("%q became %q, %v", text, kept, err)
		}
	}
}
