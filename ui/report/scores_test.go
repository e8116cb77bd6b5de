package report

import (
	"strings"
	"testing"

	"bergerie/board"
	"bergerie/save"
	"bergerie/save/record"
)

func TestJSONListsTheLevelsBeatenOnEachSide(t *testing.T) {
	rec, err := record.Parse([]byte("[LambName Ann][WolvesMachine level5] e1-d2"))
	if err != nil {
		t.Fatal(err)
	}
	rec.Outcome = board.Outcome{Over: true}
	text, err := (&Printer{Format: JSON}).Scores([]save.Entry{{Record: rec}}, nil, "", "", "wins")
	const want = `"levels_beaten_as_lamb":[5],"levels_beaten_as_wolves":[]`
	if err != nil || !strings.Contains(strings.Join(strings.Fields(text), ""), want) {
		t.Errorf("got %s, %v", text, err)
	}
}
