package ui

import (
	"testing"

	"bergerie/board/war"
	"bergerie/save/record"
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
	p.sees("Soldiers: A 8, B 10", "97. 1:4,7 × beats B9", "│ A1 attacks B9: 7 fall, 5 remain ")
}

func TestAWarGameByMouseAndTypingIsSavedReplayedAndScored(t *testing.T) {
	p := openWar(t, "").clicksOn("A₂").clicksOn("=10").sees("2:4,4 = joins A1", "A2 fuses with A1: 10 soldiers")
	p.types(":9 5 8").presses("Enter").sees("cannot go there").types(":9 4 8").presses("Enter")
	p = p.restart(Options{}).presses("y").sees("Battlefield", "Turn 99").presses("e y r").plays("2:1,4 9:4,9").sees("Draw")
	p.presses("v Right").sees("move 1 of 4").presses("a g g").sees("Game: War", "Player 1")
}

func TestTheWarMachineAnswersAndGivesHints(t *testing.T) {
	p := openWar(t, "attack").presses("h").sees("★", "Enter plays it").presses("Enter").sees("Turn 99")
	p.presses("e y").sees("Turn 97").presses("c").sees("Turn 98", "Army B to move")
}

func TestThreatsAndTheEnemysReachShow(t *testing.T) {
	p := openWar(t, "").sees(" 7!", " 3!", "In danger (!): A1 A2.", "×").presses("Enter Up").sees("A1 goes to row 3, column 4. B10 could then beat it.")
	p.presses("w").seesNo("!", "×", "could then").presses("w").sees("×")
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
	p.presses("Backspace2 2 Enter").sees("Game 2 of 2", "random", "level 1", "Elo").seesNo("level 2")
	p.presses("Enter").sees("Machine, random", " win").presses("T").sees("Game 2 of 2")
}
