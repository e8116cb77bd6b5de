package save

import (
	"errors"
	"path/filepath"
	"runtime"
	"testing"
)

func TestNothingIsSavedUnderTheNameOfAWindowsDevice(t *testing.T) {
	store := Store{t.TempDir()}
	world, err := Example("square")
	must(t, err)
	for _, name := range []string{"CON", "nul", "Prn", "aux.txt", "NUL.tar.gz", "con .game", "con ", "nul.", "COM1", "lpt9.txt", "com²", "CONIN$", "conout$"} {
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
