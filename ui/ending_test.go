package ui

import (
	"strings"
	"testing"

	"bergerie/board"
	"bergerie/save/record"
	"bergerie/ui/internal/lang"
)

// wins plays the hints to the end.
func (p *player) wins() *player {
	for turn := 0; turn < 30 && !strings.Contains(p.text(), "Game over"); turn++ {
		p.presses("h Enter")
	}
	return p
}

func TestWhoTakesTheWolvesPlacesTheLamb(t *testing.T) {
	p := open(t, Options{}).presses("t Right").sees("the wolves: keep a line").presses("Down 3").sees("level 3: careful").presses("Enter")
	p.sees("Place the machine's lamb", "Wolves  Player 1").seesNo("1. ").presses("1 Enter").sees("1. a1-b2", "Wolves to move")
	p.presses("w").seesNo("cannot", "1. ").presses("Enter").sees("1. a1-b2").presses("w 4 Enter").sees("1. g1-").presses("1 w").sees("before the first move")
	p.presses("n y Enter").sees("Place the machine's lamb").clicksSquare("c1").sees("1. c1-")
}

func TestTheEndSaysWhoWonAndWhatComesNext(t *testing.T) {
	p := openLamb(t, 4, "level1", "").wins()
	p.sees("You win", "The lamb has no move left", "Save it?", "v replay", "u review", "R rematch", "O other side", "U next level")
	p.presses("Left").sees("Replay").seesNo("You win").presses("Right").sees("You win", "Save it?")
	p.clicksOn("yes").presses("Enter").sees("Saved as").seesNo("Save it?")
	p.clicksOn("next level").sees("Lamb    Machine, level 2").wins().presses("Esc").seesNo("Save it?")
	p.presses("O").sees("Wolves  Machine, level 2", "Lamb to move")
	p.restart(Options{}).sees("Wolves  Machine, level 2")
	openLamb(t, 4, "", "level5").wins().sees("You lose").seesNo("next level").presses("f").sees("You lose: the lamb has no move left.")
}

func TestResigningEndsTheGameAndIsScored(t *testing.T) {
	p := openLamb(t, 8, "", "level2").presses("X").sees("has not begun").presses("9 X").sees("resign this game?").presses("n").sees("Lamb to move")
	p.presses("X y").sees("You lose", "Player 1 has resigned").presses("a Enter").sees("lamb resigned").presses("Esc")
	p.presses("e").sees("Take back the resignation?").presses("y").sees("1. e1-f2", "Lamb to move", "assisted")
	if archive := p.shell.Store.Archive(); len(archive) != 1 || archive[0].Outcome != (board.Outcome{Over: true, Winner: 1, Why: board.Resignation}) {
		t.Errorf("the archive holds %+v", archive)
	}
	// The human resigns, though it is the machine's turn.
	openLamb(t, 8, "", "level4").rushes("9 X y").sees("You lose")
	openWar(t, "").plays("2:4,4").presses("X y").sees("Army A wins", "Player 2 has resigned")
}

func TestQuittingSaysThatTheGameIsKept(t *testing.T) {
	played := openLamb(t, 8, "", "level2").presses("9 g")
	for got, want := range map[string]string{
		played.quits(): "the next start offers",
		played.restart(Options{}).presses("y").quits():    "kept as it was",
		openLamb(t, 4, "", "").plays(lambEscapes).quits(): "in the archive",
	} {
		if !strings.Contains(got, want) {
			t.Errorf("got %q, want %q", got, want)
		}
	}
	if got := open(t, Options{}).quits(); got != "[]" {
		t.Errorf("with no game, got %q", got)
	}
}

func TestFrenchScreensNameNoMachineInEnglish(t *testing.T) {
	p := openIn(t, lang.Locale{Language: "fr"}, Options{Game: lambGame(t, 8), Seats: [2]record.Seat{{}, {Machine: "random"}}})
	english := []string{"level", "random", "attack", "flee", "nearest", "planner"}
	for _, pressed := range []string{"", "t Space", "Esc Esc g t Space", "Esc Esc g", "N Up Up Space"} {
		p.presses(pressed).seesNo(english...)
	}
}

func TestTheOtherSideIsToldHowToPlaceTheLamb(t *testing.T) {
	p := openLamb(t, 8, "", "level1").presses("9 X y O").sees("1. e1-", "w starts the lamb elsewhere")
	p.presses("w 1 Enter").sees("1. a1-b2").presses("1").seesNo("elsewhere")
}
