package main

import (
	"strings"
	"testing"
)

func TestSolveGivesValuesAndSaysUnknown(t *testing.T) {
	bergerie("", "solve --size 6x6").expect(t, 0, "lamb wins in 25 plies", "c1-d2")
	bergerie("", "solve --position 4x4:d4,b4:c1:wolves --json").
		expect(t, 0, `"position": "4x4:b4,d4:c1:wolves"`, `"winner": "wolves"`, `"plies": 7`, `"move": "d4-c3"`)
	bergerie("", "solve --size 100 --wolves 400 --json").expect(t, 0, `"winner": "unknown"`, `"plies": null`)
	for _, flags := range []string{"--position here", "--size 6 --batch", "--time 0s", "--memory 1"} {
		bergerie("", "solve "+flags).expect(t, exitUsage)
	}
}

func TestBatchAnswersStayInStep(t *testing.T) {
	const input = "4x4:b4,d4:c1:lamb\r\n\nnonsense\n12x12:b12,d12,f12,h12,j12,l12:e1:lamb\n"
	r := bergerie(input, "solve --batch").expect(t, exitFailed, "line 3")
	if r.out != "wolves 8\nunknown -\nwolves -\n" {
		t.Errorf("got %q", r.out)
	}
}

func TestVerifyWalksEveryStartUnlessOneIsChosen(t *testing.T) {
	bergerie("", "solve --size 7 --verify").expect(t, 0, "wolves win in 28 plies", "from all 4 starts")
	bergerie("", "solve --size 7 --start a1 --verify --json").expect(t, 0, `"verified": true`, `"starts": 1`)
	bergerie("", "solve --position 4x4:c3:a1:wolves --verify --json").expect(t, 0, `"verified": true`, `"positions": 1,`)
	if r := bergerie("", "solve --size 4 --json"); strings.Contains(r.out, "verified") {
		t.Errorf("without the flag, got %s", r.out)
	}
}

func TestVerifySaysWhyItFails(t *testing.T) {
	for flags, why := range map[string]string{
		"--size 6 --start c1":   "the lamb wins from c1",
		"--size 40 --wolves 60": "nothing is proved",
		"--size 40 --time 1ns":  "time is up",
	} {
		r := bergerie("", "solve --verify --json "+flags).expect(t, exitFailed, why)
		if !strings.Contains(r.out, `"verified": false`) || !strings.Contains(r.out, `"positions": 0`) {
			t.Errorf("%s: got %s", flags, r.out)
		}
	}
}

func TestSolveMakesATableOfSizes(t *testing.T) {
	want := `| Size | Wolves | Lamb first | Wolves first |
|---|---|---|---|
| 4x4 | 2 | wolves in 8 | wolves in 7 |
| 5x5 | 3 | wolves in 16 | wolves in 13 |
| 6x6 | 3 | lamb in 25 | wolves in 21 |
| 6x7 | 3 | wolves in 28 | lamb in 32 |
`
	if r := bergerie("", "solve --sizes 4-5,6x6-7 --markdown").expect(t, 0); r.out != want {
		t.Errorf("got\n%s", r.out)
	}
	bergerie("", "solve --sizes 6 --lang fr").expect(t, 0, "agneau en 25")
	bergerie("", "solve --sizes 4 --json").expect(t, 0, `"wolves_first"`, `"plies": 7`)
	for _, flags := range []string{
		"--sizes 3", "--sizes 8-6", "--sizes 6x", "--sizes 4-101", "--sizes=", "--markdown", "--sizes 4 --verify",
		"--sizes 4 --size 4", "--batch --verify",
	} {
		bergerie("", "solve "+flags).expect(t, exitUsage)
	}
}

func TestExactGivesADistanceOrFails(t *testing.T) {
	restoreMemory(t)
	bergerie("", "solve --size 7 --exact --verify").expect(t, 0, "wolves win in 28 plies", "from all 4 starts")
	if !testing.Short() {
		bergerie("", "solve --size 10x12 --memory 150").expect(t, 0, "distance unknown")
		bergerie("", "solve --size 10x12 --memory 150 --exact").expect(t, 0, "wolves win in 92 plies")
	}
	if r := bergerie("", "solve --size 20 --exact").expect(t, exitFailed, "too large"); !strings.Contains(r.out, "wolves win") {
		t.Errorf("the winner is missing from %s", r.out)
	}
}

func TestAMissingDistanceNamesItsBoardOrLine(t *testing.T) {
	restoreMemory(t)
	bergerie("", "solve --sizes 4,20 --exact").expect(t, exitFailed, "20x20: no distance")
	const input = "\n20x20:b20,d20,f20,h20,j20,l20,n20,p20,r20,t20:k1:lamb\n"
	bergerie(input, "solve --batch --exact").expect(t, exitFailed, "line 2: no distance")
}

func TestHeight4IsVerifiedFromEveryStart(t *testing.T) {
	bergerie("", "solve --size 37x4 --verify").expect(t, 0, "from all 19 starts")
	bergerie("", "solve --size 37x4 --verify --first wolves").expect(t, 0, "from all 19 starts")
}
