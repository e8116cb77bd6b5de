package report

import (
	"strings"
	"testing"

	"bergerie/ai/tournament"
)

func TestANameStaysTextInExcel(t *testing.T) {
	for _, name := range []string{
		"1-2", "03", "1E5", "1,5e-3", "3/4", "12:30", "2 pm", "50%", "(1)", "5 €", "mars 1", "1-Déc", "May-3", "VRAI", "true", "#N/A", "#REF!",
		"=1+1", "+1", "-1", "@x", " =1",
	} {
		if got := asExcelText(name); got != "'"+name {
			t.Errorf("got %q", got)
		}
	}
	for _, name := range []string{"", "ia1", "Groupe 1", "Équipe 4", "3 amis", "e2", "mars", "marc 2", "random#2", "truer"} {
		if got := asExcelText(name); got != name {
			t.Errorf("got %q", got)
		}
	}
}

func TestEntrantsThatNeverMetHaveNoScore(t *testing.T) {
	won, lost := tournament.Score{Wins: 2}, tournament.Score{Losses: 2}
	ranked := []tournament.Standing{
		{Name: "a", Rank: 1, Against: []tournament.Score{{}, won, won}},
		{Name: "b", Rank: 2, Against: []tournament.Score{lost, {}, {}}},
		{Name: "c", Rank: 2, Against: []tournament.Score{lost, {}, {}}},
	}
	for gauntlet, want := range map[string]string{
		"":  "1 2.1 2.2 1 a . 2-0-0 2-0-0 2.1 b 0-2-0 . - 2.2 c 0-2-0 - .",
		"a": "a 1 a . 2.1 b 0-2-0 2.2 c 0-2-0",
	} {
		if got := lines(new(Printer).crossTable(ranked, gauntlet)); strings.Join(strings.Fields(got), " ") != want {
			t.Errorf("got\n%s", got)
		}
	}
	if rows := standingsJSON(ranked, true); len(rows[0].Against) != 2 || len(rows[1].Against) != 1 {
		t.Errorf("got %+v", rows)
	}
}
