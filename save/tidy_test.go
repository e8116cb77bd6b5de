package save

import (
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"testing"
	"time"

	"bergerie/board"
	"bergerie/save/record"
)

func skipWithoutModes(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("Windows has no modes")
	}
}

func TestAllThatIsStoredIsPrivate(t *testing.T) {
	skipWithoutModes(t)
	store := Store{filepath.Join(t.TempDir(), "home")}
	world, err := Example("cage")
	must(t, err)
	must(t, store.SaveScenario("a", world, false))
	must(t, store.Save("a", game(t, "a", "c1-b2"), false))
	must(t, store.RememberLook(Look{Theme: "dark"}))
	must(t, store.AddExercise(Exercise{Name: "Ann", Lesson: "rules"}))
	must(t, keep(store.Keeper(""), game(t, "a", lambWins)))
	must(t, keep(store.Keeper(""), game(t, "b", "c1-b2")))
	must(t, setAside(store.Unfinished()[0].Path))
	must(t, store.RememberPlayers("Ann", nil))
	must(t, store.RenamePlayer("Ann", "Anne"))
	must(t, filepath.Walk(store.Dir, func(path string, info fs.FileInfo, err error) error {
		if err == nil && info.Mode().Perm()&0o077 != 0 {
			t.Errorf("%s has the mode %v", path, info.Mode())
		}
		return err
	}))
}

func TestTheFoldersOfAReleaseBecomePrivate(t *testing.T) {
	skipWithoutModes(t)
	store := Store{t.TempDir()}
	modes := map[string][2]fs.FileMode{"": {0o755, 0o755}, archiveFolder: {0o755, 0o700}, savesFolder: {0o750, 0o750}}
	for folder, mode := range modes {
		must(t, os.MkdirAll(filepath.Join(store.Dir, folder), 0o700))
		must(t, os.Chmod(filepath.Join(store.Dir, folder), mode[0]))
	}
	store.Unfinished()
	for folder, mode := range modes {
		if info, err := os.Stat(filepath.Join(store.Dir, folder)); err != nil || info.Mode().Perm() != mode[1] {
			t.Errorf("%q does not have the mode %v: %v", folder, mode[1], err)
		}
	}
}

func backdate(t *testing.T, path string) {
	date := time.Now().Add(-48 * time.Hour)
	must(t, os.Chtimes(path, date, date))
}

func TestOldDraftsGoFromEveryFolder(t *testing.T) {
	for use, call := range map[string]func(Store){
		"the start": func(s Store) { _, _, _ = s.LatestInProgress(anyGame) },
		"a move":    func(s Store) { must(t, keep(s.Keeper(""), game(t, "a", "c1-b2"))) },
		"a world": func(s Store) {
			keeper := s.WorldKeeper()
			keeper.Set(func() string { return "x" })
			must(t, keeper.Sync())
		},
	} {
		store, stays := Store{t.TempDir()}, map[string]bool{}
		for _, folder := range []string{
			savesFolder, unfinishedFolder, archiveFolder, settingsFolder, progressFolder, scenariosFolder, worldsFolder,
		} {
			dir := filepath.Join(store.Dir, folder)
			draft := filepath.Join(dir, draftPrefix)
			old, recent, own := draft+record.NewID(), draft+record.NewID(), draft+"notes"
			stays[old], stays[recent], stays[own] = false, true, true
			for _, path := range []string{old, recent, own} {
				put(t, path, "x")
			}
			backdate(t, old)
			backdate(t, own)
		}
		call(store)
		for path, want := range stays {
			if exists(path) != want {
				t.Errorf("after %s, %s exists: %v", use, path, !want)
			}
		}
	}
}

func TestAGameLeftOpenForDaysOutlivesItsDraft(t *testing.T) {
	store, dice := Store{t.TempDir()}, board.NewDice(1, 0)
	played := parse(t, "[Size 40x40][Id a]")
	wander(t, &played, played.Game.Start(), longGame, &dice)
	keeper := store.Keeper("")
	keeper.Prepare(played)
	backdate(t, keeper.journal.path)
	store.Unfinished()
	must(t, keep(keeper, played))
	if kept := store.Unfinished(); len(kept) != 1 || kept[0].Plies != longGame {
		t.Errorf("got %+v", kept)
	}
}
