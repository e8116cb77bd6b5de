package ui

import (
	"fmt"
	"image"
	"regexp"
	"strings"
	"testing"
	"unicode"

	"bergerie/ai/slayer"
	"bergerie/board"
	"bergerie/board/buffy"
	"bergerie/ui/internal/lang"
	"bergerie/ui/internal/text"
)

// startBuffysRun returns the first run of the course's field. It is played on the arrays, which the screen does not use.
func startBuffysRun(t *testing.T, seed uint64, strategy string) *buffy.Run {
	experiment, err := slayer.Experiment(buffy.DefaultSetup(), strategy, seed)
	if err != nil {
		t.Fatal(err)
	}
	run, err := experiment.Start(0)
	if err != nil {
		t.Fatal(err)
	}
	return run
}

func isSettled(run *buffy.Run) bool { return run.Field.Over() || run.Field.Count(buffy.Human) == 0 }

// resultOf plays a run to its result, and returns that as the card shows it.
func resultOf(run *buffy.Run) string {
	for !isSettled(run) {
		run.Step()
	}
	return fmt.Sprintf("%d %d", run.Field.Count(buffy.Human), run.Field.Turn())
}

func steers(t *testing.T, seed uint64) *player {
	return open(t, Options{Tab: "buffy", Seed: seed}).presses("t Enter")
}

// huntsToTheEnd goes for the nearest vampire until the card opens.
func (p *player) huntsToTheEnd() *player {
	for turn := 0; turn < 1000 && !p.hasWindowOpen(); turn++ {
		p.presses("n")
	}
	return p
}

func (p *player) hasWindowOpen() (isOpen bool) {
	p.onLoop(func() { isOpen = p.shell.Dialogs.Top() != nil })
	return isOpen
}

// seesOnCard checks one row's humans saved and turns.
func (p *player) seesOnCard(name, want string) *player {
	p.Helper()
	if row := regexp.MustCompile(`║ ` + name + ` +(\d+) +(\d+) `).FindStringSubmatch(p.text()); row == nil || row[1]+" "+row[2] != want {
		p.Fatalf("%s should have %s:\n%s", name, want, p.text())
	}
	return p
}

// buffysCell reads where she is drawn, in a view with a square for each cell.
func (p *player) buffysCell() board.Cell {
	for y, row := range strings.Split(p.boardText(41), "\n") {
		if at := strings.Index(row, "B"); at >= 0 {
			return p.cellUnder("buffy", image.Pt(len([]rune(row[:at])), 2+y))
		}
	}
	p.Fatalf("Buffy is out of view:\n%s", p.text())
	return board.Cell{}
}

func TestBuffyOpensOnTheWholeFieldWithNobodyHidden(t *testing.T) {
	for _, locale := range []lang.Locale{{}, plain} {
		p, run := openIn(t, locale, Options{Tab: "buffy", Seed: 1}), startBuffysRun(t, 1, "nearest")
		showsAll := func() {
			field := p.boardText(54)
			for kind, letter := range []string{buffy.Human: "h", buffy.Vampire: "V", buffy.Buffy: "B"} {
				if want := run.Field.Count(buffy.Kind(kind)); strings.Count(field, letter) != want {
					t.Fatalf("turn %d should show %d of %s:\n%s", run.Field.Turn(), want, letter, field)
				}
			}
		}
		for turn := 0; turn < 40; turn++ {
			showsAll()
			p.presses("n")
			run.Step()
		}
		run = startBuffysRun(t, 7, "nearest")
		if whole := p.text(); p.presses("Z").text() == whole {
			t.Error("Z does not zoom in")
		}
		p.presses("N Up 7 Enter")
		showsAll()
	}
}

func TestSteeringAsTheTextbookGivesTheTextbooksRun(t *testing.T) {
	// On field 5, two vampires are equally near.
	for seed := uint64(1); seed <= 5; seed++ {
		p, run := steers(t, seed), startBuffysRun(t, seed, "nearest")
		for !isSettled(run) {
			if got, want := p.buffysCell(), run.Field.At(buffy.Buffy, 0); got != want {
				t.Fatalf("field %d, turn %d: Buffy is at %v, and the textbook's at %v", seed, run.Field.Turn(), got, want)
			}
			p.presses("n")
			run.Step()
		}
		p.seesOnCard("you", resultOf(run)).seesOnCard("textbook", resultOf(run))
		p.seesOnCard("planner", resultOf(startBuffysRun(t, seed, "planner"))).seesNo("took back")
	}
}

func TestEachKeySteersBuffyTwoSteps(t *testing.T) {
	p := steers(t, 1)
	start := p.buffysCell()
	for names, way := range map[string]board.Cell{
		"7 è Home": {X: -2, Y: -2}, "8 _ Up": {Y: -2}, "9 ç PgUp": {X: 2, Y: -2},
		"4 ' Left": {X: -2}, "5 (": {}, "6 - § Right": {X: 2},
		"1 & End": {X: -2, Y: 2}, "2 é Down": {Y: 2}, `3 " PgDn`: {X: 2, Y: 2},
	} {
		for _, name := range strings.Fields(names) {
			if got := p.presses("R " + name).sees("┌ Turn 1 ").buffysCell(); got != start.Add(way) {
				t.Errorf("%s takes her from %v to %v", name, start, got)
			}
		}
	}
	p.presses("R Space").sees("┌ Turn 0 ", "each key plays one turn")
}

func TestTheMouseSteersBuffy(t *testing.T) {
	p := open(t, Options{Tab: "buffy", Seed: 1}).clicksOn("be Buffy").clicksOn("steer her")
	start, point := p.buffysCell(), p.finds("·B")
	if got := p.clicks(point.X+1+9, point.Y-1).buffysCell(); got != start.Add(board.Cell{X: 2, Y: -1}) {
		t.Errorf("a click takes her from %v to %v", start, got)
	}
	if got := p.clicksOn("again").clicksOn("↙").buffysCell(); got != start.Add(board.Cell{X: -2, Y: 2}) {
		t.Errorf("the compass takes her from %v to %v", start, got)
	}
	if got := p.presses("R Z").clicks(53, 2).presses("Z").buffysCell(); got != start.Add(board.Cell{X: 2, Y: -2}) {
		t.Errorf("a click on the whole field takes her from %v to %v", start, got)
	}
}

func TestASteeredBuffyKillsWhatIsInReachAndStopsAtTheEdge(t *testing.T) {
	openBuffy(t, 2, 2, 9).presses("t Enter").sees("in reach").presses("Left").sees("┌ Turn 1 ").presses("B").sees("Buffy slays")
	p := steers(t, 1).presses(strings.Repeat("Up ", 11))
	at := p.presses("Up").sees("The edge is in the way", "┌ Turn 11 ").buffysCell()
	if p.presses("9").buffysCell() != at.Add(board.Cell{X: 2}) {
		t.Errorf("she does not slide along the edge:\n%s", p.text())
	}
}

func TestTheSameKeysGiveTheSameRunAndTheCardLeadsOn(t *testing.T) {
	const route = "9 Right Right 3 5 Down"
	p := steers(t, 3).presses(route).huntsToTheEnd().sees("Your result", "Field no. 3:")
	card := p.text()
	p.presses("Esc Left").sees("The run is over").presses("Enter").seesAgain(card)
	p.presses("R").sees("┌ Turn 0 ", "Field no. 3 ").presses(route).huntsToTheEnd().seesAgain(card)
	p.presses("N").sees("┌ Turn 0 ", "You are Buffy").seesNo("Field no. 3 ")
	p.huntsToTheEnd().presses("t Down Down Enter").sees("Strategy: planner", "┌ Turn 0 ")
}

func TestTheCardSaysThatTurnsWereTakenBack(t *testing.T) {
	want := resultOf(startBuffysRun(t, 2, "nearest"))
	p := steers(t, 2).presses("n n Left Up P e").sees("Back at turn 2 of 4").huntsToTheEnd()
	p.seesOnCard("you", want).sees("Turns that you took back: 2")
	// Looking back changes nothing, and so does not count.
	p.presses("R n n P r r").sees("the latest turn").huntsToTheEnd().seesOnCard("you", want).seesNo("took back")
	p.presses("Esc P n").seesOnCard("you", want).sees("Turns that you took back: 1")
}

func TestACrowdedFieldIsSteeredBackAwayFromTheLoop(t *testing.T) {
	p := openBuffy(t, 1000, 5, 30000).presses("t Enter Left Left Left")
	before := p.text()
	p.presses("P").rushes("Left Esc").sees("Back at turn 2 of 3").presses("Left").seesAgain(before)
}

func TestBuffysLegendIsWholeOnALargeTerminal(t *testing.T) {
	p := open(t, Options{Tab: "buffy", Seed: 1}).sees("x slain").resizes(200, 55)
	p.sees("B Buffy: slays", "V vampire: bites", "h human: steps", "* a bitten human becomes", "2 two share", "Log")
	p.presses("t Enter").sees("B Buffy: slays", "8 ↑", "is underlined")
}

func TestTheSimulationsFitAndSpeakPlainly(t *testing.T) {
	skipIfShort(t)
	jargon := regexp.MustCompile(`(?i)seed|graine`)
	// A scrollbar on the right border means that the legend or the keys are cut.
	cutPanel := regexp.MustCompile(`(?m)[█░]$`)
	for _, locale := range []lang.Locale{{}, {Language: "fr"}, {Language: "fr", Charset: text.ASCII, NoColor: true}} {
		p := openIn(t, locale, Options{Tab: "buffy", Seed: 999999999})
		visit := func(stops ...string) {
			for _, names := range stops {
				screen := p.presses(names).text()
				fits := !strings.Contains(screen, "…") && strings.ContainsAny(strings.Split(screen, "\n")[22], "└╚║+|")
				isForeign := locale.NoColor && strings.IndexFunc(screen, func(r rune) bool { return r > unicode.MaxASCII }) >= 0
				if !fits || isForeign || jargon.MatchString(screen) || !p.hasWindowOpen() && cutPanel.MatchString(screen) {
					t.Errorf("after %q:\n%s", names, screen)
				}
			}
		}
		visit("", "Z", "Left", "Z f", "f ?", "End", "Esc m", "Esc N", "Esc s", "Esc Space")
		visit("t", "Enter", "Space", "n", "Shift+Up", "Z", "P", "7")
		p.huntsToTheEnd()
		visit("", "Esc", "f", "f g", "V", "3", "Left", "J", "Esc e o", "?", "End", "Esc m", "Esc N", "Esc")
	}
}
