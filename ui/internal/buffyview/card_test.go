package buffyview

import (
	"strings"
	"testing"

	"bergerie/board/buffy/model"
)

func TestTheVerdictComparesTheHumansSaved(t *testing.T) {
	for saved, want := range map[[3]int]string{
		{5, 1, 4}: "You saved more", {4, 1, 4}: "Neither of them saved more", {2, 4, 1}: "You beat one",
		{1, 1, 4}: "More humans can", {0, 0, 1}: "More humans can", {0, 0, 0}: "saved anyone", {1, 0, 0}: "You saved more",
	} {
		got := verdict(model.Outcome{Saved: saved[0]}, []model.Outcome{{Saved: saved[1]}, {Saved: saved[2]}})
		if !strings.Contains(string(got), want) {
			t.Errorf("%v: %q", saved, got)
		}
	}
	if got := verdict(model.Outcome{Saved: 3}, nil); got != "" {
		t.Errorf("before the strategies have played: %q", got)
	}
}
