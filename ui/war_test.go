package ui

import (
	"strings"
	"testing"

	"bergerie/board/war"
	"bergerie/save/record"
	"bergerie/ui/internal/lang"
	"bergerie/ui/internal/widget"
)

// openWar starts with units 1 (7 soldiers) and 2 (3) against units 9 (5) and 10 (10).
func openWar(t *testing.T, opponent string) *player {
	start, err := war.ParsePosition(war.Rules{}, "97 1 4 1 7 4 4 2 3 4 5 9 5 4 7 10 10 1 4")
	if err != nil {
		t.Fatal(err)
	}
	return open(t, Options{Game: war.GameFrom(start), Seats: [2]record.Seat{1: {Machine: opponent}}})
}

func TestSelectingAUnitShowsWhatEachMoveWouldLeave(t *testing.T) {
	p := openWar(t, "").sees("Turn 97 of 100", "Soldiers: A 10, B 15", "10", "₁₀").presses("Enter").sees("=10", "+5", "-7", "•")
	p.presses("Right Right Right").sees("A1 attacks B9: 7 fall, 5 remain.").presses("Enter")
	p.sees("Soldiers: A 8, B 10", "97. A1 beats B9", "│ A1 attacks B9: 7 fall, 5 remain ")
}

func TestAWarGameByMouseAndTypingIsSavedReplayedAndScored(t *testing.T) {
	p := openWar(t, "").clicksOn("A₂").clicksOn("=10").sees("97. A2 joins A1", "A2 fuses with A1: 10 soldiers")
	p.types(":9 5 8").presses("Enter").sees("cannot go there").types(":9 4 8").presses("Enter")
	p = p.restart(Options{}).presses("y").sees("Battlefield", "Turn 99").presses("e y r").plays("2:1,4 9:4,9").sees("Draw")
	p.presses("v Right").sees("move 1 of 4").presses("a g g").sees("Game: War", "Player 1")
}

func TestTheWarMachineAnswersAndGivesHints(t *testing.T) {
	p := openWar(t, "attack").presses("h").sees("★", "Enter plays it").presses("Enter").sees("Turn 99")
	p.presses("e y").sees("Turn 97").presses("c").sees("Turn 98", "Army B to move")
}

func TestThreatsShowOnlyWhatBearsOnTheMoveInHand(t *testing.T) {
	p := openWar(t, "").sees(" 7!", " 3!", "In danger (!): A1 A2.").seesNo("×")
	p.presses("Enter Up").sees("A1 goes to row 3, column 4. B10 could then beat it.").seesNo("×")
	if _, ground, _ := p.styleOf("-7").Decompose(); widget.HasColor && widget.Plain.Background(ground) != p.shell.Theme.Alarm {
		t.Errorf("the attacker is not picked out:\n%s", p.text())
	}
	p.presses("x Tab").seesNo("!", "could then").presses("x Tab").sees("!", "could then")
}

func TestAnEnemyUnderTheCursorShowsItsReach(t *testing.T) {
	p := openWar(t, "").presses("Up").sees("B10 can reach the cells marked ×.")
	// Of its eleven moves, one lands on a unit. The status line has a cross too.
	if crosses := strings.Count(p.text(), "×"); crosses != 11 {
		t.Errorf("there are %d crosses:\n%s", crosses, p.text())
	}
	p.presses("x").seesNo("×")
	open(t, Options{Tab: "war", Seed: 4}).clicksOn("B₉").sees("B9 can reach")
}

func TestTheArrowsGoFromUnitToUnitAndReachADiagonalInTwo(t *testing.T) {
	openWar(t, "").presses("Right Right").sees("B9 can reach").presses("Left Enter Down Right Enter").sees("97. A2 to row 6, col 7")
	openWar(t, "").presses("Enter Left Up Enter").sees("97. A1 to row 2, col 2")
}

func TestAWarMoveIsTypedAsTheScreenWordsIt(t *testing.T) {
	for typed, want := range map[string]string{
		"a1 4 1": "97. A1 to row 4, col 1", "A1 to row 4, col 1": "97. A1 to row 4, col 1", "A1 ligne 4, col. 1": "97. A1 to row 4, col 1",
		"A1 B9": "97. A1 beats B9", "A2 joins A1": "97. A2 joins A1", "A1 B10": "97. A1 loses to B10", "1:4,1": "97. A1 to row 4, col 1",
		"B1 4 1": "There is no unit B1 on the board.", "A1 B12": "There is no unit B12", "A1 5 5": "cannot go there", "A1 41": "is not a move",
		"4 3": "More than one piece can go there (A1, A2)", "8 14": "No piece of yours can go to row 8, column 14.",
	} {
		openWar(t, "").types(":" + typed).presses("Enter").sees(want)
	}
}

func TestAWaitingWarMoveIsWorded(t *testing.T) {
	// B10 takes A1 in reply, so that the move which waits cannot be played.
	openWar(t, "attack").rushes(": A 2 Space 7 Space 5 Enter : A 1 Space 4 Space 1 Enter").sees("Your move A1 to row 4, col 1 is not played")
}

func TestTheWarLegendShowsWhereThereIsRoomAndIsOneKeyAway(t *testing.T) {
	for language, meaning := range map[string]string{"en": "fuses into 15", "fr": "fusionne à 15"} {
		p := openIn(t, lang.Locale{Language: language}, Options{Tab: "war", Seed: 4}).seesNo(meaning)
		p.presses("k").sees(meaning).seesNo("…").presses("k").seesNo(meaning)
		p.resizes(200, 55).sees(meaning, "1. B15 ").resizes(120, 40).sees(meaning, "★", "1. B15 ").seesNo("…").resizes(80, 24).seesNo(meaning)
	}
}

func TestTheLongestWarMoveFitsItsList(t *testing.T) {
	start, err := war.ParsePosition(war.Rules{}, "100 2 2 1 7 1 1 16 5 8 13")
	if err != nil {
		t.Fatal(err)
	}
	for language, want := range map[string]string{"en": "100. B16 to row 8, col 14", "fr": "100. B16 ligne 8, col. 14"} {
		openIn(t, lang.Locale{Language: language}, Options{Game: war.GameFrom(start)}).presses("Enter Right Enter").sees(want)
	}
}

func TestNeighboursStayApartInASCII(t *testing.T) {
	start, err := war.ParsePosition(war.Rules{}, "1 1 4 1 50 8 1 10 10 1 1 14 13 1 2 13 27 1 3")
	if err != nil {
		t.Fatal(err)
	}
	openIn(t, plain, Options{Game: war.GameFrom(start)}).sees(" 10 13 27 ", " 10 14 13 ")
}

func TestLookingAtTheWarTabLeavesNothingToResume(t *testing.T) {
	for seed := uint64(0); seed < 4; seed++ {
		open(t, Options{Seed: seed}).presses("g").sees("Machine, colonel").restart(Options{}).seesNo("Welcome back")
	}
}

func TestATournamentIsStartedAndWatchedFromTheShell(t *testing.T) {
	p := openLamb(t, 4, "", "").presses("T Down Right Down Down Right Down Right Down Right Down Right Down Down 0 Enter").sees("Choose two")
	p.presses("Backspace2 2 Enter").sees("Game 2 of 2", "random", "level 1", "Elo", "too few games to tell").seesNo("level 2")
	p.presses("Enter").sees("Machine, random", " win").presses("T").sees("Game 2 of 2")
}
