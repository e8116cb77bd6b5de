package ui

import (
	"strings"
	"testing"
	"time"

	"bergerie/save"
	"bergerie/save/score"
	"bergerie/ui/internal/lang"
)

// wolvesTrap is a whole game on 8×8, in which the lamb walks into a corner.
const wolvesTrap = "a1-b2 b8-a7 b2-a3 d8-c7 a3-b4 f8-e7 b4-a5 a7-b6 a5-b4 e7-d6 b4-a3 b6-a5 a3-b2 d6-c5 b2-a3 c7-b6 " +
	"a3-b2 c5-d4 b2-a1 d4-c3 a1-b2 h8-g7 b2-a1 c3-b2"

// asAnn starts on 4×4 against level 1, under a name of one's own.
func asAnn(t *testing.T) *player {
	return openLamb(t, 4, "level1", "").presses("t Tab Tab").types("Ann").presses("Enter").sees("Wolves  Ann")
}

func TestTheNameFollowsThePlayerFromSideToSideAndFromGameToGame(t *testing.T) {
	p := asAnn(t).wins().reads("Ann: won 1 (1 with help), lost 0.")
	p.presses("O").sees("Lamb    Ann").presses("h Enter X y").reads("Ann: won 1 (1 with help), lost 1")
	p.presses("R c").sees("Wolves  Ann").presses("g").sees("Ann").seesNo("Player")
	p.presses("a").seesNo("Player 1", "Player 2")
	if got := p.presses("Esc").quits(); !strings.Contains(got, "Ann: won 1 (1 with help), lost 1") {
		t.Errorf("got %q", got)
	}
	p.restart(Options{}).sees("Welcome back, Ann", "Ann: won 1 (1 with help), lost 1")
}

func TestRenamingCarriesTheResultsAndFreesTheOldName(t *testing.T) {
	p := asAnn(t).wins()
	if err := p.shell.Store.AddExercise(save.Exercise{Name: "Ann", Lesson: "rules"}); err != nil {
		t.Fatal(err)
	}
	p.presses("M r").types("Zoé").presses("Enter Esc").sees("Wolves  Zoé").seesNo("Ann:")
	p = p.restart(Options{}).sees("Zoé: won 1 (1 with help), lost 0").presses("a").sees("Zoé").seesNo("Ann").presses("Tab").sees("Zoé").seesNo("Ann")
	p.presses("Esc M n").types("Ann").presses("Enter").sees("What next, Ann?").seesNo("won 1")
}

func TestTwoNamesAreMadeOneOnlyOnRequest(t *testing.T) {
	p := asAnn(t).wins().presses("M n").types("Bob").presses("Enter Esc Enter").wins().reads("Bob: won 1 (1 with help), lost 0")
	p.presses("M Down r").types("bob").presses("Enter").sees("one person?").presses("Enter").sees("Ann")
	p.presses("r").types("Bob").presses("Enter y").seesNo("Ann  ").presses("Esc H").sees("Bob: won 2 (2 with help), lost 0")
}

func TestEachPersonGoesOnWithTheirOwnGame(t *testing.T) {
	p := openLamb(t, 8, "", "level1").presses("t Tab Tab").types("Ann").presses("Enter 9 M n").types("Bob").presses("Enter")
	p.sees("What next, Bob?").seesNo("Go on").presses("Esc").sees("Lamb    Bob").seesNo("1. ").presses("7")
	p = p.restart(Options{}).sees("Go on: Bob").presses("M Down Enter").sees("Go on: Ann").presses("Enter").sees("1. e1-f2", "Lamb    Ann")
	p.restart(Options{}).sees("Welcome back, Ann", "Go on: Ann")
}

func TestAFriendHasANameOfTheirOwn(t *testing.T) {
	p := asAnn(t).presses("H 2").sees("Lamb    Ann", "Wolves  Player 2").seesNo("achine")
	p.presses("t Down Down").types("Zoé").presses("Enter").sees("M changes your name").presses("Esc")
	p.presses("t Down Down Down").types("ann").presses("Enter").sees("another name").presses("Ctrl-U").types("Bob").presses("Enter")
	p.plays(lambEscapes).sees("Ann: won 1, lost 0", "Wolves  Bob")
}

// A release had no one player, but a name in each seat.
func TestThePlayerOfAReleaseIsTheHumanOfItsLastSetup(t *testing.T) {
	const seats = `[Size 4x4][LambName Ann][WolvesName "Player 2"][WolvesMachine level1]`
	p := open(t, Options{}).hasFile("settings/lamb.txt", seats).hasFile("archive/a.txt", seats+lambEscapes)
	p.restart(Options{}).sees("Welcome back, Ann", "Ann: won 1, lost 0")
}

func TestTheCardGreetsOnlyThoseWhoComeBackWithNoFlag(t *testing.T) {
	p := open(t, Options{}).sees("Place the lamb").seesNo("Welcome").restart(Options{}).seesNo("Welcome")
	p.presses("t Enter 9").restart(Options{}).sees("Welcome back", "Go on", "Play level 1", "with a friend", "other games")
	for _, flags := range []Options{{Game: lambGame(t, 8)}, {Tab: "buffy"}, {Tab: "robots"}, {Tab: "war"}} {
		p = p.restart(flags).seesNo("Welcome")
	}
}

func TestEachLineOfTheCardTakesOneKeyOrOneClick(t *testing.T) {
	for _, line := range []struct{ key, text, result string }{
		{"l", "Go on", "1. e1-f2"}, {"U", "Play level 1", "Get the lamb"}, {"2", "A game with a friend", "Wolves  Player 2"},
		{"g", "The other games", "Battlefield"}, {"M", "Change your name", "Who is playing?"},
	} {
		back := func() *player { return openLamb(t, 8, "", "level1").presses("9").restart(Options{}) }
		back().presses(line.key).sees(line.result).seesNo("Welcome")
		back().clicksOn(line.text).sees(line.result).seesNo("Welcome")
	}
}

func TestTheCardOffersTheLevelAboveTheBestBeaten(t *testing.T) {
	const won = "[LambMachine level2][WolvesName Ann] " + wolvesTrap
	p := open(t, Options{}).hasFile("settings/lamb.txt", "[LambMachine level1][WolvesName Ann]").hasFile("archive/a.txt", won)
	p.restart(Options{}).sees("level 2 beaten", "Play level 3, as the wolves").presses("U").sees("Machine, level 3", "Wolves to move")
}

func TestALetterOfAnotherGameIsNotBlamedOnCapsLock(t *testing.T) {
	openWar(t, "").presses("L").sees("L does nothing here").seesNo("Caps Lock")
	openLamb(t, 8, "", "").presses("Q").sees("Caps Lock")
}

func TestZoomIsListedOnlyWhereItHelps(t *testing.T) {
	for _, size := range [][2]int{{80, 24}, {200, 55}} {
		openLamb(t, 8, "", "").resizes(size[0], size[1]).seesNo("Z zoom")
		openLamb(t, 30, "", "").resizes(size[0], size[1]).sees("Z zoom")
	}
}

func TestANameThatTheProgramGaveFollowsTheLanguage(t *testing.T) {
	store := openLamb(t, 4, "level1", "").wins().shell.Store
	openIn(t, lang.Locale{Language: "fr"}, Options{Store: store}).sees("Bon retour, Joueur 1", "Joueur 1 : gagné 1")
}

func TestAnEveningOfExercisesEndsWithAScoreLineToo(t *testing.T) {
	p := open(t, Options{})
	if err := score.NoteChallenge(p.shell.Store, "Player 1", "pen", false); err != nil {
		t.Fatal(err)
	}
	if got := p.quits(); got != "[Player 1: challenges 1.]" {
		t.Errorf("got %q", got)
	}
	p.restart(Options{}).sees("Player 1: challenges 1.", "Challenge 1: ", "Today's puzzle", "esson 1").presses("C").sees("Challenge 1 of 24")
}

func TestAGameThatEndsTwiceSaysWhichResultCounts(t *testing.T) {
	p := openLamb(t, 4, "level1", "").presses("h Enter X y").seesNo("first result").presses("e").sees("stays in the scores").presses("y")
	p.wins().sees("You win").reads("Only its first result counts.", "won 0, lost 1")
}

func TestTheCardPrefersThePlayersOwnGame(t *testing.T) {
	p := openLamb(t, 8, "level1", "").presses("h Enter").restart(Options{Game: lambGame(t, 6)}).presses("9")
	p.hasFile("unfinished/z.txt", "[Size 10x10][LambMachine level1][WolvesName Guest] e1-d2")
	p.restart(Options{}).sees("Go on: Player 1", "6x6")
}

func TestTryAgainActsEvenWhileAMoveIsPunished(t *testing.T) {
	p := open(t, Options{Daily: time.Date(2026, 12, 31, 12, 0, 0, 0, time.UTC)})
	p.presses("7").sees("is punished").presses("R").playsOut().sees("Solved.").seesNo("taken back")
}
