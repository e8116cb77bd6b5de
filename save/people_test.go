package save

import (
	"fmt"
	"path/filepath"
	"strings"
	"testing"
	"time"
)

// The sample holds a game and a lesson of Ann's, her renaming to Anne, and a later lesson of another Ann's.
func TestTheFormatOfPeopleOpensWhole(t *testing.T) {
	store := Store{filepath.Join("testdata", "people")}
	name, err := store.Player()
	must(t, err)
	archive, exercises := store.Archive(), store.Exercises()
	got := fmt.Sprint(name, store.OtherPlayers(), len(archive), archive[0].Seats[0].Name, exercises[0].Name, exercises[1].Name)
	if want := "Bob[Anne] 1AnneAnneAnn"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

func TestARenamingLeavesLaterGamesToTheOldName(t *testing.T) {
	store := Store{t.TempDir()}
	must(t, store.RenamePlayer("ann", "Zoé"))
	renamings, err := store.Renamings()
	must(t, err)
	for age, want := range map[time.Duration]string{time.Hour: "Zoé", -time.Hour: "Ann"} {
		played := parse(t, "[LambName Ann] e1-d2")
		played.Date = time.Now().Add(-age)
		if got := renamings.Apply(played).Seats[0].Name; got != want {
			t.Errorf("a game %v old is %s's", age, got)
		}
	}
}

func TestADamagedRenamingIsNamedAndTheOthersApply(t *testing.T) {
	store := Store{t.TempDir()}
	put(t, filepath.Join(store.Dir, archiveFolder, "a.txt"), "[Size 4x4][LambName Ann]"+lambWins)
	put(t, filepath.Join(store.Dir, renamingsFolder, "000001-0000000000000001.txt"), "[From Ann]")
	must(t, store.RenamePlayer("Ann", "Zoé"))
	archive := store.Archive()
	if len(archive) != 2 || archive[0].Seats[0].Name != "Zoé" || !strings.Contains(fmt.Sprint(archive[1].Err), "000001") {
		t.Errorf("got %+v", archive)
	}
}

func TestARecordFromElsewhereKeepsItsNames(t *testing.T) {
	store := Store{t.TempDir()}
	must(t, store.RenamePlayer("Ann", "Zoé"))
	for dir, want := range map[string]string{filepath.Join(store.Dir, savesFolder): "Zoé", t.TempDir(): "Ann"} {
		path := filepath.Join(dir, "a.txt")
		put(t, path, "[LambName Ann] e1-d2")
		if played, err := store.Read(path); err != nil || played.Seats[0].Name != want {
			t.Errorf("%s: got %+v, %v", dir, played.Seats, err)
		}
	}
}
