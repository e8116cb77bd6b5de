package ui

import "testing"

func TestProgressIsShownWithTheScores(t *testing.T) {
	p := open(t, Options{}).presses("a p").sees("No lesson, puzzle or level beaten yet").presses("Esc")
	p.hasFile("archive/a.txt", "[LambName Ann][WolvesMachine level3] e1-d2 h8-g7 d2-c3 g7-h6 c3-b4 b8-c7 b4-a5 h6-g5 a5-b6 g5-h4 b6-a7 h4-g3 a7-b8")
	p.hasFile("progress/1.txt", "[Name ANN][Lesson rules]")
	p.hasFile("progress/2.txt", `[Name "[red]"][Puzzle a][Solved yes]`)
	p.hasFile("progress/3-cut.txt", "[Name")
	p.presses("a").sees("Levels beaten as lamb: 3   as wolves: -", "Lessons: 1   Puzzles solved: 0")
	p.presses("Down Down").sees("Lessons: 0   Puzzles solved: 1   Puzzles in a row: 1 (best 1)")
	p.clicksOn("progress").sees("Lessons  Puzzles  Streak", "Ann", "[red]").seesNo("level3")
	p.presses("End Enter").sees("Damaged file").presses("Esc")
	p.clicksOn("[red]").sees("No finished game yet").presses("p p").sees("Resigned")
}

func TestADamagedFileHidesNoColumnOfTheScores(t *testing.T) {
	p := open(t, Options{}).hasFile("archive/a.txt", "[LambName Ann][WolvesMachine level3][Resigned wolves] e1-d2")
	p.hasFile("progress/000002-5f0c2a9e41d7b368.txt", "[Name")
	p.presses("a").sees("Resigned", "000002-", "damaged")
}

func TestHelpWithAPuzzleIsRemembered(t *testing.T) {
	const puzzle = "z Tab 7 Enter"
	for _, help := range []string{"h", "x"} {
		open(t, Options{}).presses(puzzle).presses(help).presses("R").playsOut().reads("Right: ", "Solved: 0. Streak: 0.")
		open(t, Options{}).presses(puzzle).presses(help).presses(puzzle).playsOut().reads("Right: ", "Solved: 0. Streak: 0.")
		p := open(t, Options{}).presses(puzzle).presses(help).restart(Options{}).presses(puzzle)
		p.reads("You have had help").playsOut().reads("Right: ", "Solved: 0. Streak: 0.")
		p.presses("Enter").playsOut().reads("Solved: 1. Streak: 1.")
	}
}

func TestAHintAfterAWrongAnswerIsRemembered(t *testing.T) {
	const puzzle = "z Tab 7 Enter"
	p := open(t, Options{}).presses(puzzle).answers(false).presses("9 h").restart(Options{})
	p.presses(puzzle).playsOut().reads("Right: ", "Solved: 0.")
}

func TestAHintIsHelpUntilThePuzzleIsPlayedOut(t *testing.T) {
	const puzzle = "z Tab 7 Enter"
	open(t, Options{}).presses(puzzle).answers(true).presses("h").playsOut().reads("Solved: 0. Streak: 0.")
	open(t, Options{}).presses(puzzle).playsOut().presses("R h").reads("Solved: 1. Streak: 1.")
}

func TestAMistakePutRightAfterAHintIsNeitherCountedNorSetAgain(t *testing.T) {
	p := openLamb(t, 8, "", "").pastes(threeMistakes).presses("z Left Down Down Right Enter").reads("You had the lamb here")
	first := p.position()
	p = p.presses("h").restart(Options{}).presses("z Left Down Down Right Enter")
	if p.position() != first {
		t.Fatalf("another puzzle is set:\n%s", p.text())
	}
	p.playsOut().reads("Right: ", "Solved: 0.").presses("Enter").sees("hold no mistake")
}
