package save

import (
	"math"
	"os"
	"path/filepath"
	"reflect"
	"regexp"
	"strconv"
	"strings"
	"testing"
	"time"

	"bergerie/board"
	"bergerie/board/ints"
)

func TestTwoEndingsOfOneGameAreBothKeptOnce(t *testing.T) {
	store := Store{t.TempDir()}
	must(t, store.Keeper("").Keep(game(t, "a", "c1-b2")))
	origin := store.Unfinished()[0].Path
	keepers := []*Keeper{store.Keeper(origin), store.Keeper(origin), store.Keeper(origin)}
	for i, moves := range []string{lambWins, wolvesWin, wolvesWin} {
		must(t, keepers[i].Keep(game(t, "a", moves)))
	}
	if archive := store.Archive(); len(archive) != 2 || archive[0].ID == archive[1].ID || archive[0].Result() == archive[1].Result() || len(store.Unfinished()) > 0 {
		t.Errorf("got %+v", archive)
	}
}

func TestHelpInAnotherCopyOfAGameCounts(t *testing.T) {
	store := Store{t.TempDir()}
	helped := game(t, "a", "c1-b2")
	helped.Assisted = true
	must(t, store.Keeper("").Keep(helped))
	must(t, store.Keeper("").Keep(game(t, "a", lambWins)))
	must(t, store.Keeper("").Keep(game(t, "b", lambWins)))
	archive := store.Archive()
	if len(archive) != 2 {
		t.Fatalf("got %+v", archive)
	}
	for _, entry := range archive {
		if entry.Assisted != (entry.ID == "a") {
			t.Errorf("got %+v", entry)
		}
	}
}

func TestAFirstResultStandsAfterARestart(t *testing.T) {
	store := Store{t.TempDir()}
	keeper := store.Keeper("")
	must(t, keeper.Keep(game(t, "a", lambWins)))
	must(t, keeper.Keep(game(t, "a", "c1-d2")))
	origin := store.Unfinished()[0]
	again := game(t, "a", wolvesWin)
	again.Extra = origin.Extra
	must(t, store.Keeper(origin.Path).Keep(again))

	loaded := store.Keeper(store.Archive()[0].Path)
	loaded.Prepare(game(t, "a", lambWins))
	must(t, loaded.Keep(game(t, "a", wolvesWin)))
	if archive := store.Archive(); len(archive) != 1 || archive[0].Result() != "lamb" {
		t.Errorf("got %+v", archive)
	}
}

// wander plays on a record until it has some number of moves, none of which ends the game.
func wander(t testing.TB, record *Record, state board.State, plies int, dice *board.Dice) {
	for len(record.Moves) < plies {
		moves := state.Moves()
		move, err := state.Play(moves[dice.Roll(len(moves))])
		must(t, err)
		if state.Outcome().Over {
			state.Undo()
		} else {
			record.Moves = append(record.Moves, move)
		}
	}
}

func TestTheFileHoldsTheGameAfterEveryWrite(t *testing.T) {
	store, dice := Store{t.TempDir()}, board.NewDice(1, 0)
	record, keeper := parse(t, "[Size 30x30][Id a]"), store.Keeper("")
	state := record.Game.Start()
	for step := 0; step < 150; step++ {
		for undo := dice.Roll(8) / 6 * ints.Min(3, len(record.Moves)); undo > 0; undo-- {
			state.Undo()
			record.Moves = record.Moves[:len(record.Moves)-1]
			record.Comments = nil
		}
		wander(t, &record, state, len(record.Moves)+1, &dice)
		switch dice.Roll(12) {
		case 0:
			record.Comments = append(record.Comments, Comment{Ply: len(record.Moves), Text: "sides changed"})
		case 1:
			record.Seats[dice.Roll(2)].Name = strings.Repeat("é", dice.Roll(400))
		}
		// No Sync follows, as none does in a program that is killed.
		keeper.Write(record)
		if got, err := Read(keeper.path()); err != nil || !reflect.DeepEqual(got, record) {
			t.Fatalf("step %d: got %+v, %v\nwant %+v", step, got, err, record)
		}
	}
	must(t, keeper.Sync())
	if files, _ := os.ReadDir(store.unfinishedDir()); len(files) != 1 {
		t.Errorf("got %v", files)
	}
}

func TestAKeeperWhoseFileWasTakenWritesAnother(t *testing.T) {
	store := Store{t.TempDir()}
	first := store.Keeper("")
	must(t, first.Keep(game(t, "a", "c1-b2")))
	must(t, store.Keeper(first.path()).Keep(game(t, "a", "c1-b2 b4-c3")))
	must(t, first.Keep(game(t, "a", "c1-b2 b4-a3 b2-c3")))
	if unfinished := store.Unfinished(); len(unfinished) != 2 || unfinished[0].Plies+unfinished[1].Plies != 5 {
		t.Errorf("got %+v", unfinished)
	}
}

// bytesWritten returns the system's count for this process.
func bytesWritten(t testing.TB) int {
	counts, err := os.ReadFile("/proc/self/io")
	if err != nil {
		t.Skip("the system does not count the bytes written")
	}
	count, _ := strconv.Atoi(regexp.MustCompile(`wchar: (\d+)`).FindStringSubmatch(string(counts))[1])
	return count
}

func TestAMoveCostsTheSameBytesInALongGame(t *testing.T) {
	if testing.Short() {
		t.Skip("it plays 20,000 moves")
	}
	store, dice := Store{t.TempDir()}, board.NewDice(1, 0)
	record := parse(t, "[Size 100x100][Wolves 400][Id a]")
	state := record.Game.Start()
	for _, plies := range []int{longGame, 20000} {
		// go test logs the files that a test opens, which now and then adds 4 KiB to the count.
		cost, keeper := math.MaxInt, store.Keeper("")
		for try := 0; try < 2; try++ {
			wander(t, &record, state, plies+try, &dice)
			keeper = store.Keeper("")
			keeper.Prepare(record)
			before := bytesWritten(t)
			wander(t, &record, state, plies+try+1, &dice)
			must(t, keeper.Keep(record))
			cost = ints.Min(cost, bytesWritten(t)-before)
		}
		t.Logf("ply %d: %d bytes", plies, cost)
		if got, err := Read(keeper.path()); cost > 1000 || err != nil || len(got.Moves) != plies+2 {
			t.Errorf("ply %d: %d bytes, %v", plies, cost, err)
		}
	}
}

func TestAGameThatIsOnlyLookedAtLeavesNoFile(t *testing.T) {
	store, dice := Store{t.TempDir()}, board.NewDice(1, 0)
	record := parse(t, "[Size 40x40][Id a]")
	wander(t, &record, record.Game.Start(), longGame, &dice)
	keeper := store.Keeper("")
	keeper.Prepare(record)
	keeper.Release(true)
	must(t, keeper.Sync())
	if files, _ := os.ReadDir(store.unfinishedDir()); len(files) != 0 {
		t.Errorf("got %v", files)
	}
}

func TestTheStartReadsOnlyTheLatestGame(t *testing.T) {
	store := Store{t.TempDir()}
	for age, name := range []string{"latest", "ended", "earlier"} {
		path, date := filepath.Join(store.unfinishedDir(), name+extension), time.Now().Add(-time.Duration(age)*time.Hour)
		put(t, path, game(t, name, map[bool]string{false: "c1-b2", true: lambWins}[name == "ended"]).Text())
		must(t, os.Chtimes(path, date, date))
	}
	// Reading the game that has ended would move it to the archive.
	latest, _, err := store.LatestInProgress("")
	if err != nil || latest.ID != "latest" || len(store.Archive()) > 0 {
		t.Fatalf("got %+v, %v", latest, err)
	}
	must(t, store.SetAside(latest, "lamb"))
	if _, _, err := store.LatestInProgress(""); err != ErrNoUnfinished || len(store.Unfinished()) != 2 {
		t.Errorf("got %v", err)
	}
}

func TestTheFormatOfAnUnfinishedGameOpensWhole(t *testing.T) {
	record, err := Read(filepath.Join("testdata", "format1", "unfinished", "journal.txt"))
	if err != nil || len(record.Moves) != 3 || len(record.Comments) != 2 || !record.Assisted || record.Seats[0].Name != "Zoé" || len(record.Warnings) > 0 {
		t.Errorf("got %+v, %v", record, err)
	}
}

func TestAPowerCutCostsOnlyTheLastMoves(t *testing.T) {
	store := Store{t.TempDir()}
	keeper := store.Keeper("")
	must(t, keeper.Keep(game(t, "a", "c1-b2 b4-a3 b2-c3")))
	data, err := os.ReadFile(keeper.path())
	must(t, err)
	start := strings.TrimSuffix(string(data), "2. b2-c3\n")
	for _, end := range []string{"", "2. b2-", strings.Repeat("\x00", 9)} {
		put(t, keeper.path(), start+end)
		record, err := Read(keeper.path())
		if err != nil || len(record.Moves) != 2 || len(record.Warnings) != 1 || !strings.Contains(record.Warnings[0].Error(), "cut short") {
			t.Errorf("%q: got %+v, %v", end, record, err)
		}
	}
	put(t, keeper.path(), start+"2. b2-b3\n")
	if _, err := Read(keeper.path()); err == nil {
		t.Error("an illegal move was taken for a cut")
	}
}

func TestTheSameEndingIsEnteredOnceForEachPlayer(t *testing.T) {
	store := Store{t.TempDir()}
	for _, name := range []string{"Ann", "Bob", "ANN", "Bob", "Player 1", "Joueur 1"} {
		record := game(t, "a", lambWins)
		record.Seats[0].Name = name
		must(t, store.Keeper("").Keep(record))
	}
	if archive := store.Archive(); len(archive) != 3 {
		t.Errorf("got %+v", archive)
	}
}
