package ui

import (
	"strconv"
	"strings"
	"testing"

	"github.com/gdamore/tcell/v2"

	"bergerie/board/ints"
	"bergerie/board/lamb"
	"bergerie/ui/internal/lang"
	"bergerie/ui/internal/text"
	"bergerie/ui/internal/widget"
)

// plain has every piece drawn as a letter, so that a test can count them.
var plain = lang.Locale{Charset: text.ASCII, NoColor: true}

// boardText returns the part of the usual terminal that the board takes.
func (p *player) boardText(columns int) string {
	var rows []string
	for _, row := range strings.Split(p.text(), "\n")[2:22] {
		rows = append(rows, string([]rune(row)[:columns]))
	}
	return strings.Join(rows, "\n")
}

func (p *player) zoomsByWheel(x, y int, wheel tcell.ButtonMask) *player {
	p.send(tcell.NewEventMouse(x, y, wheel, tcell.ModCtrl))
	return p.settle()
}

func TestZoomGoesOutToTheWholeBoardAndBack(t *testing.T) {
	for _, locale := range []lang.Locale{{}, plain} {
		p := openIn(t, locale, Options{Game: lambGame(t, 100)}).presses("9")
		steps := 0
		for ; steps < 5 && !strings.Contains(p.text(), "the whole board"); steps++ {
			p.presses("Z")
		}
		p.sees("100 ", " 20 ", "cv", "@", "Z or I goes back in")
		if steps == 0 || steps > 3 {
			t.Errorf("the whole board takes %d steps", steps)
		}
		p.presses("Z").sees("100 ", " 99 ", "W]", "80 ")
	}
}

func TestASmallBoardZoomsInAndOut(t *testing.T) {
	p := openIn(t, plain, Options{Game: lambGame(t, 8)})
	before := p.text()
	p.presses("I").sees("@o.o@", "Zoom 2 of 4").presses("Z Tab").seesAgain(before)
	p.presses("Z").sees("<@@@@@@@>").presses("Z Z Z Tab").seesAgain(before)
	p.zoomsByWheel(8, 3, tcell.WheelUp).sees(`\o o/`).seesNo("@o.o@").zoomsByWheel(8, 3, tcell.WheelDown).zoomsByWheel(8, 3, tcell.WheelDown).seesAgain(before)
}

func TestEveryGameCanBeSeenWhole(t *testing.T) {
	p := openIn(t, plain, Options{Tab: "buffy", Seed: 1}).seesNo("#+", ":+")
	if field := p.boardText(54); strings.Count(field, "V") < 9 || strings.Count(field, "h") < 18 || strings.Count(field, "B") != 1 {
		t.Errorf("some of the 31 are missing:\n%s", field)
	}
	p.presses("g N").types("200").presses("Enter").sees("+").presses("Z Z Z").sees("200", "P", "&").seesNo("#+", ":+")
	p.presses("g g").resizes(60, 18).sees(":+").presses("Z").sees("A", "B").seesNo(":+")
}

func TestALambOutOfSightIsPointedTo(t *testing.T) {
	p := openLamb(t, 100, "", "").presses("9").sees("W]", "@↓80")
	if rows := strings.Split(p.text(), "\n"); []rune(rows[21])[49] != '@' || !strings.Contains(rows[22], "@") {
		t.Errorf("the scrollbars lack their marks:\n%s", p.text())
	}
	p.presses("b").sees("│  1 ").seesNo("@↓", "W]").presses("b").sees("W]", "@↓80")
	p.clicksOn("@↓80").sees("│  1 ").presses("Shift+Up Shift+Up Shift+Up").sees("@↓2").presses("b").seesNo("@↓")
	p.clicks(1, 22).sees("@→36").presses("F").sees("@←36")
}

func TestAClickOnTheOverviewOrTheWholeBoardGoesThere(t *testing.T) {
	p := openLamb(t, 100, "", "").seesNo("│100 ").clicks(38, 2).sees("│100 ", " b   d ", "W")
	p.mouse(38, 2, tcell.Button1).mouse(47, 6, tcell.Button1).mouse(47, 6, tcell.ButtonNone).sees(" cv ", "│  2 ")
	p.presses("Z Z").sees("the whole board").clicks(6, 2).sees("│100 ", " b   d ", "W").seesNo("1. ")
}

func TestACrowdDoesNotHideThePartInView(t *testing.T) {
	p := openIn(t, plain, Options{Tab: "robots", Seed: 1}).presses("N").types("60").presses("Tab Tab").types("2000").presses("Enter")
	var overview string
	for _, row := range strings.Split(p.boardText(49), "\n") {
		overview += row[38:] + "\n"
	}
	if !strings.Contains(overview, ":::") || !strings.Contains(overview, "###") {
		t.Errorf("the overview is\n%s", overview)
	}
}

// The machine's lamb comes up from far below, and then probes the line.
func TestTheViewHoldsTheLambAndItsNearestWolfWithoutJumping(t *testing.T) {
	const columns, rows = 16, 19
	p := openIn(t, plain, Options{Seed: 1, Game: lambGame(t, 30), Seats: machineLamb("level3")})
	held, topRow := 0, 30
	for turn := 0; turn < 60; turn++ {
		var view *widget.Board
		p.onLoop(func() { view = p.shell.Show(lamb.Name).Board() })
		position := p.position()
		fits, showsWolf := false, false
		for _, wolf := range position.Wolves() {
			way := wolf.Sub(position.Lamb())
			fits = fits || ints.Abs(way.Y) < rows && ints.Abs(way.X) <= ints.Min(ints.Abs(way.Y), columns-1)
			showsWolf = showsWolf || view.Shows(wolf)
		}
		top, _ := strconv.Atoi(p.sees("W]").boardText(37)[1:3])
		if !showsWolf || fits && !view.Shows(position.Lamb()) || ints.Abs(top-topRow) > 1 {
			t.Fatalf("turn %d, after row %d:\n%s", turn, topRow, p.text())
		}
		if fits {
			held++
		}
		topRow = top
		p.presses("h Enter")
	}
	if held < 40 || held > 55 {
		t.Errorf("the two fitted together on %d turns", held)
	}
}

func TestTheBoardTurnsRound(t *testing.T) {
	p := openLamb(t, 8, "", "")
	before := p.finds("┌@@@┐")
	after := p.presses("F").sees(" h    g ", "far row").finds("┌@@@┐")
	if after.Y >= before.Y || after.X >= before.X {
		t.Errorf("the lamb went from %v to %v", before, after)
	}
	p.presses("1").sees("e1-f2", "↙", "↑ then").presses("Up Right Enter").sees("1. e1-f2 f8-e7")
	p.clicksSquare("b6").sees("f2-g3").presses("F").sees(" a    b ")
	open(t, Options{}).presses("F Right Enter 3").sees("c1-b2")
}

func TestTheOverviewGivesWayToTheLastColumns(t *testing.T) {
	if row := strings.Split(openIn(t, plain, Options{Game: lambGame(t, 20)}).presses("9").text(), "\n")[2]; strings.Count(row[:44], "W") != 10 || row[45] != 'W' {
		t.Errorf("the top row is %q", row)
	}
}

func TestALargeBoardOpensWithTheLambInTheMiddle(t *testing.T) {
	if x := openLamb(t, 60, "", "level1").finds("@]").X; x < 18 || x > 22 {
		t.Errorf("the lamb is in column %d of the screen", x)
	}
}

func TestTheCursorStandsOutInACrowd(t *testing.T) {
	for _, locale := range []lang.Locale{{}, {NoColor: true}} {
		p := openIn(t, locale, Options{Tab: "robots", Seed: 1}).presses("N").types("60").presses("Tab Tab").types("3000").presses("Enter Z Z f")
		if _, _, attributes := p.styleOf("+").Decompose(); attributes&tcell.AttrReverse == 0 {
			t.Errorf("the cursor is not reversed:\n%s", p.text())
		}
	}
}

func TestRobotsAndHumanoidsGrowWithTheirSquares(t *testing.T) {
	p := openIn(t, plain, Options{Tab: "robots", Seed: 1}).resizes(200, 60).sees("+--+", "|P>|")
	p.presses("g g g N").types("12").presses("Enter").sees("|B|", "|V|", "|h|")
}

func TestTheOverviewShowsNoGapInAWholeLine(t *testing.T) {
	if !widget.HasColor {
		t.Skip("it needs half blocks")
	}
	p := openLamb(t, 100, "", "level1").plays("ax88").sees("-ax88")
	if top := []rune(strings.Split(p.text(), "\n")[2]); string(top[38:48]) != strings.Repeat("▀", 10) {
		t.Errorf("the line is cut:\n%s", p.text())
	}
}

func TestAnOverviewInLettersIsPartedFromTheView(t *testing.T) {
	openIn(t, plain, Options{Tab: "buffy", Seed: 1}).presses("Z").sees(".|", ".+-----------")
}
