package save

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"testing"
)

// savesHolding returns a store whose saves are some files, each of which holds its own name.
func savesHolding(t *testing.T, names ...string) (store Store, dir string) {
	store = Store{t.TempDir()}
	dir = filepath.Join(store.Dir, savesFolder)
	must(t, os.Mkdir(dir, 0o755))
	for _, name := range names {
		must(t, os.WriteFile(filepath.Join(dir, name), []byte(name), 0o644))
	}
	return store, dir
}

func contentsOf(t *testing.T, dir string) string {
	files, err := os.ReadDir(dir)
	must(t, err)
	var contents []string
	for _, file := range files {
		data, err := os.ReadFile(filepath.Join(dir, file.Name()))
		must(t, err)
		contents = append(contents, file.Name()+"="+string(data))
	}
	return fmt.Sprint(contents)
}

func TestRenamingLosesOnlyWhatItIsToldToReplace(t *testing.T) {
	const unchanged = "[a.txt=a.txt b.txt=b.txt c=c]"
	for _, c := range []struct {
		file, name string
		replace    bool
		err        error
		want       string
	}{
		{"a.txt", "d", false, nil, "[b.txt=b.txt c=c d.txt=a.txt]"},
		{"a.txt", "A", false, nil, "[A.txt=a.txt b.txt=b.txt c=c]"},
		{"a.txt", "a", false, nil, unchanged},
		{"a.txt", "a.txt", true, nil, unchanged},
		{"a.txt", "b", false, ErrExists, unchanged},
		{"a.txt", "b", true, nil, "[b.txt=a.txt c=c]"},
		{"a.txt", "../d", true, errName, unchanged},
		{"a.txt", "nul", true, errDevice, unchanged},
		{"c", "c", false, nil, "[a.txt=a.txt b.txt=b.txt c.txt=c]"},
		{"gone.txt", "b", true, errMissing, unchanged},
	} {
		store, dir := savesHolding(t, "a.txt", "b.txt", "c")
		entry := Entry{Path: filepath.Join(dir, c.file)}
		if err := store.CheckRename(entry, c.name); !c.replace && !errors.Is(err, c.err) {
			t.Errorf("%+v: the check gives %v", c, err)
		}
		path, err := store.Rename(entry, c.name, c.replace)
		if got := contentsOf(t, dir); !errors.Is(err, c.err) || got != c.want || err == nil && !exists(path) {
			t.Errorf("%+v: got %s, %q, %v", c, got, path, err)
		}
	}
}

func TestALinkRenamedToItsOwnFileLeavesTheFile(t *testing.T) {
	store, dir := savesHolding(t, "a.txt")
	link := filepath.Join(dir, "link.txt")
	if err := os.Symlink("a.txt", link); err != nil {
		t.Skip(err)
	}
	_, err := store.Rename(Entry{Path: link}, "a", true)
	if got := contentsOf(t, dir); err != nil || got != "[a.txt=a.txt]" {
		t.Errorf("got %s, %v", got, err)
	}
}

func TestRenamingAnUnfinishedGameSavesACopy(t *testing.T) {
	store := Store{t.TempDir()}
	must(t, keep(store.Keeper(""), game(t, "a", "c1-b2")))
	_, err := store.Rename(store.Unfinished()[0], "mine", false)
	if saves := store.Saves(); err != nil || len(saves) != 1 || saves[0].Name != "mine" || saves[0].Plies != 1 ||
		len(store.Unfinished()) != 1 {
		t.Errorf("got %+v, %v", saves, err)
	}
}

func TestNothingIsSavedUnderTheNameOfAWindowsDevice(t *testing.T) {
	store := Store{t.TempDir()}
	world, err := Example("square")
	must(t, err)
	for _, name := range []string{
		"CON", "nul", "Prn", "aux.txt", "NUL.tar.gz", "con .game", "con ", "nul.", "COM1", "lpt9.txt", "com²", "CONIN$", "conout$",
	} {
		if err := store.Save(name, game(t, "a", "c1-b2"), true); !errors.Is(err, errDevice) {
			t.Errorf("the game %q: got %v", name, err)
		}
		if err := store.SaveScenario(name, world, true); !errors.Is(err, errDevice) {
			t.Errorf("the scenario %q: got %v", name, err)
		}
	}
	for _, name := range []string{"console", "com", "com10", "nul 2", "a.con", "bacon"} {
		must(t, store.Save(name, game(t, "a", "c1-b2"), false))
	}
}

func TestAFileWithTheNameOfADeviceStillOpens(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("there can be no such file")
	}
	store := Store{t.TempDir()}
	put(t, filepath.Join(store.Dir, savesFolder, "con.txt"), game(t, "a", "c1-b2").Text())
	put(t, filepath.Join(store.Dir, scenariosFolder, "AUX.txt"), "size 5x5")
	_, err := Read(store.Locate("con"))
	must(t, err)
	_, _, err = store.ReadScenario("AUX")
	must(t, err)
	if saves := store.Saves(); len(saves) != 1 || saves[0].Err != nil {
		t.Errorf("got %+v", saves)
	}
}
