package ui

import (
	"regexp"
	"testing"

	"bergerie/board"
	"bergerie/board/buffy"
	"bergerie/ui/internal/keys"
)

func openBuffy(t *testing.T, side, vampires, humans int) *player {
	field := buffy.Setup{Size: board.Size{Width: side, Height: side}, Vampires: vampires, Humans: humans}
	return open(t, Options{Tab: "buffy", Seed: 1, Field: field, Strategy: "nearest"})
}

func TestEachGameKeepsItsState(t *testing.T) {
	p := openLamb(t, 8, "", "").plays("e1-d2").clicksOn("Buffy").sees("Field 50×50").presses("n Enter").sees("Turn 2")
	p.clicksOn("Wolf and lamb").sees("1. e1-d2").clicksOn("Buffy").sees("Turn 2")
}

func TestBuffyRunsToTheEndAndTheSameSeedShowsItAgain(t *testing.T) {
	p := openBuffy(t, 12, 2, 6).sees("Field no. 1 ", "Humans: 6", "Vampires: 2").presses("Space").sees("Vampires: 0", "No vampire is left")
	end := p.presses("f").sees("Field no. 1 ").presses("f").text()
	p.presses("N Enter").seesNo("Field no. 1 ").presses("N Up 1 Enter Space").seesAgain(end)
}

func TestBuffyWandersOnceTheRunHasSaidHowItEnded(t *testing.T) {
	openBuffy(t, 1, 2, 1).presses("Space").sees("Buffy fails", "Saved: 0 of 1", "Last human: turn 1")
	p := openBuffy(t, 12, 0, 0).sees("Turn 0", "Last vampire: turn 0")
	before := regexp.MustCompile(`(?s).*· B`).FindString(p.text())
	if after := regexp.MustCompile(`(?s).*· B`).FindString(p.presses("n").sees("Turn 1").text()); len(after) == len(before) {
		t.Errorf("Buffy has not moved:\n%s", p.text())
	}
}

func TestBuffyStepsBackAndHerLogLeadsToEachEvent(t *testing.T) {
	p := openBuffy(t, 12, 2, 6).presses("P").sees("This is turn 0").presses("B").sees("Nobody has been bitten")
	end := p.presses("Space").sees("No vampire is left").text()
	p.presses("P").seesNo("No vampire is left", "Buffy succeeds").presses("n").seesAgain(end)
	p.presses("B").sees("Buffy slays vampire", "bites human")
	first := regexp.MustCompile(`║ (\d+) +(\d+, \d+) `).FindStringSubmatch(p.text())
	p.presses("Home Enter").sees("┌ Turn " + first[1] + " ").presses("Space").seesAgain(end)
	p.resizes(200, 55).sees("Log").clicksOn("(" + first[2] + ")").sees("┌ Turn " + first[1] + " ")
}

func TestTheChartHasAScaleAndFillsItsPanel(t *testing.T) {
	openBuffy(t, 40, 1, 6).presses("n n").sees("│ 6 ███████████████████ │", "│   0            Turn 2 │")
}

func TestSharedCellsBitesAndKillsShow(t *testing.T) {
	openBuffy(t, 1, 3, 3).sees("B7").presses("n").sees("vampires slain 1").seesNo("B7")
}

func TestANewFieldIsChecked(t *testing.T) {
	p := openBuffy(t, 12, 2, 6).presses("N").types("2000").presses("Enter").sees("cannot be 2000x2000")
	p.presses("Backspace2 Tab 0 Enter").sees("Field 200×200", "Buffy succeeds")
}

func TestStatisticsCanBeCancelledOrRead(t *testing.T) {
	// These runs would take hours, so the program becomes idle only if Esc stops them.
	p := openBuffy(t, 1000, 500, 500)
	p.send(keys.Event("s"))
	p.sees("Statistics", "Esc cancel").presses("Esc").seesNo("Statistics")
	openBuffy(t, 3, 1, 2).presses("s").sees("of 10000 runs", "(95% sure)", "humans who survive", "█")
}
