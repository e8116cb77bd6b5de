package main

import "testing"

func TestSolveGivesValuesAndSaysUnknown(t *testing.T) {
	bergerie("", "solve --size 6x6").expect(t, 0, "lamb wins in 25 plies", "c1-d2")
	bergerie("", "solve --position 4x4:d4,b4:c1:wolves --json").expect(t, 0, `"position": "4x4:b4,d4:c1:wolves"`, `"winner": "wolves"`, `"plies": 7`, `"move": "d4-c3"`)
	bergerie("", "solve --size 100 --wolves 400 --json").expect(t, 0, `"winner": "unknown"`, `"plies": null`)
	for _, flags := range []string{"--position here", "--size 6 --batch", "--time 0s", "--memory 1"} {
		bergerie("", "solve "+flags).expect(t, exitUsage)
	}
}

func TestBatchAnswersStayInStep(t *testing.T) {
	r := bergerie("4x4:b4,d4:c1:lamb\r\n\nnonsense\n12x12:b12,d12,f12,h12,j12,l12:e1:lamb\n", "solve --batch").expect(t, exitFailed, "line 3")
	if r.out != "wolves 8\nunknown -\nwolves -\n" {
		t.Errorf("got %q", r.out)
	}
}
