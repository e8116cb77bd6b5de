package ui

import (
	"fmt"
	"strings"
	"testing"

	"bergerie/save/score"
	"bergerie/ui/internal/lang"
	"bergerie/ui/internal/lesson"
)

func TestTheFirstStartMentionsTheLessons(t *testing.T) {
	open(t, Options{}).sees("L: lessons").presses("L").clicksOn("Advancing the line").sees("Lesson 2, step 1 of 2", "Esc back to the game")
}

// takesStep follows the hints until a step is done. All the while, the lesson's words must fit their panel.
func (p *player) takesStep() *player {
	p.Helper()
	for turn := 0; turn < 40; turn++ {
		rows := strings.Split(p.text(), "\n")
		if strings.Contains(p.text(), "…") || strings.ContainsAny(rows[2], "░█") || !strings.Contains(rows[22], "└") {
			p.Errorf("something does not fit:\n%s", p.text())
		}
		if p.isExerciseDone() {
			return p
		}
		p.presses("h Enter")
	}
	p.Fatalf("the step never ends:\n%s", p.text())
	return p
}

func TestEveryLessonIsPlayedThroughAndKept(t *testing.T) {
	skipIfShort(t)
	for language, title := range map[string]string{"en": "Lesson %d, step %d of", "fr": "Leçon %d, étape %d sur"} {
		p := openIn(t, lang.Locale{Language: language}, Options{Seed: 1})
		before := p.text()
		p.presses("L Enter")
		for number, l := range lesson.All() {
			for step := range l.Steps {
				p.sees(fmt.Sprintf(title, number+1, step+1)).takesStep().fitsBesideTheBoard().presses("Enter")
			}
		}
		p.sees("5×6").presses("Esc Tab").seesAgain(before)
		progress, err := score.ProgressOf(p.shell.Store, "Player 1")
		if err != nil || len(progress.Lessons) != len(lesson.All()) || len(p.shell.Store.Archive())+len(p.shell.Store.Unfinished()) > 0 {
			t.Errorf("got %+v, %v, or a lesson was kept as a game", progress, err)
		}
	}
}

func TestAWrongMoveIsPunishedAndTakenBack(t *testing.T) {
	p := open(t, Options{Seed: 1}).presses("L").clicksOn("last rows").reads("It threatens f6.")
	before := p.position()
	p.plays("a7-b6").sees("Any key takes it back").reads("a7-b6 ").seesNo("{")
	// The lamb is shown past the wolves, though the game stands where it did.
	if lamb := p.finds("@@@"); lamb.Y >= p.pointOf("e5").Y-1 || p.position() == before {
		t.Errorf("no punishment is shown:\n%s", p.text())
	}
	p.clicksSquare("h2").sees("taken back").presses("r").sees("no move to redo")
	if p.position() != before {
		t.Errorf("the move was not taken back:\n%s", p.text())
	}
	p.pastes("e7-f6 e5-d4").sees("one move at a time").plays("e7-f6").reads("Right: e7-f6", "Send f6 ahead").presses("e y").reads("It threatens f6.")
}

func TestAnotherWinningMoveIsNotTheLessons(t *testing.T) {
	p := open(t, Options{Seed: 1}).presses("L Down Enter").plays("b8-c7").reads("b8-c7 wins too", "the edge, h8").sees("taken back")
	p.takesStep().sees("next step").presses("R").reads("the edge, h8").takesStep().presses("Enter").takesStep().sees("Lesson done")
	p.presses("L").sees("Advancing the line", "done").presses("Enter").sees("Lesson 1, step 1").presses("Esc a").sees("Player 1")
}

func TestALessonsWordsDoNotOutliveTheirPosition(t *testing.T) {
	const task, firstCue, secondCue = "Perfect wolves", "Step back to d4", "came out"
	p := open(t, Options{Seed: 1}).presses("L").clicksOn("Setting a trap").sees(task, firstCue)
	p.plays("c5-d4").sees("Right: c5-d4", secondCue).seesNo(task, firstCue, "sets a trap")
	p.presses("e y").sees(task, firstCue).seesNo("Right", secondCue).presses("r").sees(secondCue).seesNo("Right")
	p.answers(false).seesNo(secondCue).presses("Tab").sees("taken back", secondCue)
	p.presses("R").sees(task).seesNo("taken back", "misses", "lets the").plays("c5-d4").answers(true).reads("Get the lamb through").seesNo(secondCue, task)
	p.presses("R").sees(task).seesNo("Right").takesStep().presses("R").sees(task).seesNo("Right", "Well done")
	p.plays("c5-b4").sees("taken back").presses("R").seesNo("taken back", "c5-b4")
}

func TestMovesTakenBackAreCountedForOneTry(t *testing.T) {
	p := open(t, Options{Seed: 1}).presses("L").clicksOn("Beat level 5").answers(true).answers(true).answers(false)
	p.presses("Tab R").playsOut().sees("Moves taken back: 0.").presses("Enter").sees("Drill: the exceptions")
}
