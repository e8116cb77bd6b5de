package report

import (
	"strings"
	"testing"

	"bergerie/board"
	"bergerie/save"
)

func TestJSONListsTheLevelsBeatenOnEachSide(t *testing.T) {
	record, err := save.Parse([]byte("[LambName Ann][WolvesMachine level5] e1-d2"))
	if err != nil {
		t.Fatal(err)
	}
	record.Outcome = board.Outcome{Over: true}
	text, err := (&Printer{Format: JSON}).Scores([]save.Entry{{Record: record}}, "", "", "wins")
	if want := `"levels_beaten_as_lamb":[5],"levels_beaten_as_wolves":[]`; err != nil || !strings.Contains(strings.Join(strings.Fields(text), ""), want) {
		t.Errorf("got %s, %v", text, err)
	}
}
