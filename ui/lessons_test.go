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
	open(t, Options{}).sees("L: lessons").clicksOn("L lessons").clicksOn("Advancing the line").sees("Lesson 2, step 1 of 2", "Esc back to the game")
}

// takesStep follows the hints until a step is done. All the while, the lesson's words must fit their panel.
func (p *player) takesStep() *player {
	p.Helper()
	for turn := 0; turn < 40; turn++ {
		rows := strings.Split(p.text(), "\n")
		if strings.Contains(p.text(), "…") || strings.ContainsAny(rows[2], "░█") || !strings.Contains(rows[22], "└") {
			p.Errorf("something does not fit:\n%s", p.text())
		}
		isDone := false
		p.onLoop(func() { isDone = p.controller().IsHeld() })
		if isDone {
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
				p.sees(fmt.Sprintf(title, number+1, step+1)).takesStep().presses("Enter")
			}
		}
		p.presses("Tab").seesAgain(before)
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
