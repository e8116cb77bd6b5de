package record

import (
	"fmt"
	"reflect"
	"strings"
	"testing"
	"time"

	"bergerie/board"
)

func TestATimeControlIsReadAsPeopleWriteIt(t *testing.T) {
	for text, want := range map[string]string{
		"3+2": "3+2", " 3 + 2 ": "3+2", "0.5+1": "0.5+1", "0,5+0,25": "0.5+0.25", ".5": "0.5+0", "10": "10+0", "": "", "Off": "",
		"0+2": "error", "181": "error", "3+181": "error", "-3": "error", "3+": "error", "+2": "error", "3min": "error", "1e2": "error",
	} {
		control, err := ParseTimeControl(text)
		if got := control.String(); err != nil && want != "error" || err == nil && got != want {
			t.Errorf("%q: got %q, %v", text, got, err)
		}
	}
}

// timedMatch is a second game as it is stored. Never change it.
const timedMatch = `[Format "1"]
[Plies "3"]
[Game "lamb"]
[Size "8x8"]
[LambName "Bob"]
[WolvesName "Ann"]
[Result "lamb"]
[MatchGame "2 lamb 12"]
[Clock "0.5+2"]
[ClockSpent "30.2"]
[OutOfTime "wolves"]

1. e1-d2 {[%clk 0:00:30.000]} b8-a7 {[%clk 0:00:30.000]} {well}
2. d2-c3 {[%clk 0:00:27.500]}
`

func TestARecordKeepsItsClockItsTimesAndItsMatch(t *testing.T) {
	r, err := Parse([]byte(timedMatch))
	toMove, other := r.TimeLeft()
	got := fmt.Sprintln(r.Times, toMove, other, r.Outcome, r.Comments, r.Extra, r.Warnings, r.Standing(), err)
	const want = "[30s 30s 27.5s] 0s 27.5s {true false 0 the opponent runs out of time} [{2 well}] [] [] {[2 2] [2 12] {true false 0 }} <nil>\n"
	if got != want {
		t.Errorf("got %s", got)
	}
	if again, err := Parse([]byte(r.Text())); err != nil || !reflect.DeepEqual(again, r) {
		t.Errorf("got %+v, %v", again, err)
	}
}

func TestTagsOfTheSameNamesThatMeanSomethingElseAreKept(t *testing.T) {
	r, err := Parse([]byte("[Clock \"the club's\"]\n[MatchGame \"final\"]\n1. e1-d2 {[%clk 0:01:00]}"))
	if text := r.Text(); err != nil || r.Warnings != nil || r.Clock.IsOn() || strings.Count(text, "club")+strings.Count(text, "final") != 2 ||
		!strings.Contains(text, "{[%clk 0:01:00]}") {
		t.Errorf("got %+v, %v", r, err)
	}
}

func TestTheClockStartsAfterEachSidesFirstMove(t *testing.T) {
	r := Record{Clock: TimeControl{Base: time.Minute, Increment: 2 * time.Second}}
	for ply := 0; ply < 5; ply++ {
		if r.IsClockStarted() {
			r.Spent = 10 * time.Second
		}
		r = r.WithMove("")
	}
	if got := fmt.Sprint(r.Times); got != "[1m0s 1m0s 52s 52s 44s]" {
		t.Errorf("got %s", got)
	}
}

func TestAMatchGoesToTheMorePointsAndThenToTheQuickerWin(t *testing.T) {
	second, _ := Parse([]byte("1. e1-d2 b8-a7 2. d2-c3 a7-b6"))
	lambWins, wolvesWin, draw := board.Outcome{Over: true}, board.Outcome{Over: true, Winner: 1}, board.Outcome{Over: true, Draw: true}
	for _, c := range []struct {
		first        Ending
		second, want board.Outcome
	}{
		{Ending{Winner: 1, Moves: 20}, lambWins, lambWins},
		{Ending{Winner: 1, Moves: 20}, wolvesWin, wolvesWin},
		{Ending{Winner: 1, Moves: 1}, wolvesWin, lambWins},
		{Ending{Winner: 1, Moves: 2}, wolvesWin, draw},
		{Ending{Winner: 1, Moves: 20}, draw, lambWins},
		{Ending{IsDraw: true}, draw, draw},
		{Ending{Winner: 1, Moves: 20}, board.Outcome{}, board.Outcome{}},
	} {
		second.Match, second.Outcome = Match{Game: 2, First: c.first}, c.second
		if got := second.Standing().Outcome; got != c.want {
			t.Errorf("%+v: got %+v", c, got)
		}
	}
}
