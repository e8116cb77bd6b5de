package main

import (
	"strings"
	"testing"
)

func TestProgressIsPrintedWithTheScores(t *testing.T) {
	put := newHome(t)
	bergerie("", "scores --json").expect(t, 0, `"progress": []`)
	put("progress/1.txt", "\ufeff[name ANN]\r\n[lesson rules]\r\n")
	put("progress/2.txt", `[Name "=1+1"][Puzzle a][Solved yes]`)
	put("progress/cut.txt", "[Name")
	bergerie("", "scores").expect(t, 0, "No finished game", "Streak", "=1+1")
	put("archive/1.txt", "[LambName Ann][WolvesMachine level1]"+lambEscapes)
	put("archive/3.txt", "[LambName Ann][WolvesMachine level3]"+lambEscapes)
	put("archive/4.txt", "[LambName Ann][WolvesMachine level4][Assisted yes]"+lambEscapes)
	put("archive/2.txt", "[WolvesName Ann][LambMachine level2]"+wolvesTrap)
	csv := bergerie("", "scores --csv").
		expect(t, 0, "\nAnn,4,4,0,0,3,0,1,0,3,1,false,0,1,0,0,0,1 3,2,0,0,0,0,0\n", "\n'=1+1,0,0,0,0,0,0,0,0,0,0,false,0,0,1,1,1,,,0,0,0,0,0\n")
	if !strings.Contains(csv.errOut, "cut.txt") {
		t.Errorf("the damaged file is not named: %+v", csv)
	}
	json := bergerie("", "scores --json").expect(t, 0, `"rules"`, `"puzzles_solved": 1`, `"best_streak": 1`).out
	if strings.Count(json, `"Ann"`) != 2 || strings.Count(json, "=1+1") != 1 {
		t.Errorf("got %s", json)
	}
	if filtered := bergerie("", "scores --size 8").expect(t, 0, "1 3"); strings.Contains(filtered.out, "=1+1") {
		t.Errorf("got %s", filtered.out)
	}
}
