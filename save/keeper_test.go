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
	"bergerie/board/lamb"
	"bergerie/save/record"
)

func TestTwoEndingsOfOneGameAreBothKeptOnce(t *testing.T) {
	store := Store{t.TempDir()}
	must(t, keep(store.Keeper(""), game(t, "a", "c1-b2")))
	origin := store.Unfinished()[0].Path
	keepers := []*Keeper{store.Keeper(origin), store.Keeper(origin), store.Keeper(origin)}
	for i, moves := range []string{lambWins, wolvesWin, wolvesWin} {
		must(t, keep(keepers[i], game(t, "a", moves)))
	}
	if archive := store.Archive(); len(archive) != 2 || archive[0].ID == archive[1].ID || archive[0].Result() == archive[1].Result() ||
		len(store.Unfinished()) > 0 {
		t.Errorf("got %+v", archive)
	}
}

func TestHelpInAnotherCopyOfAGameCounts(t *testing.T) {
	store := Store{t.TempDir()}
	helped := game(t, "a", "c1-b2")
	helped.Assisted = true
	must(t, keep(store.Keeper(""), helped))
	must(t, keep(store.Keeper(""), game(t, "a", lambWins)))
	must(t, keep(store.Keeper(""), game(t, "b", lambWins)))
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
	must(t, keep(keeper, game(t, "a", lambWins)))
	must(t, keep(keeper, game(t, "a", "c1-d2")))
	origin := store.Unfinished()[0]
	again := game(t, "a", wolvesWin)
	again.Extra = origin.Extra
	must(t, keep(store.Keeper(origin.Path), again))

	loaded := store.Keeper(store.Archive()[0].Path)
	loaded.Prepare(game(t, "a", lambWins))
	must(t, keep(loaded, game(t, "a", wolvesWin)))
	if archive := store.Archive(); len(archive) != 1 || archive[0].Result() != "lamb" {
		t.Errorf("got %+v", archive)
	}
}

// wander plays on a record until it has some number of moves, none of which ends the game.
func wander(t testing.TB, played *record.Record, state board.State, plies int, dice *board.Dice) {
	for len(played.Moves) < plies {
		moves := state.Moves()
		move, err := state.Play(moves[dice.Roll(len(moves))])
		must(t, err)
		if state.Outcome().Over {
			state.Undo()
		} else {
			played.Moves = append(played.Moves, move)
		}
	}
}

func TestTheFileHoldsTheGameAfterEveryWrite(t *testing.T) {
	store, dice := Store{t.TempDir()}, board.NewDice(1, 0)
	played, keeper := parse(t, "[Size 30x30][Id a]"), store.Keeper("")
	state := played.Game.Start()
	for step := 0; step < 150; step++ {
		for undo := dice.Roll(8) / 6 * ints.Min(3, len(played.Moves)); undo > 0; undo-- {
			state.Undo()
			played.Moves = played.Moves[:len(played.Moves)-1]
			played.Comments = nil
		}
		wander(t, &played, state, len(played.Moves)+1, &dice)
		switch dice.Roll(12) {
		case 0:
			played.Comments = append(played.Comments, record.Comment{Ply: len(played.Moves), Text: "sides changed"})
		case 1:
			played.Seats[dice.Roll(2)].Name = strings.Repeat("é", dice.Roll(400))
		}
		// No Sync follows, as none does in a program that is killed.
		keeper.Write(played)
		if got, err := Read(keeper.path()); err != nil || !reflect.DeepEqual(got, played) {
			t.Fatalf("step %d: got %+v, %v\nwant %+v", step, got, err, played)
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
	must(t, keep(first, game(t, "a", "c1-b2")))
	must(t, keep(store.Keeper(first.path()), game(t, "a", "c1-b2 b4-c3")))
	must(t, keep(first, game(t, "a", "c1-b2 b4-a3 b2-c3")))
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
	played := parse(t, "[Size 100x100][Wolves 400][Id a]")
	state := played.Game.Start()
	for _, plies := range []int{longGame, 20000} {
		// go test logs the files that a test opens, which now and then adds 4 KiB to the count.
		cost, keeper := math.MaxInt, store.Keeper("")
		for try := 0; try < 2; try++ {
			wander(t, &played, state, plies+try, &dice)
			keeper = store.Keeper("")
			keeper.Prepare(played)
			before := bytesWritten(t)
			wander(t, &played, state, plies+try+1, &dice)
			must(t, keep(keeper, played))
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
	played := parse(t, "[Size 40x40][Id a]")
	wander(t, &played, played.Game.Start(), longGame, &dice)
	keeper := store.Keeper("")
	keeper.Prepare(played)
	keeper.Release(true)
	must(t, keeper.Sync())
	if files, _ := os.ReadDir(store.unfinishedDir()); len(files) != 0 {
		t.Errorf("got %v", files)
	}
}

func anyGame(Entry) bool { return true }

func TestTheStartReadsOnlyTheLatestGame(t *testing.T) {
	store := Store{t.TempDir()}
	for age, name := range []string{"latest", "ended", "earlier"} {
		path, date := filepath.Join(store.unfinishedDir(), name+extension), time.Now().Add(-time.Duration(age)*time.Hour)
		put(t, path, game(t, name, map[bool]string{false: "c1-b2", true: lambWins}[name == "ended"]).Text())
		must(t, os.Chtimes(path, date, date))
	}
	// Reading the game that has ended would move it to the archive.
	latest, _, err := store.LatestInProgress(anyGame)
	if err != nil || latest.ID != "latest" || len(store.Archive()) > 0 {
		t.Fatalf("got %+v, %v", latest, err)
	}
	must(t, setAside(latest.Path))
	if _, _, err := store.LatestInProgress(func(e Entry) bool { return e.ID != "earlier" }); err != ErrNoUnfinished || len(store.Unfinished()) != 2 {
		t.Errorf("got %v", err)
	}
}

func TestTheFormatOfAnUnfinishedGameOpensWhole(t *testing.T) {
	played, err := Read(filepath.Join("testdata", "format1", "unfinished", "journal.txt"))
	if err != nil || len(played.Moves) != 3 || len(played.Comments) != 2 || !played.Assisted || played.Seats[0].Name != "Zoé" ||
		len(played.Warnings) > 0 {
		t.Errorf("got %+v, %v", played, err)
	}
}

func TestAPowerCutCostsOnlyTheLastMoves(t *testing.T) {
	store := Store{t.TempDir()}
	keeper := store.Keeper("")
	must(t, keep(keeper, game(t, "a", "c1-b2 b4-a3 b2-c3")))
	data, err := os.ReadFile(keeper.path())
	must(t, err)
	start := strings.TrimSuffix(string(data), "2. b2-c3\n")
	for _, end := range []string{"", "2. b2-", strings.Repeat("\x00", 9)} {
		put(t, keeper.path(), start+end)
		played, err := Read(keeper.path())
		if err != nil || len(played.Moves) != 2 || len(played.Warnings) != 1 || !strings.Contains(played.Warnings[0].Error(), "cut short") {
			t.Errorf("%q: got %+v, %v", end, played, err)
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
		played := game(t, "a", lambWins)
		played.Seats[0].Name = name
		must(t, keep(store.Keeper(""), played))
	}
	if archive := store.Archive(); len(archive) != 3 {
		t.Errorf("got %+v", archive)
	}
}

func TestAResignationThatIsTakenBackIsScoredOnce(t *testing.T) {
	store := Store{t.TempDir()}
	keeper, played := store.Keeper(""), game(t, "a", "c1-b2")
	must(t, keep(keeper, played))
	played.Outcome = resignationTo(lamb.Wolves)
	keeper.Write(played)
	if journal, err := Read(keeper.path()); err != nil || journal.Outcome != played.Outcome {
		t.Errorf("the journal holds %+v, %v", journal, err)
	}
	for _, ending := range []board.Outcome{resignationTo(lamb.Wolves), resignationTo(lamb.Lamb)} {
		played.Outcome = ending
		must(t, keep(keeper, played))
		if unfinished := store.Unfinished(); len(unfinished) > 0 {
			t.Errorf("after resigning: %+v", unfinished)
		}
		played.Outcome = board.Outcome{}
		must(t, keep(keeper, played))
		if unfinished := store.Unfinished(); len(unfinished) != 1 || unfinished[0].Outcome.Over || len(unfinished[0].Warnings) > 0 {
			t.Errorf("after taking it back: %+v", unfinished)
		}
	}
	must(t, keep(keeper, game(t, "a", lambWins)))
	if archive := store.Archive(); len(archive) != 1 || archive[0].Outcome != resignationTo(lamb.Wolves) {
		t.Errorf("got %+v", archive)
	}
}

func resignationTo(winner board.Side) board.Outcome {
	return board.Outcome{Over: true, Winner: winner, Why: board.Resignation}
}
