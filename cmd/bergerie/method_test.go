package main

import (
	"encoding/json"
	"strings"
	"testing"
)

func TestMethodPrintsItsTableAndCounts(t *testing.T) {
	if testing.Short() {
		t.Skip("the search is slow under emulation")
	}
	bergerie("", "method").expect(t, 0, "b8 d8 f8 h8  usual", "mend the line", "20 shapes and 14 exceptions.", "479 positions")
	var got struct {
		Shapes, Exceptions, Positions int
		Entries                       []struct{ Lamb, Move, Idea string }
	}
	if err := json.Unmarshal([]byte(bergerie("", "method --json").expect(t, 0).out), &got); err != nil {
		t.Fatal(err)
	}
	exceptions := 0
	for _, e := range got.Entries {
		if e.Lamb != "" {
			exceptions++
		}
	}
	if got.Positions != 479 || len(got.Entries) != got.Shapes+got.Exceptions || exceptions != got.Exceptions {
		t.Errorf("got %+v", got)
	}
}

func TestMethodSaysWhenItLeavesItsTable(t *testing.T) {
	const (
		covered   = "bergerie 1 lamb\ngo 1000 8x8:b8,d8,f8,h8:d2:wolves\n"
		uncovered = "bergerie 1 lamb\ngo 50 4x4:b4,d4:a1:lamb\ngo 50 4x4:b4,d4:b2:wolves\n"
	)
	for _, c := range []struct {
		input, line string
		notices     int
	}{
		{covered, "engine --player method", 0},
		{uncovered, "engine --player method", 1},
		{uncovered + uncovered, "engine --player method", 2},
		{uncovered, "engine --player level4", 0},
		{"", "selfplay level1 method", 0},
		{"", "selfplay level1 method --size 4x4", 1},
		{"", "tournament lamb level1 method --size 4x4 --games 2", 1},
	} {
		r := bergerie(c.input, c.line).expect(t, 0)
		if strings.Count(r.errOut, "plays as level 4") != c.notices {
			t.Errorf("%s with %q: got %+v, want %d notices", c.line, c.input, r, c.notices)
		}
	}
}
