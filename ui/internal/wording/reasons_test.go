package wording

import (
	"strings"
	"testing"

	"bergerie/ai/coach"
	"bergerie/board"
	"bergerie/board/lamb"
	"bergerie/ui/internal/lang"
	"bergerie/ui/internal/text"
)

var longPath = []board.Cell{{X: 2, Y: 4}, {X: 3, Y: 5}, {X: 4, Y: 6}, {X: 5, Y: 7}}

func TestEveryReasonHasItsOwnShortWords(t *testing.T) {
	for _, language := range []string{"en", "fr"} {
		words, seen := lang.For(language), map[string]bool{}
		for kind := coach.SetsTrap; kind <= coach.StepsBack; kind++ {
			got := Reason(&words, coach.Reason{Kind: kind, Path: longPath[:3], Losing: 5, Replies: 7, Replier: lamb.Wolves})
			if got == "" || seen[got] || text.Width(got) > 65 || strings.Contains(got, "%") {
				t.Errorf("kind %d: %q", kind, got)
			}
			seen[got] = true
		}
	}
}

func TestALongPathIsAbridged(t *testing.T) {
	var english lang.Catalogue
	for i, want := range []string{"c5", "c5 and d6", "c5, d6 and e7", "c5, d6 ... f8"} {
		if got := Reason(&english, coach.Reason{Kind: coach.WinsRace, Path: longPath[:i+1]}); got != "wins the race by "+want {
			t.Errorf("got %q", got)
		}
	}
}
