package ui

import "testing"

func TestProgressIsShownWithTheScores(t *testing.T) {
	p := open(t, Options{}).presses("a p").sees("No lesson, puzzle or level beaten yet").presses("Esc")
	p.hasFile("archive/a.txt", "[LambName Ann][WolvesMachine level3][Resigned wolves] e1-d2")
	p.hasFile("progress/1.txt", "[Name ANN][Lesson rules]")
	p.hasFile("progress/2.txt", `[Name "[red]"][Puzzle a][Solved yes]`)
	p.hasFile("progress/3-cut.txt", "[Name")
	p.presses("a").sees("Levels beaten as lamb: 3   as wolves: -", "Lessons: 1   Puzzles solved: 0")
	p.presses("Down Down").sees("Lessons: 0   Puzzles solved: 1   Streak: 1 (best 1)")
	p.clicksOn("progress").sees("Lessons  Puzzles  Streak", "Ann", "[red]").seesNo("level3")
	p.presses("End Enter").sees("Damaged file").presses("Esc")
	p.clicksOn("[red]").sees("No finished game yet").presses("p p").sees("Resigned")
}

func TestADamagedFileHidesNoColumnOfTheScores(t *testing.T) {
	p := open(t, Options{}).hasFile("archive/a.txt", "[LambName Ann][WolvesMachine level3][Resigned wolves] e1-d2")
	p.hasFile("progress/000002-5f0c2a9e41d7b368.txt", "[Name")
	p.presses("a").sees("Resigned", "000002-", "damaged")
}
