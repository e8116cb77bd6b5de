package lambview

import (
	"strings"
	"testing"
	"time"

	"bergerie/ai/challenge"
	"bergerie/save"
	"bergerie/save/score"
	"bergerie/ui/internal/duelview"
	"bergerie/ui/internal/lang"
	"bergerie/ui/internal/lesson"
	"bergerie/ui/internal/shell"
	"bergerie/ui/internal/text"
)

// suggested lists what the modes offer after some exercises, each as its key and its text.
func suggested(t *testing.T, language string, done []save.Exercise) string {
	s := &shell.Shell{}
	s.Catalogue = lang.For(language)
	v := &view{View: &duelview.View{Shell: s}, hinter: &duelview.Hinter{}}
	progress := append(score.AllProgress(done), score.Progress{})[0]
	var lines []string
	for _, create := range modeMakers {
		for _, suggestion := range create(v).suggestions(progress) {
			if text.Width(suggestion.Text) > 56 || suggestion.Start == nil {
				t.Errorf("%q is too wide, or starts nothing", suggestion.Text)
			}
			lines = append(lines, suggestion.Key+" "+suggestion.Text)
		}
	}
	return strings.Join(lines, "; ")
}

func TestSuggestionsFollowTheProgressUntilAllIsDone(t *testing.T) {
	var done []save.Exercise
	add := func(exercise save.Exercise) {
		exercise.Name = "Ann"
		done = append(done, exercise)
		suggested(t, "fr", done)
	}
	expect := func(want string) {
		t.Helper()
		if got := suggested(t, "en", done); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
	expect("C Challenge 1: The narrow gate; D Today's puzzle; L Lesson 1: The rules")
	add(save.Exercise{Daily: time.Now().AddDate(0, 0, -1).Format(save.DateLayout)})
	add(save.Exercise{Lesson: "rules"})
	for _, each := range challenge.All() {
		add(save.Exercise{Challenge: each.ID})
	}
	expect("C Challenge 1, in par: The narrow gate; D Today's puzzle (days in a row: 1); L Lesson 2: Advancing the line")
	add(save.Exercise{Daily: time.Now().Format(save.DateLayout)})
	for _, each := range challenge.All() {
		add(save.Exercise{Challenge: each.ID, InPar: true})
	}
	for _, each := range lesson.All() {
		add(save.Exercise{Lesson: each.ID})
	}
	expect("D Today's puzzle is done (days in a row: 2)")
}
