package ui

import (
	"strings"
	"testing"
)

// lambEscapes is a whole game on 4×4.
const lambEscapes = "c1-b2 b4-a3 b2-c3 a3-b2 c3-b4"

func TestANewcomerPlacesTheLambAndFindsTheMachine(t *testing.T) {
	p := open(t, Options{}).sees("Board 8×8", "Place the lamb", "t play the machine", "Player 2", "q quit")
	p.presses("t").sees("the lamb: slip past the wolves", "level 1: a newcomer").presses("Enter").sees("Machine, level 1", "Get the lamb to the top")
	p.presses("w 2 Enter 9").sees("1. c1-d2 ", "Lamb to move")
}

func TestEveryWayOfPlacingTheLamb(t *testing.T) {
	for keys, move := range map[string]string{
		"Enter": "e1-f2", "w Enter": "e1-f2", "w 4 Enter": "g1-h2", "1 Enter": "a1-b2", "Left Enter": "c1-d2", "w c 1 Enter": "c1-d2", "w é Enter": "c1-d2",
	} {
		open(t, Options{}).presses(keys + " 9").sees(move)
	}
	open(t, Options{}).clicksSquare("g1").presses("7").sees("g1-f2")
	open(t, Options{}).plays("a1-b2").sees("1. a1-b2")
	open(t, Options{}).presses("w 5 Enter").sees("from 1 to 4").clicksSquare("c3").sees("cannot start on c3")
	open(t, Options{}).presses("Enter 9 w").sees("before the first move")
}

func TestTwoHumansPlayToTheEndAndAreToldWhy(t *testing.T) {
	p := openLamb(t, 4, "", "").plays(lambEscapes).sees("The lamb wins", "The lamb has reached the", "top row.")
	p.presses("f").sees("reached the top row").presses("f 7").sees("The game is over").presses("R").sees("Lamb to move").seesNo("c1-b2")
}

func TestMovingByCursorKeypadAndMouse(t *testing.T) {
	p := openLamb(t, 8, "", "")
	p.presses("Up Left Enter").sees("e1-d2")
	p.presses("o o i 3").sees("f8-g7")
	p.clicksSquare("d2").clicksSquare("c3").sees("d2-c3")
	p.clicksSquare("b8").clicksSquare("a7").sees("b8-a7")
	p.presses("ç").sees("c3-d4")
}

func TestMarksDoNotDependOnColour(t *testing.T) {
	p := openLamb(t, 8, "", "").sees("┌@@@┐", "•")
	p.presses("Up Up Right Down").sees("┌ • ┐")
	p.presses("d").seesNo("•").presses("d").sees("•")
	p.presses("Esc").seesNo("•").presses("9").sees("Select a piece first")
	p.presses("o 9").sees("↗")
}

func TestAnIllegalMoveSaysWhy(t *testing.T) {
	p := openLamb(t, 8, "", "")
	p.plays("e1-e2").sees("e2 is not one diagonal step from e1.")
	p.plays("b8-a7").sees("It is the lamb's turn.")
	p.plays("hello").sees(`"hello" is not a move`)
	p.presses("1").sees("leaves the board")
	p.plays("e1-d2 b8-a7 d2-e3 a7-b8").sees("Wolves only move down")
}

func TestNewGameAsksFirstAndRefusesABadSetup(t *testing.T) {
	p := openLamb(t, 8, "", "").plays("e1-d2")
	p.presses("n").sees("Leave this game").presses("n").sees("e1-d2")
	p.presses("n o 3 Enter").sees("cannot be 3x8")
	p.presses("Backspace2 1 2 Tab 6 Tab 9 9 Enter").sees("takes 1 to 24 wolves")
	p.presses("Backspace2 Tab Right Enter").sees("Board 12×6", "Place the lamb")
	p.presses("t Down 3 Enter").sees("1. ", "Lamb to move")
}

func TestLettersInADialogBelongToIt(t *testing.T) {
	openLamb(t, 8, "", "").presses("t Tab Tab").types("q?gnef").presses("Enter").sees("q?gnef", "Info")
}

func TestUndoAgainstTheMachineGoesBackToTheHumansTurn(t *testing.T) {
	p := openLamb(t, 8, "", "level2").presses("9")
	before := p.text()
	p.presses("7").sees("2. f2-e3").presses("e").sees("Take back").presses("y").seesNo("f2-e3").sees("Lamb to move", "r redo")
	p.presses("r").sees("2. f2-e3", "Lamb to move")
	if strings.Contains(before, "redo") {
		t.Error("redo was offered with nothing to redo")
	}
}

func TestALateMoveIsDropped(t *testing.T) {
	openLamb(t, 8, "", "level4").rushes("9 e y").sees("Lamb to move").seesNo("1. ")
	openLamb(t, 8, "", "level4").rushes("9 c").sees("Wolves to move", "1. e1-f2  ")
	openLamb(t, 8, "", "level4").rushes("9 n y Enter").sees("Place the lamb").seesNo("1. ")
	<-openLamb(t, 100, "", "level4").rushes("9 q").ended
}

func TestChangingSidesOnEveryMoveHasTheMachinePlayItself(t *testing.T) {
	p := openLamb(t, 6, "", "level2")
	for turn := 0; turn < 40 && !strings.Contains(p.text(), "Game over"); turn++ {
		p.presses("c")
	}
	p.sees(" win")
}

func TestTheMachinePlaysItselfAndPauses(t *testing.T) {
	p := openLamb(t, 6, "", "").plays("c1-d2").presses("t Down 1 Up Up Up 1")
	p.rushes("Enter Space").sees("Paused", "1. c1-d2  ")
	p.presses("Space").sees(" win")
	p.presses("e y").sees("Paused").seesNo(" win")
}

func TestAClickBehindADialogDoesNothing(t *testing.T) {
	p := openLamb(t, 8, "", "").presses("n")
	before := p.text()
	p.clicksSquare("d2").clicksOn("quit").seesAgain(before)
	p.clicksOn("No ]").seesNo("Leave this game", "e1-d2")
}

func TestTheMenuAndTheHelpComeFromTheKeys(t *testing.T) {
	p := openLamb(t, 8, "", "").presses("?").sees("reaching the top row").sees("keeping a line").presses("Space").sees("Level 1 looks").presses("Space").sees("frees the cursor").presses("End").sees("quit")
	p.presses("Esc").chooses("players:").sees("Your name").presses("Esc")
	p.chooses("redo").sees("no move to redo")
	p.presses("m End").clicksOn("full-screen").seesNo("Info").presses("f").sees("Info")
}
