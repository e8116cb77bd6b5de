package ui

import (
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"

	"bergerie/save"
	"bergerie/save/record"
)

// restart quits, and opens the program again on the same data.
func (p *player) restart(options Options) *player {
	p.quit()
	options.Store = p.shell.Store
	return open(p.TB, options)
}

func (p *player) hasFile(name, text string) *player {
	path := filepath.Join(p.shell.Store.Dir, name)
	if os.MkdirAll(filepath.Dir(path), 0o755) != nil || os.WriteFile(path, []byte(text), 0o644) != nil {
		p.Fatal("cannot write", path)
	}
	return p
}

func (p *player) losesFile(name string) *player {
	if err := os.Remove(filepath.Join(p.shell.Store.Dir, name)); err != nil {
		p.Fatal(err)
	}
	return p
}

func TestSavingAndLoadingKeepsTheWholeGame(t *testing.T) {
	p := openLamb(t, 8, "", "level3").presses("9 7 s").types("mine").presses("Enter").sees("Saved as mine.")
	p.presses("9 s").types("mine").presses("Enter").sees("Overwrite").presses("n Esc")
	p.presses("s").types("../out").presses("Enter").sees("A name has").presses("Esc")
	p.presses("n y 6 Enter l").sees("mine", "8x8", "move 2", "(automatic)", "Player 1-level 3")
	p.presses("Enter").sees("Board 8×8", "level 3", "2. f2-e3").seesNo("│ 3. ")
	p.presses("e y e y").seesNo("1. ").presses("e").sees("no move to undo")
}

func TestTheNextStartOffersTheUnfinishedGame(t *testing.T) {
	p := openLamb(t, 8, "", "").plays("e1-d2 b8-a7")
	p = p.restart(Options{Game: lambGame(t, 6)}).seesNo("Welcome back")
	p = p.restart(Options{}).sees("Welcome back", "8x8, move 1").presses("y").sees("1. e1-d2 b8-a7").plays("d2-c3")
	p = p.restart(Options{}).sees("8x8, move 2").presses("Delete y").seesNo("Go on")
	p.restart(Options{}).seesNo("Go on")
}

func TestAGameThatWasAbandonedIsListedButNotOffered(t *testing.T) {
	p := openLamb(t, 8, "", "").plays("e1-d2").restart(Options{Game: lambGame(t, 6)}).plays("c1-b2 b6-a5")
	p = p.restart(Options{}).sees("Go on", "6x6").presses("Esc").sees("start square")
	p = p.restart(Options{}).sees("Go on", "6x6").presses("l n y Enter")
	p = p.restart(Options{}).sees("Go on", "8x8").presses("l n y Enter")
	p.restart(Options{}).seesNo("Go on").presses("Esc l").sees("6x6", "8x8").clicksOn("8x8").sees("1. e1-d2")
}

func TestLoadingACopyOfTheGameInProgressDoesNotAbandonIt(t *testing.T) {
	p := openLamb(t, 8, "", "").plays("e1-d2").presses("s").types("mine").presses("Enter l").clicksOn("mine")
	p.restart(Options{}).sees("Welcome back")
}

func TestARecordOfAnOutsideBotAsksWhoPlays(t *testing.T) {
	p := open(t, Options{}).hasFile("saves/x.txt", "[WolvesMachine team7] e1-d2").
		hasFile("saves/y.txt", "[WolvesMachine team7][Forfeit wolves] e1-d2")
	p.presses("l").clicksOn("lamb won").sees("The lamb wins", "forfeits", "team7").seesNo("Who plays?")
	p.presses("l").clicksOn("move 1").sees("Who plays?", "team7 is an outside program").presses("Esc 9").sees("Say first who plays")
	p.presses("t Down 1 Enter").sees("Machine, level 1", "Lamb to move").presses("a").sees("No finished game yet")
}

func TestSettingsAreRemembered(t *testing.T) {
	p := open(t, Options{}).presses("n y 1 0 Enter t Tab 3 Tab").types("Zoé").presses("Enter")
	p = p.restart(Options{}).presses("Esc").sees("Board 10×8", "Zoé", "level 3")
	p.restart(Options{Game: lambGame(t, 8), Seats: [2]record.Seat{{}, {Machine: "level2"}}}).sees("Board 8×8", "Zoé", "level 2")
}

func TestAFilesWarningsShowOnTheScreen(t *testing.T) {
	p := open(t, Options{}).hasFile("saves/typed.txt", "Friday's game\n[Wolfs 2]\ne1-d2")
	p.presses("l Enter").sees("Check this file", "Line 2", "Wolfs", "Wolves?").presses("Enter").sees("1. e1-d2")
	p.plays("b8-a7").presses("s").types("NUL").presses("Enter").sees("Name", "NUL").seesNo("Not saved")
	if kept, err := save.Read(p.shell.Store.Unfinished()[0].Path); err != nil || len(kept.Comments) != 1 || len(kept.Moves) != 2 {
		t.Errorf("got %+v, %v", kept, err)
	}
}

func TestADamagedSaveLeavesTheGameAsItWas(t *testing.T) {
	p := openLamb(t, 8, "", "").plays("e1-f2").hasFile("saves/bad.txt", "e1-d2\nb8-b7").hasFile("saves/good.txt", "a1-b2")
	p.presses("l").sees("damaged", "good").clicksOn("bad").sees("bad.txt", "move 1")
	p.presses("Esc Esc").sees("1. e1-f2").presses("l").clicksOn("good").sees("1. a1-b2")
}

func TestAFailedAutosaveIsShownUntilOneWorks(t *testing.T) {
	p := openLamb(t, 8, "", "").hasFile("unfinished", "").hasFile("saves", "")
	p.plays("e1-d2").sees("goes on unsaved").plays("b8-a7").sees("b8-a7", "goes on unsaved", "Get the lamb")
	p.presses("s Enter").sees("Not saved", "Cannot write in").presses("Enter g g").sees("goes on unsaved").presses("g g")
	p.losesFile("unfinished").plays("d2-c3").seesNo("unsaved")
}

func TestQuittingTriesAgainAndSaysIfItCannot(t *testing.T) {
	p := openLamb(t, 8, "", "").hasFile("unfinished", "").plays("e1-d2").losesFile("unfinished")
	p.restart(Options{}).sees("Go on: ")

	rescue := t.TempDir()
	p = openLamb(t, 8, "", "").hasFile("unfinished", "").plays("e1-d2")
	t.Setenv("TMPDIR", rescue)
	<-p.presses("q").ended
	copies, _ := filepath.Glob(filepath.Join(rescue, "*"))
	if len(copies) != 1 || p.err == nil || !strings.Contains(p.err.Error(), "could not be saved") ||
		!strings.Contains(p.err.Error(), copies[0]) {
		t.Fatalf("got %v, and the copies %v", p.err, copies)
	}
	if rec, err := save.Read(copies[0]); err != nil || len(rec.Moves) != 1 {
		t.Errorf("got %+v, %v", rec, err)
	}
	p.err = nil
}

func TestTheDefaultNamesHaveOneRowInBothLanguages(t *testing.T) {
	p := openLamb(t, 4, "", "").plays(lambEscapes)
	p = p.restart(Options{Game: lambGame(t, 4), Look: save.Look{Language: "fr"}}).plays(lambEscapes).presses("a")
	p.sees("Joueur 1        2      2").seesNo("Player").presses("Enter").sees("Joueur 1-Joueur 2").seesNo("Player")
}

func TestSteppingThroughAReplayAndTakingOver(t *testing.T) {
	p := openLamb(t, 4, "", "").plays(lambEscapes).sees("Game over")
	p.presses("v").sees("move 0 of 3").presses("Right Right Right Left").sees("move 1 of 3")
	p.presses("End").sees("The lamb wins").presses("Home Space").sees("move 3 of 3")
	p.plays("9").sees("from 0 to 3").presses("e").sees("This is a replay")
	p.presses("Esc").sees("Game over").presses("v").plays("2").presses("Enter").sees("Wolves to move", "assisted")
	p.plays("a3-b2 c3-b4")
	if archive := p.shell.Store.Archive(); len(archive) != 2 {
		t.Errorf("the archive holds %d games", len(archive))
	}
}

func TestAnEmptyListTakesEveryKey(t *testing.T) {
	open(t, Options{}).presses("l PgDn PgUp Up Down Home End Enter v Delete").sees("Nothing is saved").presses("Esc a PgUp Up Enter").
		sees("No finished game")
}

func TestScoresCountEachGameOnce(t *testing.T) {
	p := openLamb(t, 4, "", "").plays(lambEscapes).presses("e y r").presses("a")
	p.sees("Player 1      1    1     0      0      1-0        0-0")
	p.presses("s").sees("Sorted by games").presses("b").sees("Board: 4x4").presses("Enter").sees("lamb won")
	p.presses("Enter").sees("Replay: move 0 of 3")
}

func TestLoadingAFinishedRecordEarnsNoScore(t *testing.T) {
	p := open(t, Options{}).hasFile("saves/won.txt", "[Size 4x4][WolvesMachine level4]"+lambEscapes)
	p.presses("l Enter").sees("The lamb wins").presses("c a").sees("No finished game yet")
}

func TestNamesAreShownAsTyped(t *testing.T) {
	for _, name := range []string{"[red]", "[:::a/b]x", "=1+1", `Zoé "la louve"`, "狼"} {
		p := openLamb(t, 4, "", "").presses("t Tab Tab").types(name).sees(name).presses("Enter").sees(name)
		p.plays(lambEscapes).presses("a").sees(name)
	}
	p := open(t, Options{}).hasFile("saves/x.txt", "[LambName \"a\x1b[2Jb\"] e1-d2")
	p.presses("l Enter").sees("a?[2Jb")
}

func TestATypedGameResumedTwiceScoresOnceForEachEnding(t *testing.T) {
	const start, ending, otherEnding = "[Size 4x4] c1-b2 b4-a3 b2-c3", "a3-b2 c3-b4", "X y"
	p := open(t, Options{}).hasFile("saves/first.txt", start).hasFile("saves/copied.txt", "[SIZE 4x4]\r\n1. c1b2 b4a3 2. b2c3").
		hasFile("saves/other.txt", "[Date 2020-11-20]"+start)
	scored := func(want int) {
		t.Helper()
		if archive := p.shell.Store.Archive(); len(archive) != want {
			t.Fatalf("the archive holds %d games, and not %d", len(archive), want)
		}
	}
	for _, name := range []string{"first", "first", "copied"} {
		p = p.restart(Options{Game: lambGame(t, 8)}).presses("l").clicksOn(name).plays(ending)
		scored(1)
	}
	p.presses("l").clicksOn("first").presses(otherEnding)
	scored(2)
	p.presses("l").clicksOn("other").plays(ending)
	scored(3)
}

func TestALevelTypedByHandPlaysOn(t *testing.T) {
	p := open(t, Options{}).hasFile("saves/x.txt", `[WolvesMachine "Level 1"] e1-d2`)
	p.presses("l Enter").seesNo("Who plays?").sees("level 1", "Lamb to move")
}

func TestTheRescueCopiesArePrivate(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("Windows has no modes")
	}
	rescue := t.TempDir()
	p := openLamb(t, 8, "", "").hasFile("unfinished", "").hasFile("worlds", "").plays("e1-d2").presses("g g g N Enter")
	t.Setenv("TMPDIR", rescue)
	<-p.presses("q").ended
	p.err = nil
	copies, _ := filepath.Glob(filepath.Join(rescue, "*"))
	if len(copies) != 2 {
		t.Fatalf("got %v", copies)
	}
	for _, path := range copies {
		if info, err := os.Stat(path); err != nil || info.Mode().Perm() != 0o600 {
			t.Errorf("%s does not have the mode 0600: %v", path, err)
		}
	}
}

func TestWorldsAreDecodedLikeRecords(t *testing.T) {
	const world = "\ufeffformat 1\r\nname \"yard\"\r\nseed 7\r\nturn 0\r\nsaved 0\r\n\r\nsize 6x4\r\ncrazy 1 1 # d\xe9but\r\n"
	p := open(t, Options{}).hasFile("worlds/a.txt", world).hasFile("scenarios/mine.txt", "size 7x3\n# d\xe9but")
	p = p.restart(Options{Tab: "robots"}).sees("Check this file", "Line 8: a byte is not UTF-8").presses("Enter").sees("6×4")
	p.presses("l").clicksOn("mine").sees("Line 2: a byte is not UTF-8").presses("Enter").sees("7×3")
}
