package ui

import (
	"strings"
	"testing"

	"github.com/gdamore/tcell/v2"

	"bergerie/save/record"
	"bergerie/ui/internal/keys"
)

func machineLamb(name string) [2]record.Seat { return [2]record.Seat{{Machine: name}, {}} }

func (p *player) drags(fromX, fromY, toX, toY int) *player {
	return p.mouse(fromX, fromY, tcell.Button1).mouse(toX, toY, tcell.Button1).mouse(toX, toY, tcell.ButtonNone)
}

func (p *player) dragsPiece(from, to string) *player {
	start, end := p.pointOf(from), p.pointOf(to)
	return p.drags(start.X, start.Y, end.X, end.Y)
}

func TestAPieceIsDragged(t *testing.T) {
	p := openLamb(t, 8, "", "").dragsPiece("e1", "d2").sees("1. e1-d2")
	p.dragsPiece("b8", "b6").sees("not one diagonal step").dragsPiece("d8", "a7").sees("not one diagonal step").dragsPiece("d8", "c7").sees("d8-c7")
	from, over := p.pointOf("d2"), p.pointOf("c3")
	p.mouse(from.X, from.Y, tcell.Button1).mouse(over.X, over.Y, tcell.Button1)
	if strings.Count(p.text(), "@@@") != 2 {
		t.Errorf("the lamb does not follow the mouse:\n%s", p.text())
	}
	p.mouse(70, 5, tcell.Button1).mouse(70, 5, tcell.ButtonNone).sees("Lamb to move").seesNo("2. ")
}

func TestDraggingAUnitBesideTheSelectedOneDoesNotFuseThem(t *testing.T) {
	p := openWar(t, "").presses("Enter")
	from := p.finds("=10")
	p.drags(from.X, from.Y, from.X, from.Y+2).sees("A2 to row 5, col 5")
}

func TestATargetAloneIsEnoughWhenOnePieceReachesIt(t *testing.T) {
	p := openLamb(t, 8, "", "").plays("d2").sees("1. e1-d2").plays("c7").sees("More than one piece can go there (b8, d8)")
	p.plays("a5").sees("No piece of yours can go to a5").clicksSquare("a7").sees("b8-a7").pastes("C3").sees("d2-c3")
	p.clicksSquare("g7").sees("More than one piece").clicksSquare("h8").plays("g7").sees("h8-g7")
	open(t, Options{}).plays("c1").plays("b2").sees("1. c1-b2")
	openWar(t, "").types(":4 1").presses("Enter").sees("A1 to row 4, col 1")
}

func TestAMoveEnteredWhileTheMachineThinksIsPlayedIfLegal(t *testing.T) {
	openLamb(t, 8, "", "level2").rushes("9 7").sees("2. f2-e3", "Lamb to move")
	openLamb(t, 8, "", "level2").rushes("9 7 9").sees("2. f2-g3").seesNo("│ 3. ")
	openLamb(t, 8, "", "level2").rushes("9 7 Esc").seesNo("2. ")
	openLamb(t, 8, "", "level2").rushes("9 : e 3 Enter").sees("2. f2-e3")
	openLamb(t, 8, "", "level2").rushes("9 7 e y").seesNo("1. ")
	openLamb(t, 8, "level2", "").rushes("1 o 1").sees("2. ", "3. ").seesNo("4. ")
	// The only winning answer takes the square.
	openLamb(t, 4, "", "level5").rushes("7 9").sees("1. c1-b2 d4-c3", "Your move b2-c3 is not played: c3 is occupied.")
}

func TestAClickOnAMoveShowsItsPosition(t *testing.T) {
	p := openLamb(t, 8, "", "").plays("e1-d2 b8-a7 d2-e3")
	before := p.text()
	p.clicksOn("e1-d2").sees("move 1 of 2", "d2-e3").clicksOn("b8-a7").sees("move 1 of 2").presses("Right").seesAgain(before)
	p.clicksOn("b8-a7").clicksOn("d2-e3").seesAgain(before).clicksOn("d2-e3").seesAgain(before)
}

func TestAReplayListsTheMovesToComeAndShowsComments(t *testing.T) {
	long := strings.Repeat("word ", 80) + "last"
	p := open(t, Options{}).hasFile("saves/x.txt", "{Friday [red]} e1-d2 {sides changed} b8-a7 d2-e3 {"+long+"}").presses("l v")
	p.sees("Friday [red]", "e1-d2* b8-a7", "d2-e3*").presses("Right").sees("sides changed").presses("Right").sees("* marks a comment")
	p.presses("Right").sees("word word").seesNo("word last").presses(strings.Repeat("Down ", 20)).sees("last")
}

func TestRoutineMovesArePlayedUpToARealChoice(t *testing.T) {
	p := openLamb(t, 20, "level3", "").presses("A").sees("Routine moves played", "assisted", "Wolves to move")
	p.presses("h A").sees("No move is routine here", "★")
	openLamb(t, 20, "", "level3").presses("A").sees("Routine moves played", "Lamb to move").seesNo(" 1. ")
	openLamb(t, 20, "level3", "level3").presses("A").sees("The game is over")
}

func TestAKeyStopsTheRoutineAndDoesNoMore(t *testing.T) {
	openLamb(t, 20, "", "level3").rushes("A 9").sees("Stopped").seesNo("1. ")
	p := openLamb(t, 20, "", "level3")
	p.send(keys.Event("A"))
	p.send(keys.Event("q"))
	<-p.ended
}

func TestAFarClickThatMissesTheDarkSquaresStillWalks(t *testing.T) {
	openLamb(t, 8, "", "level1").clicksSquare("a2").sees("3. ", "-b2").seesNo("light square")
	openLamb(t, 8, "", "level1").clicksSquare("e2").sees("light square")
}

func TestAClickOnAFarSquareWalksTheLambUntilAWolfIsNear(t *testing.T) {
	openLamb(t, 8, "", "level1").clicksSquare("b2").sees("3. ", "-b2").seesNo("assisted", "4. ")
	p := openLamb(t, 30, "", "level2").plays("o11").sees("10. ", "-o11").plays("o12").sees("light square")
	p.plays("b28").sees("The lamb stops: a wolf is near", "Lamb to move").plays("a1").sees("A wolf is near")
}
