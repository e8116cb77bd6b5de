package ui

import (
	"strings"
	"testing"
)

func TestLevel5SaysHowItPlays(t *testing.T) {
	openLamb(t, 6, "", "level5").presses("9").sees("Level 5 plays by proof")
}

func TestAHintIsPlayedByEnterAndMarksTheGame(t *testing.T) {
	p := openLamb(t, 4, "", "").plays("c1-b2").presses("h").sees("d4-c3 is the only move that wins", "★", "assisted")
	p.presses("Enter").sees("1. c1-b2 d4-c3").seesNo("★")
}

func TestAnalysisMarksEachMoveInPlayAndInReplay(t *testing.T) {
	p := openLamb(t, 4, "", "").plays("c1-b2").presses("x").sees("Analysis", "d4-c3 +", "b4-a3 -4")
	p.plays("b4-a3").sees("b2-c3 +3").presses("v").sees("c1-b2 -").presses("x").seesNo("Analysis")
}

func TestHelpWithAReplayOfTheGameInProgressCounts(t *testing.T) {
	p := openLamb(t, 4, "", "").plays("c1-b2").presses("v End h Esc").sees("assisted")
	p.restart(Options{}).presses("y").sees("assisted")
}

func TestAReviewOffersToPlayOnFromTheMistake(t *testing.T) {
	p := openLamb(t, 4, "", "").presses("u").sees("after the game").plays(lambEscapes)
	p.presses("u").sees("Move 1, b4-a3, threw away", "the wolves' win.", "d4-c3 was right")
	p.presses("y").sees("Wolves to move", "1. c1-b2").seesNo("b4-a3")
}

func TestSolvingAPuzzleLeavesTheGameAsItWas(t *testing.T) {
	p := openLamb(t, 6, "", "level1").presses("9")
	before := p.text()
	p.presses("z Tab 7 Enter").sees("Puzzle 7 (easy)", "Esc back to the game").presses("t").sees("This is a puzzle").presses("s").seesNo("Name")
	p.presses("h").sees("is the only move that wins").presses("Enter").sees("Right: only")
	for turn := 0; turn < 5 && !strings.Contains(p.text(), "puzzle is over"); turn++ {
		p.presses("h Enter")
	}
	p.sees("puzzle is over").presses("R").sees("Puzzle 7 (easy)")
	p.presses("n y").sees("level 1").presses("Esc Esc").seesAgain(before)
	if store := p.shell.Store; len(store.Archive()) > 0 || len(store.Unfinished()) != 1 {
		t.Error("a puzzle was kept as a game")
	}
}

func TestHintsSayWhy(t *testing.T) {
	skipIfShort(t)
	for position, want := range map[string]string{
		"4x4:b2,d4:c3:lamb":       "c3-b4 wins on the spot.",
		"6x6:b6,d6,f6:c1:lamb":    "25 plies",
		"8x8:b8,d8,f8,h8:e1:lamb": "you lose within 44 plies",
		"40x40:b2,d2,f2,h2,j2,l2,n2,p2,r2,t2,v2,x2,z2,a9:ak21:lamb": "wins the race",
	} {
		open(t, Options{}).hasFile("saves/x.txt", "[Position "+position+"]").presses("l Enter h").sees(want)
	}
	open(t, Options{}).hasFile("saves/x.txt", "[Position 40x40:b40,d40,f40,h40:e1:lamb]").presses("l Enter x").sees("~0")
}
