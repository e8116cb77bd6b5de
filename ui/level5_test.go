package ui

import (
	"strings"
	"testing"

	"bergerie/save/record"
	"bergerie/ui/internal/keys"
)

func TestAHurriedLevel5SaysThatItsMoveIsNotProved(t *testing.T) {
	skipIfShort(t)
	p := openLamb(t, 100, "", "level5").rushes("9 Space").sees("Level 5 was hurried: its move", "is not proved.", "Hurried: not proved")
	p.presses("9").sees("Level 5 plays by proof").seesNo("not proved")
	openLamb(t, 8, "", "level5").presses("9").rushes("9 Space").sees("Level 5 plays by proof").seesNo("not proved")
}

func TestRoutineMovesWaitForTheirProofUntilEsc(t *testing.T) {
	skipIfShort(t)
	p := openLamb(t, 100, "", "").plays("ax2")
	p.send(keys.Event("A"))
	p.awaits("Working out a proof before playing on for you. Esc stops.").presses("Esc").sees("Stopped.", "Wolves to move").seesNo("2. ")
}

func TestRoutineMovesSayWhenTheyAreUnchecked(t *testing.T) {
	skipIfShort(t)
	p := open(t, Options{}).hasFile("saves/x.txt", "[Size 20x20] [Wolves 5]\nk1-j2").presses("l Enter A")
	p.sees("unchecked, as nothing can be proved here").presses("A").sees("No move is routine here")
}

func TestRoutineMovesAndHintsWinAScatteredGame(t *testing.T) {
	skipIfShort(t)
	const record = `[Size "10x14"] [LambMachine "level4"]
1. e1-d2 f14-g13 2. d2-c1 g13-f12 3. c1-b2 h14-i13 4. b2-c1 f12-g11 5. c1-d2 i13-h12 6. d2-c1`
	p := open(t, Options{Seed: 1}).hasFile("saves/x.txt", record).presses("l Enter A").seesNo("j14-i13")
	for turn := 0; turn < 100 && !strings.Contains(p.text(), "You win"); turn++ {
		p.presses("h Enter A")
	}
	p.sees("You win")
}

func TestTheWarningWaitsForItsProofUntilSpace(t *testing.T) {
	skipIfShort(t)
	p := open(t, Options{Seed: 1, Game: lambGame(t, 100), Seats: [2]record.Seat{1: {Machine: "level1"}}}).presses("W")
	p.send(keys.Event("9"))
	p.awaits("Checking your move").presses("Space").sees("Lamb to move").seesNo("Checking")
}
