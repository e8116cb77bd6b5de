package ui

import (
	"strings"
	"testing"

	"github.com/gdamore/tcell/v2"

	"bergerie/ui/internal/lang"
	"bergerie/ui/internal/text"
)

func TestTwoArrowsStepTheLamb(t *testing.T) {
	for keys, move := range map[string]string{
		"Up Left": "d4-c5", "Right Up": "d4-e5", "Down Right": "d4-e3", "Left Down": "d4-c3", "Up Down Down Left": "d4-c3",
		"Up Esc Down Left": "d4-c3", "Up Enter Left": "d4-c5", "F Up Left": "d4-e3", "Up F Left": "d4-e5", "h Down Left": "d4-c3",
	} {
		openAt(t, "8x8:b8,d8,f8,h8:d4:lamb").presses(keys).sees("1. " + move)
	}
}

func TestSidewaysArrowsSelectAWolfAndTwoArrowsStepIt(t *testing.T) {
	for keys, move := range map[string]string{
		"Down Left": "d8-c7", "Right Down Right": "f8-g7", "Left Left Down Left": "h8-g7", "F Right Up Right": "b8-a7",
	} {
		openAt(t, "8x8:b8,d8,f8,h8:d4:wolves").presses(keys).sees(move)
	}
}

func TestTheFirstArrowShowsWhatTheSecondDoes(t *testing.T) {
	p := openLamb(t, 8, "", "").presses("Up").sees("←  ┌   ┐  →", "Now ← or → plays the move.")
	p.presses("Down Left").sees("Now ↑ plays the move.").presses("Down").sees("leaves the board").presses("Down").sees("leaves the board")
	openAt(t, "8x8:c5,e5:d4:lamb").presses("Up").sees("No move goes that way. ↓ goes back.").presses("Left").sees("c5 is occupied", "┌@@@┐")
}

func TestTheSameArrowTwiceFreesTheCursor(t *testing.T) {
	p := openLamb(t, 8, "", "").presses("Up Up").sees("The cursor is free", "Enter move")
	p.presses("Down Down Up Left").seesNo("1. ").presses("Enter").sees("1. e1-d2").presses("Down Left").sees("d8-c7")
	openLamb(t, 30, "", "level1").presses("Up Up Up Up Enter").sees("4. ").seesNo("5. ")
}

func TestWithAnalysisTwoArrowsExplainAndEnterPlays(t *testing.T) {
	p := openAt(t, "8x8:b8,d8,e7,g7:d6:wolves").presses("x").clicksSquare("b8").presses("Down").sees("explains the move")
	p.presses("Right").sees("b8-c7 takes c7", "Wolves to move").presses("Enter").sees("Lamb to move")
}

func TestArrowsWorkWhileTheMachineThinksAndInALesson(t *testing.T) {
	openLamb(t, 8, "", "level2").rushes("Up Right Up Left").sees("2. f2-e3", "Lamb to move")
	openLamb(t, 8, "", "level2").rushes("Up Right Up").sees("Lamb to move").presses("Left").sees("2. f2-e3")
	openLamb(t, 8, "", "level2").presses("W").rushes("Up Right Up").presses("Left").sees("2. f2-e3")
	openLamb(t, 8, "level2", "").rushes("Down Left Right Down Left").sees("3. ").seesNo("4. ")
	open(t, Options{Seed: 1}).presses("L Down Enter").clicksSquare("b8").presses("Down Right").reads("b8-c7 wins too")
}

func TestADigitPlacesTheLambAtOnceAndSwallowsNoKey(t *testing.T) {
	open(t, Options{}).presses("2").sees("Lamb to move").seesNo("Place the lamb").presses("9").sees("1. c1-d2")
	open(t, Options{}).presses("é Enter Up Left").sees("1. c1-b2")
	open(t, Options{}).presses("2 ?").sees("Help")
	open(t, Options{}).presses("7").sees("from 1 to 4").presses("0").sees("from 1 to 4").presses("4 7").sees("1. g1-f2")
}

func TestAWideBoardTakesTwoDigits(t *testing.T) {
	placing := func() *player { return openLamb(t, 30, "", "").presses("w Esc").sees("Place the lamb") }
	for keys, move := range map[string]string{
		"1 2": "w1-x2", "1 0 Enter": "s1-t2", "& à": "s1-t2", "1 Enter": "a1-b2", "2": "c1-d2", "1 Backspace2 2": "c1-d2", "1 Right 3": "e1-f2",
	} {
		placing().presses(keys + " 9").sees("1. " + move)
	}
	placing().presses("1").sees("a second digit").presses("7").sees(`"17" is not a start square`).presses("1 ?").sees("Help")
}

func TestTheCursorKeepsToTheCornersOfAPicture(t *testing.T) {
	p := openLamb(t, 8, "", "").sees("┌@@@┐", `└" "┘`).resizes(200, 55)
	if board := p.boardText(150); strings.ContainsAny(board, "{}[]") {
		t.Errorf("there are brackets on the board:\n%s", board)
	}
}

func TestTheCursorAndTheSelectionShowInASCIIWithoutColour(t *testing.T) {
	p := openIn(t, lang.Locale{Charset: text.ASCII, NoColor: true}, Options{Game: lambGame(t, 8)}).sees("+@@@+")
	p.presses("Up").sees("|@@@|", "<  +:::+  >")
	if _, _, attributes := p.styleOf("@@@").Decompose(); attributes&tcell.AttrReverse == 0 {
		t.Errorf("the selected piece is not reversed:\n%s", p.text())
	}
	p.presses("Esc Esc").seesNo("|@@@|")
}

func TestWhatIsSaidOfMovingFitsInBothLanguages(t *testing.T) {
	for _, language := range []string{"en", "fr"} {
		p := openIn(t, lang.Locale{Language: language}, Options{Seed: 4, Game: lambGame(t, 30)})
		for _, keys := range []string{"w Esc 1", "2 Up", "Up", "Esc o x Up", "g", "Right Right Right", "x", "x", "k", "Esc o", "Down", "h"} {
			screen := p.presses(keys).text()
			if rows := strings.Split(screen, "\n"); strings.Contains(screen, "…") || !strings.Contains(rows[22], "└") {
				t.Errorf("after %s something does not fit:\n%s", keys, screen)
			}
		}
	}
}
