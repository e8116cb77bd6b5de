package main

import (
	"context"
	"encoding/json"
	"io"
	"strings"
	"testing"
)

func TestReviewExplainsEachMistake(t *testing.T) {
	put := newHome(t)
	put("saves/won.txt", lambWins)
	bergerie("", "review won").expect(t, 0, "WW@@@@", "Move 1: b4-a3 throws away the wolves' win.", "Best was d4-c3, which",
		"Winning line: d4-c3")
	bergerie("", "review won --lang fr").expect(t, 0, "WW@@@@", "Coup 1 : b4-a3", "Il fallait jouer d4-c3")
}

func TestReviewSaysWhenItHasNoMistakeToShow(t *testing.T) {
	put := newHome(t)
	bergerie("", "review", put("new.txt", "[Size 4x4]")).expect(t, 0, "No move has been played.")
	bergerie("", "review --json", put("new.txt", "[Size 4x4]")).expect(t, 0, `"moves": []`)
	bergerie("", "review", put("sound.txt", "[Size 4x4] c1-b2 d4-c3")).expect(t, 0, "No mistake")
	wide := put("wide.txt", "[Size 40x40] [Wolves 9] c1-b2")
	bergerie("", "review", wide).expect(t, 0, "??", "beyond the solver: 0 of its 1")
	bergerie("", "review --json", wide).expect(t, 0, `"winning": null`, `"complete": false`)
}

func TestReviewRefusesWhatItCannotRead(t *testing.T) {
	put := newHome(t)
	bergerie("", "review", "../../save/testdata/format1/saves/war.txt").expect(t, exitFailed, "only wolf and lamb")
	bergerie("", "review", put("bad.txt", "e1-d2\ne1-d2")).expect(t, exitFailed, "no piece on e1")
	bergerie("", "review nothing").expect(t, exitFailed, "no such file")
}

func TestReviewAsJSONHasEveryPlyInEnglish(t *testing.T) {
	newHome(t)("saves/won.txt", lambWins)
	var review struct {
		Moves []struct {
			Move, Side, Winning, Best, Why string
			Mistake                        bool
		}
	}
	if err := json.Unmarshal([]byte(bergerie("", "review won --json --lang fr").out), &review); err != nil || len(review.Moves) != 5 {
		t.Fatalf("got %+v, %v", review, err)
	}
	for ply, move := range review.Moves {
		if move.Mistake != (ply == 1) || (move.Best != "") != move.Mistake {
			t.Errorf("ply %d: %+v", ply, move)
		}
	}
	if got := review.Moves[1]; got.Move != "b4-a3" || got.Side != "wolves" || got.Winning != "lamb" || got.Best != "d4-c3" ||
		!strings.Contains(got.Why, "the lamb") {
		t.Errorf("got %+v", got)
	}
}

func TestAnInterruptedReviewPrintsNoResult(t *testing.T) {
	newHome(t)("saves/won.txt", lambWins)
	ctx, interrupt := context.WithCancel(context.Background())
	interrupt()
	var out strings.Builder
	if status := run(ctx, []string{"review", "won"}, strings.NewReader(""), &out, io.Discard); status != exitFailed || out.Len() > 0 {
		t.Errorf("status %d, %q", status, out.String())
	}
}
