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
	p.presses("u").sees("Move 1, b4-a3, threw", "away the wolves' win.", "d4-c3 was right")
	p.presses("y").sees("Wolves to move", "1. c1-b2").seesNo("b4-a3")
}

func TestSolvingAPuzzle(t *testing.T) {
	p := open(t, Options{}).presses("z Tab 7 Enter").sees("Puzzle 7 (easy)")
	p.presses("h").sees("is the only move that wins").presses("Enter").sees("Right: only")
	for !strings.Contains(p.text(), "Game over") {
		p.presses("h Enter")
	}
	if store := p.shell.Store; len(store.Archive())+len(store.Unfinished()) > 0 {
		t.Error("a puzzle was kept as a game")
	}
}
