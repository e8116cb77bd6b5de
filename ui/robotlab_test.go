package ui

import (
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	"github.com/gdamore/tcell/v2"

	"bergerie/board"
	"bergerie/board/robots"
	"bergerie/save"
	"bergerie/ui/report"
)

// reopensRobots starts another copy of the program on the same store.
func (p *player) reopensRobots(options Options) *player {
	options.Tab, options.Store = "robots", p.shell.Store
	return open(p.TB, options)
}

// savesScenario saves the world that is shown, and returns its text.
func (p *player) savesScenario(name string) string {
	p.presses("s").types(name).presses("Enter").sees("Saved as " + name)
	text, err := os.ReadFile(filepath.Join(p.shell.Store.Dir, "scenarios", name+".txt"))
	if err != nil {
		p.Fatal(err)
	}
	return string(text)
}

func TestRobotEditsAreUndoneOneByOne(t *testing.T) {
	p := openRobots(t, "size 5x5").presses("e").sees("no edit to undo").presses("3 3 j > Delete n n 2").sees("?→")
	p.presses("n e").sees("Turn 2").seesNo("?→", "?↓").presses("e").sees("Turn 0", "P↓", "speed 2")
	p.presses("e").sees("speed 1").presses("e").sees("P→").presses("e").seesNo("P→").presses("e").sees("no edit to undo")
}

func TestRobotsGoBackAndMeetLaterEditsAgain(t *testing.T) {
	p := open(t, Options{Tab: "robots", Seed: 1}).presses("P").sees("This is turn 0").presses("n n 5 n n")
	before := p.savesScenario("a")
	p.presses("P").sees("Turn 3").presses("R").sees("Turn 0").presses("Up").sees("Edits still to come, each at its turn: 1")
	if after := p.presses("n n n n").savesScenario("b"); after != before {
		t.Errorf("turn 4 was\n%s\nand is\n%s", before, after)
	}
	p.presses("R").savesScenario("c")
	p.presses("l").clicksOn("spiral").sees("unsaved edits").presses("n p").sees("Pan mode")
}

func TestALargeWorldOfRobotsGoesBackAwayFromTheLoop(t *testing.T) {
	p := openRobots(t, "size 200x200").presses("N Tab Tab Tab").types("9000").presses("Enter n")
	before := p.savesScenario("a")
	p.presses("n").rushes("P Esc").sees("Turn 2").presses("P").sees("Turn 1")
	if p.savesScenario("b") != before {
		t.Error("turn 1 has changed")
	}
	p.quit()
	if open(t, Options{Store: p.shell.Store}).presses("g g g").sees("Turn 1").savesScenario("c") != before {
		t.Error("turn 1 was not kept")
	}
}

func TestAnEditedWorldOfRobotsComesBack(t *testing.T) {
	p := openRobots(t, "size 7x5").presses("n 4")
	p.reopensRobots(Options{}).sees("7×5", "!→", "Turn 1", "the world that you left") // as after kill -9
	p.presses("n").quit()
	if !strings.Contains(string(p.shell.Kept()), "robots is kept") {
		t.Errorf("it says %q", p.shell.Kept())
	}
	p.reopensRobots(Options{}).sees("Turn 2", "!→").presses("e").seesNo("!→")
}

func TestTwoProgramsKeepTheirOwnRobots(t *testing.T) {
	first := openRobots(t, "size 7x5").presses("1")
	second := first.reopensRobots(Options{}).presses("Left 3")
	if kept := first.shell.Store.KeptWorlds(); len(kept) != 1 {
		t.Errorf("going on with a world leaves %d files", len(kept))
	}
	first.presses("Right 4").quit()
	second.sees("P→").presses("l").clicksOn("(automatic)").presses("y").sees("!→").seesNo("P→")
}

func TestUnsavedRobotsAreNotReplacedUnasked(t *testing.T) {
	const question = "unsaved edits"
	p := openRobots(t, "size 7x5").presses("3 N Enter").sees(question).presses("n").sees("P→")
	p.presses("l").clicksOn("spiral").sees(question).presses("Esc").sees("7×5").quit()
	file := func() Options {
		world, _ := save.Example("cage")
		return Options{World: world, WorldFile: filepath.Join("class", "yard.txt")}
	}
	p.reopensRobots(file()).sees(question).presses("n").sees("7×5", "P→").quit()
	p = p.reopensRobots(file()).presses("y").sees("16×12").presses("3 s Enter").sees("Saved as yard")
	p.presses("e l").clicksOn("spiral").sees(question).presses("n 4 s Enter y l").clicksOn("spiral").sees("15×15")
	p.presses("s Enter").sees("Saved as spiral")
	if kept := p.shell.Store.KeptWorlds(); len(kept) != 0 {
		t.Errorf("%d replaced worlds are kept", len(kept))
	}
}

func TestAFailureToKeepRobotsIsShownUntilMended(t *testing.T) {
	p := openRobots(t, "size 7x5").hasFile("worlds", "in the way").presses("3 Left").sees("goes on unsaved")
	if err := os.Remove(filepath.Join(p.shell.Store.Dir, "worlds")); err != nil {
		t.Fatal(err)
	}
	p.presses("3").seesNo("goes on unsaved")
}

func TestADamagedWorldOfRobotsIsNamedAndLeft(t *testing.T) {
	p := openRobots(t, "size 7x5").hasFile("worlds/torn.txt", "format 1\nna").reopensRobots(Options{})
	p.sees("damaged", "22×18").presses("l").sees("(automatic)")
}

func TestARowOfRobotsIsOneEdit(t *testing.T) {
	p := openRobots(t, "size 20x15\nhurried 1 1 south\ncrazy 4 1")
	at := p.finds("!↓")
	// The mouse jumps, and is let go beyond the board.
	p.mouse(at.X, at.Y, tcell.Button1).mouse(at.X+10, at.Y, tcell.Button1).mouse(79, 0, tcell.ButtonNone).sees("!↓!↓!↓?→!↓!↓·")
	p.presses("e").sees("!↓[]· ?→·").presses("Down J Right Right Right Esc").seesNo("██")
	p.presses("J Left Left Left J Down").sees("████████·").presses("J 3 Right Enter").sees("P→P→").presses("e e").seesNo("██", "P→")
}

// The test runs itself again in a process of its own, since what is registered stays so.
func TestRegisteredRobotsAndShapesAreAtHome(t *testing.T) {
	const variable = "BERGERIE_TEST_REGISTER"
	if os.Getenv(variable) == "" {
		command := exec.Command(os.Args[0], "-test.run=^"+t.Name()+"$")
		command.Env = append(os.Environ(), variable+"=1")
		output, err := command.CombinedOutput()
		if command.ProcessState == nil {
			t.Skip("the test cannot start itself, as under emulation:", err)
		}
		if err != nil {
			t.Fatalf("%s", output)
		}
		return
	}
	for n := 6; n <= 10; n++ {
		name := "idler" + strconv.Itoa(n)
		kind := robots.Kind{
			Name: name, French: "flâneur" + strconv.Itoa(n), Glyph: rune('A' + n - 6),
			New: func() robots.Robot { return &idler{kind: name} },
		}
		if n == 10 {
			kind.About, kind.FrenchAbout = "idles all day", "flâne"
		}
		robots.Register(kind)
	}
	robots.RegisterShape(robots.Shape{Name: "ring", French: "anneau", New: robots.Shapes()[1].New})
	world, err := save.ParseScenario([]byte("taille 9x9\nmonde anneau\nflaneur6 1 1"))
	if err != nil {
		t.Fatal(err)
	}
	french := save.Look{Language: "fr"}
	printer := report.NewPrinter(io.Discard, french, save.Store{Dir: t.TempDir()})
	_, err = save.ParseScenario([]byte("lazy 1 1"))
	if text := printer.World(world, 0, 1) + printer.Error(err); strings.Count(text, "neur10") != 2 {
		t.Errorf("the commands say\n%s", text)
	}
	p := open(t, Options{Tab: "robots", World: world, Look: french}).sees("Anneau 9×9", "6 A flâneur6")
	p.presses("7").sees("B→", ": flâneur7").presses("ç").sees("D→").presses("§").sees(": flâneur6").clicksOn("flâneur10").sees("E→")
	p.presses("E").sees("E flâneur10").presses("Esc ?").resizes(80, 50)
	p.sees("E flâneur10 : flâne", "D flâneur9 : choisissez-en un", "La forme de ce monde, anneau")
	p.presses("Esc").resizes(80, 24).presses("N").sees("anneau", "flâneur9", "[ OK").presses("Esc")
	p.reopensRobots(Options{}).sees("Ring 9×9", "idler10", "E→").resizes(200, 60).sees("idles all day")
}

type idler struct {
	robots.Body
	kind string
}

func (r *idler) Kind() string { return r.kind }

func (r *idler) Next(robots.Surroundings, *board.Dice) (board.Cell, board.Reason) {
	return r.Position(), "it idles"
}

func TestEnterKeepsEditsAndASaveSaysWhatItLeftOut(t *testing.T) {
	p := open(t, Options{Tab: "robots", Seed: 1}).presses("n 1 R s Enter").sees("without the edits of later turns: 1")
	p.presses("l").clicksOn("spiral").sees("unsaved edits").presses("Enter").seesNo("unsaved edits").presses("e").sees("The edit is undone")
	file := filepath.Join(t.TempDir(), "mine.txt")
	world, err := save.Example("cage")
	if err != nil || os.WriteFile(file, nil, 0o644) != nil {
		t.Fatal("no file", err)
	}
	open(t, Options{Tab: "robots", World: world, WorldFile: file}).presses("s Enter").sees("mine.txt is unchanged")
}
