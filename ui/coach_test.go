package ui

import (
	"context"
	"fmt"
	"strings"
	"testing"

	"bergerie/ai/coach"
	"bergerie/board/lamb"
	"bergerie/ui/internal/flow"
	"bergerie/ui/internal/gamelist"
)

// openAt starts a game between two humans from a position.
func openAt(t *testing.T, text string) *player {
	position, err := lamb.ParsePosition(text)
	if err != nil {
		t.Fatal(err)
	}
	return open(t, Options{Seed: 1, Game: lamb.GameFrom(position)})
}

// controller belongs to the event loop.
func (p *player) controller() *flow.Controller {
	return p.shell.Show(lamb.Name).(gamelist.View).Controller()
}

func (p *player) position() (position lamb.Position) {
	p.onLoop(func() { position = p.controller().State().(*lamb.State).Position() })
	return position
}

func TestLevel5SaysHowItPlays(t *testing.T) {
	openLamb(t, 6, "", "level5").presses("9").sees("Level 5 plays by proof")
}

// reads looks for texts in the column of panels, wherever their lines are broken.
func (p *player) reads(texts ...string) *player {
	p.Helper()
	var words []string
	for _, row := range strings.Split(p.text(), "\n")[:23] {
		words = append(words, strings.Fields(string([]rune(row)[51:79]))...)
	}
	for _, text := range texts {
		if !strings.Contains(strings.Join(words, " "), text) {
			p.Fatalf("%q is not in the panels:\n%s", text, p.text())
		}
	}
	return p
}

func TestAHintIsPlayedByEnterAndMarksTheGame(t *testing.T) {
	p := openLamb(t, 4, "", "").plays("c1-b2").presses("h").sees("d4-c3 ", "Enter plays it", "★", "assisted").reads("It is the only move that wins")
	p.presses("Enter").sees("1. c1-b2 d4-c3").seesNo("★")
}

func TestTheWolvesHintsFollowTheMethod(t *testing.T) {
	p := openLamb(t, 8, "level5", "").presses("h").sees("advances the line").reads("Method: advance the line.")
	for turn := 0; turn < 30 && !strings.Contains(p.text(), "Game over"); turn++ {
		p.presses("h").sees("Method: ").reads("moves to go").presses("Enter")
	}
	p.sees("You win")
}

func TestAnalysisMarksEachMoveInPlayAndInReplay(t *testing.T) {
	p := openLamb(t, 4, "", "").plays("c1-b2").presses("x").sees("Analysis", "d4-c3 +", "b4-a3 -2")
	p.plays("b4-a3").sees("b2-c3 +2").presses("v").sees("c1-b2 ").presses("x").seesNo("Analysis")
}

func TestAMarkSaysWhyAndDrawsTheLambsWay(t *testing.T) {
	p := openAt(t, "8x8:b8,d8,e7,g7:d6:wolves").presses("x").clicksSquare("b8").presses("Down Left")
	p.sees("b8-a7 leaves c7 open: from there no wolf can stop the lamb.", "@1").presses("Right Right").sees("b8-c7 takes c7").seesNo("@1")
	p.presses("h").sees("★", "+20").presses("x x Tab").sees("★", "+20", "takes c7")
}

func TestALostPositionNamesItsBestTrap(t *testing.T) {
	p := openAt(t, "8x8:b8,d8,f8,g7:d6:lamb").presses("x Tab").sees("Lost against perfect play; d6-e7 sets the best trap.", "best trap: d6-e7", "!21", "-21")
	p.presses("x h").sees("Lost against perfect play; d6-e7 sets the best trap.").reads("4 of the wolves' 5 replies lose", "Every move loses. Moves that you can last, at best: 21.")
}

func TestAWarningOffersToTakeBackAMistake(t *testing.T) {
	p := openAt(t, "8x8:b8,d8,e7,g7:d6:wolves").presses("t Right Down 5 Enter W").sees("You will be warned")
	p.plays("b8-a7").sees("@1", "Take it back?").reads("b8-a7 leaves c7 open").presses("y").sees("Wolves to move", "assisted").seesNo("b8-a7", "redo")
	p.plays("b8-a7").presses("n").sees("1. b8-a7 d6-c7")
	p = p.restart(Options{Game: lambGame(t, 4), Seats: machineLamb("level5")})
	p.presses("h Enter").seesNo("Take it back?").sees("2. ").presses("W").sees("Warnings are off")
}

func TestTheMethodSaysWhenItsTableEnds(t *testing.T) {
	openLamb(t, 8, "", "method").presses("9").sees("1. e1-f2 ").seesNo("level 4")
	openLamb(t, 10, "", "method").presses("9").reads("Not in the method's table: it plays as level 4.")
}

func TestHelpWithAReplayOfTheGameInProgressCounts(t *testing.T) {
	p := openLamb(t, 4, "", "").plays("c1-b2").presses("v End h Esc").sees("assisted")
	p.restart(Options{}).presses("y").sees("assisted")
}

// threeMistakes is a game that the wolves throw away, then the lamb, and then the wolves again.
const threeMistakes = "e1-d2 b8-a7 d2-c3 d8-c7 c3-d4 a7-b6 d4-e5 c7-d6 e5-d4 b6-a5 d4-c5 h8-g7 c5-b6 g7-f6 b6-c7 f6-e5 c7-d8"

func TestAReviewStepsFromMistakeToMistake(t *testing.T) {
	p := openLamb(t, 8, "", "").presses("u").sees("after the game").pastes(threeMistakes)
	p.presses("u").sees("Mistake 1 of 3", "WWWWWWWW@W@@@@@@@@", "c7-d6?", "e5-d4?", "?↘", "★", "@1", "The wolves' move 4 threw the win away").reads("? c7-d6 leaves", "★ ")
	p.presses("o").sees("Mistake 2 of 3").sees("The lamb's move 5 threw").reads("? e5-d4 misses the way through").presses("u").sees("Mistake 3 of 3").presses("o i").sees("Mistake 3 of 3")
	p.presses("i w").sees("Winning line", "c7-d6?").seesNo("e5-d4").presses("End").sees("The lamb wins").presses("Esc").sees("Mistake 2 of 3")
	p.clicksOn("WWWWWWWW@").sees("move 0 of 9", "Mistakes: 3.").presses("Esc").sees("Game over")
	p.presses("u Enter").sees("Wolves to move", "4. d4-e5").seesNo("c7-d6", "Mistake")
}

func TestAReviewOfASoundGameSaysSo(t *testing.T) {
	openLamb(t, 4, "level5", "level5").presses("u").reads("Nobody threw a win away.").presses("o").sees("No mistake was found")
}

func TestSolvingAPuzzleLeavesTheGameAsItWas(t *testing.T) {
	p := openLamb(t, 6, "", "level1").presses("9")
	before := p.text()
	p.presses("z Tab 7 Enter").sees("Puzzle no. 7: easy", "Esc back to the game").presses("c").sees("This is a puzzle").presses("s").seesNo("Name")
	p.reads("Only one move wins: find it").presses("h Enter").reads("Right: ", "Solved: 0. Streak: 0.")
	for turn := 0; turn < 5 && !strings.Contains(p.text(), "Done, with help"); turn++ {
		p.presses("h Enter")
	}
	p.sees("Done, with help").presses("R").seesNo("Right: ").presses("z").sees("the last was 7")
	p.presses("Esc n y").sees("Width").presses("Esc Esc").seesAgain(before)
	if store := p.shell.Store; len(store.Archive()) > 0 || len(store.Unfinished()) != 1 {
		t.Error("a puzzle was kept as a game")
	}
}

// answers plays a move of the puzzle or the lesson on the screen: one that wins, or else one that loses.
func (p *player) answers(rightly bool) *player {
	p.Helper()
	c, position := coach.New(), p.position()
	defer c.Close()
	for _, note := range c.Notes(context.Background(), position) {
		if note.Wins == rightly {
			return p.plays(note.Move.String())
		}
	}
	p.Fatalf("%v has no such move", &position)
	return p
}

// playsOut plays the quickest win of the exercise on the screen, until that is done.
func (p *player) playsOut() *player {
	p.Helper()
	c := coach.New()
	defer c.Close()
	for turn := 0; !p.isExerciseDone(); turn++ {
		if turn == 60 {
			p.Fatalf("the exercise never ends:\n%s", p.text())
		}
		p.plays(c.BestMove(context.Background(), p.position()).String())
	}
	return p
}

func (p *player) isExerciseDone() (isDone bool) {
	p.onLoop(func() { isDone = p.controller().IsHeld() })
	return isDone
}

func TestAPuzzleIsNotJudgedOnItsFirstMove(t *testing.T) {
	p := open(t, Options{Seed: 1}).presses("z Right Down Down w Enter").answers(true).reads("Solved: 0.").seesNo("Only one move")
	p.answers(false).presses("Tab").playsOut().sees("Done, with help or a move taken back").reads("Solved: 0. Streak: 0.")
	p.presses("R").seesNo("Right: ").playsOut().sees("Solved. Enter").reads("Solved: 1. Streak: 0.")
}

// Level 5 would set traps, and so would often lose sooner.
func TestAPuzzlesDefenceResistsLongest(t *testing.T) {
	c := coach.New()
	defer c.Close()
	p := open(t, Options{Seed: 1}).presses("z Right Right Down Down w Enter")
	for puzzle := 0; puzzle < 5; puzzle++ {
		want, got := c.Solver().Analyse(context.Background(), p.position(), nil).Plies, 0
		p.playsOut().onLoop(func() { got = p.controller().Length() })
		if got != want {
			t.Errorf("won in %d plies, not %d:\n%s", got, want, p.text())
		}
		p.presses("Enter")
	}
}

func TestPuzzlesKeepToASideAndCountTheStreak(t *testing.T) {
	p := open(t, Options{Seed: 1}).presses("z Down Down w Enter")
	for streak := 1; streak <= 3; streak++ {
		p.reads("You are the wolves").playsOut().reads(fmt.Sprintf("Solved: %d. Streak: %d.", streak, streak)).presses("Enter")
	}
	before := p.position()
	p.answers(false).sees("See how that move is punished", "Streak: 0").presses("9").sees("taken back")
	if p.position() != before {
		t.Errorf("the move was not taken back:\n%s", p.text())
	}
	p.playsOut().reads("Right: ", "Solved: 3. Streak: 0.").pastes("a1-b2 b2-c3").presses("Esc a").sees("Player 1")
}

func TestOnesOwnMistakesComeBackAsPuzzles(t *testing.T) {
	p := openLamb(t, 8, "", "").presses("z Left Enter").sees("hold no mistake").pastes(threeMistakes)
	p.presses("z Enter").sees("Puzzle: my own mistakes").reads("You had the lamb here")
	if position := p.position(); position.String() != "8x8:f8,h8,b6,d6:e5:lamb" {
		t.Errorf("the puzzle is %v", &position)
	}
	p.answers(false).presses("Esc N").playsOut().reads("Solved: 1.").presses("Enter").sees("hold no mistake")
}

func TestHintsSayWhy(t *testing.T) {
	skipIfShort(t)
	openAt(t, "4x4:b2,d4:c3:lamb").presses("h").sees("c3-b4 reaches the top row.")
	openAt(t, "6x6:b6,d6,f6:c1:lamb").presses("h").reads("13.")
	openAt(t, "40x40:b2,d2,f2,h2,j2,l2,n2,p2,r2,t2,v2,x2,z2,a9:ak21:lamb").presses("h").sees("no wolf can stop it").reads("It is proved to win.")
	openAt(t, "40x40:b40,d40,f40,h40:e1:lamb").presses("h").reads("nothing is proved here")
	open(t, Options{}).hasFile("saves/x.txt", "[Position 40x40:b40,d40,f40,h40:e1:lamb]").presses("l Enter x").sees("~0")
}

func TestAReviewPrefersTheMethodsMove(t *testing.T) {
	p := openAt(t, "8x8:a7,c7,e7,g7:d6:wolves").plays("e7-f6 d6-e7 g7-h6 e7-d8")
	p.presses("u").reads("★ g7-f6").presses("w End").sees("The wolves win")
}
