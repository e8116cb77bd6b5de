package main

import (
	"encoding/json"
	"fmt"
	"strings"
	"testing"
	"time"

	"bergerie/save"
	"bergerie/save/score"
)

type listedStart struct {
	ID, Name, Date, Position, Side string
	Par                            int
	Solved                         bool
	InPar                          bool `json:"in_par"`
}

func (s listedStart) agreesWithSolve(t *testing.T) {
	t.Helper()
	if got := bergerie(s.Position, "solve", "--batch").out; got != fmt.Sprintln(s.Side, s.Par) {
		t.Errorf("%+v, but the solver says %q", s, got)
	}
}

func TestChallengesAreListedForTheCurrentPlayer(t *testing.T) {
	t.Setenv("BERGERIE_HOME", t.TempDir())
	store := save.UserStore()
	for _, err := range []error{
		score.NoteChallenge(store, "Ann", "pen", true), score.NoteChallenge(store, "Ann", "lane", false),
		score.NoteChallenge(store, "Bob", "classic", true), score.NoteDaily(store, "Ann", time.Now()), store.RememberPlayers("Ann", nil),
	} {
		if err != nil {
			t.Fatal(err)
		}
	}
	var list struct{ Challenges []listedStart }
	if err := json.Unmarshal([]byte(bergerie("", "challenges", "--json").out), &list); err != nil || len(list.Challenges) != 24 {
		t.Fatal(list, err)
	}
	for _, each := range list.Challenges {
		each.agreesWithSolve(t)
		if each.Name == "" || each.Solved != (each.ID == "pen" || each.ID == "lane") || each.InPar != (each.ID == "pen") {
			t.Errorf("got %+v", each)
		}
	}
	for line, want := range map[string]string{
		"challenges":    "The pen 4x4 the wolves 4 won in par",
		"scores":        "Days in a row Best Ann 2 1 1 1 1 Bob 1 1 0 0 0",
		"scores --csv":  ",2,1,1,1,1 Bob",
		"scores --json": `"challenges_in_par": [ "pen" ], "daily_puzzles_solved": 1, "daily_streak": 1, "best_daily_streak": 1`,
	} {
		if got := bergerie("", line).out; !strings.Contains(strings.Join(strings.Fields(got), " "), want) {
			t.Errorf("%s: no %q in\n%s", line, want, got)
		}
	}
}

func TestTheDailyPuzzleIsPrinted(t *testing.T) {
	for _, date := range []string{"2026-12-31", "2028-02-29", "0001-01-01", "9999-12-31"} {
		var puzzle listedStart
		if err := json.Unmarshal([]byte(bergerie("", "daily", "--date", date, "--json").out), &puzzle); err != nil || puzzle.Date != date {
			t.Fatal(puzzle, err)
		}
		puzzle.agreesWithSolve(t)
	}
	for _, date := range []string{"", "2027-02-29", "31/12/2026", "tomorrow"} {
		bergerie("", "daily", "--date", date).expect(t, exitUsage, "is not a date")
	}
}

func TestAPositionIsCheckedAndPlayedFrom(t *testing.T) {
	bergerie("", "selfplay", "level5", "level5", "--position", " 8X8:D4, B4:c7:Lamb").expect(t, 0, "c7-")
	for _, command := range []string{"", "selfplay level1 level1"} {
		for position, want := range map[string]string{
			"":                              "is not a position",
			"8x8:b8:d8:wolves":              "over already in that position: the lamb has reached the top row",
			"8x8:b2:a1:lamb":                "the lamb has no move left",
			"8x8:a1:e3:wolves":              "the wolves have no move left",
			"8x8:b8,b8:e1:lamb":             "b8 is occupied",
			"8x8:a8:e1:lamb":                "a8 is a light square",
			"8x8:b10:e1:lamb":               "b10 is off the board",
			"4x4:b4,d4,a3,c3,d2:a1:lamb":    "takes 1 to 4 wolves, not 5",
			"8x8:b8:e1:lamb --size 8x8":     "leave out --size",
			"8x8:b8:e1:lamb --first wolves": "leave out --first",
		} {
			bergerie("", command+" --position", strings.Split(position, " ")...).expect(t, exitUsage, want)
		}
	}
}
