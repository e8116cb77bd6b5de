package save

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"

	"bergerie/save/record"
)

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func put(t testing.TB, path, text string) {
	must(t, os.MkdirAll(filepath.Dir(path), 0o755))
	must(t, os.WriteFile(path, []byte(text), 0o644))
}

func parse(t testing.TB, text string) record.Record {
	t.Helper()
	played, err := record.Parse([]byte(text))
	must(t, err)
	return played
}

// keep stores a game as it stands, safely on the disk.
func keep(keeper *Keeper, played record.Record) error {
	keeper.Write(played)
	return keeper.Sync()
}

func game(t testing.TB, id, moves string) record.Record {
	return parse(t, fmt.Sprintf("[Size 4x4][Id %q] %s", id, moves))
}

const (
	lambWins  = "c1-b2 b4-a3 b2-c3 a3-b2 c3-b4"
	wolvesWin = "c1-d2 b4-c3 d2-c1 c3-b2 c1-d2 d4-c3 d2-c1 c3-d2"
)

func TestSavingDoesNotOverwriteUnasked(t *testing.T) {
	store := Store{t.TempDir()}
	must(t, store.Save("Zoé 1", game(t, "a", "c1-b2"), false))
	if err := store.Save("Zoé 1", game(t, "b", lambWins), false); !errors.Is(err, ErrExists) || store.Saves()[0].Plies != 1 {
		t.Fatalf("got %v", err)
	}
	must(t, store.Save("Zoé 1", game(t, "b", lambWins), true))
	if played, err := Read(store.Locate("Zoé 1")); err != nil || played.ID != "b" || len(store.Saves()) != 1 {
		t.Errorf("got %+v, %v", played, err)
	}
}

func TestNoNameOrIDLeavesItsFolder(t *testing.T) {
	store := Store{filepath.Join(t.TempDir(), "home")}
	for _, name := range []string{
		"", "..", "../x", "a/../../x", filepath.Join(store.Dir, "x"), `..\x`, ".hidden", "a\x00", strings.Repeat("x", 300),
	} {
		if err := store.Save(name, game(t, "a", ""), true); !errors.Is(err, errName) {
			t.Errorf("%q: got %v", name, err)
		}
	}
	must(t, keep(store.Keeper(""), game(t, "../x", lambWins)))
	if len(store.Archive()) != 1 {
		t.Error("the game is not in the archive")
	}
}

func TestDamagedFilesAreNamedAndLeftAlone(t *testing.T) {
	store := Store{t.TempDir()}
	for _, folder := range []string{savesFolder, unfinishedFolder, archiveFolder} {
		put(t, filepath.Join(store.Dir, folder, "good.txt"), "e1-d2")
		put(t, filepath.Join(store.Dir, folder, "bad.txt"), "e1-e2")
	}
	for _, entries := range [][]Entry{store.Saves(), store.Unfinished(), store.Archive()} {
		for _, entry := range entries {
			if damaged := entry.Err != nil && strings.Contains(entry.Err.Error(), "bad.txt"); damaged != (entry.Name == "bad") ||
				len(entries) != 2 {
				t.Errorf("got %+v", entries)
			}
		}
	}
	put(t, store.settingsPath("look"), "[Theme")
	put(t, store.settingsPath("lamb"), "[Format 2]")
	if store.RememberLook(Look{}) == nil || store.RememberSetup(record.Record{Game: game(t, "a", "").Game}) == nil {
		t.Error("damaged settings were overwritten")
	}
}

func TestAGamesFirstResultStands(t *testing.T) {
	store := Store{t.TempDir()}
	keeper := store.Keeper("")
	for _, moves := range []string{"c1-b2", lambWins, "c1-d2", wolvesWin} {
		must(t, keep(keeper, game(t, "a", moves)))
	}
	if archive := store.Archive(); len(archive) != 1 || archive[0].Result() != "lamb" || len(store.Unfinished()) != 0 {
		t.Errorf("got %+v", archive)
	}
}

func TestGoingOnWithAGameTakesOverItsFile(t *testing.T) {
	store := Store{t.TempDir()}
	must(t, keep(store.Keeper(""), game(t, "a", "c1-b2")))
	must(t, keep(store.Keeper(store.Unfinished()[0].Path), game(t, "a", "c1-b2 b4-a3")))
	if unfinished := store.Unfinished(); len(unfinished) != 1 || unfinished[0].Plies != 2 {
		t.Errorf("got %+v", unfinished)
	}
}

func TestTwoProgramsOnOneGameKeepBothEndings(t *testing.T) {
	store := Store{t.TempDir()}
	first := store.Keeper("")
	must(t, keep(first, game(t, "a", "c1-b2")))
	second := store.Keeper(store.Unfinished()[0].Path)
	must(t, keep(first, game(t, "a", "c1-b2 b4-a3")))
	must(t, keep(second, game(t, "a", "c1-b2 b4-c3")))
	if unfinished := store.Unfinished(); len(unfinished) != 2 {
		t.Errorf("got %+v", unfinished)
	}
}

func TestProgramsRunningAtOnceLoseNoScore(t *testing.T) {
	const programs = 20
	store := Store{t.TempDir()}
	var running sync.WaitGroup
	for i := 0; i < programs; i++ {
		running.Add(1)
		go func(own, shared record.Record) {
			defer running.Done()
			if keep(store.Keeper(""), own) != nil || keep(store.Keeper(""), shared) != nil {
				t.Error("a game could not be kept")
			}
		}(game(t, record.NewID(), lambWins), game(t, "shared", lambWins))
	}
	running.Wait()
	if got := len(store.Archive()); got != programs+1 {
		t.Errorf("the archive holds %d games", got)
	}
}

func TestAScoreWaitsForAnArchiveThatCannotBeWritten(t *testing.T) {
	store := Store{t.TempDir()}
	obstacle := filepath.Join(store.Dir, archiveFolder)
	put(t, obstacle, "")
	if err := keep(store.Keeper(""), game(t, "a", lambWins)); !errors.Is(err, errWrite) {
		t.Fatalf("got %v", err)
	}
	must(t, os.Remove(obstacle))
	if len(store.Unfinished()) != 0 || len(store.Archive()) != 1 {
		t.Error("the game did not reach the archive")
	}
}

// BenchmarkArchive opens 10,000 games of 8×8. The baseline only reads the files.
func BenchmarkArchive(b *testing.B) {
	store := Store{b.TempDir()}
	played, err := Read("testdata/format1/saves/lamb.txt")
	must(b, err)
	played.Game, played.Moves = parse(b, "e1-d2").Game, nil
	for state := played.Game.Start(); !state.Outcome().Over; {
		moves := state.Moves()
		move, err := state.Play(moves[len(moves)/4])
		must(b, err)
		played.Moves = append(played.Moves, move)
	}
	for i := 0; i < 10000; i++ {
		put(b, filepath.Join(store.Dir, archiveFolder, record.NewID()+extension), played.Text())
	}
	b.Run("open", func(b *testing.B) {
		for i := 0; i < b.N; i++ {
			b.ReportMetric(float64(store.Archive()[0].Plies), "plies/game")
		}
	})
	b.Run("baseline", func(b *testing.B) {
		for i := 0; i < b.N; i++ {
			for _, entry := range store.files(archiveFolder) {
				_, err := os.ReadFile(entry.Path)
				must(b, err)
			}
		}
	})
}
