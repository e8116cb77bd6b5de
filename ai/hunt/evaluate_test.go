package hunt

import (
	"testing"

	"bergerie/board"
)

func fieldOf(t *testing.T, text string) *field {
	t.Helper()
	f := newField(parse(t, text))
	return &f
}

func overRows(measure func(*field, int) int) func(*field) int {
	return func(f *field) int {
		sum := 0
		for y := f.low; y <= f.high; y++ {
			sum += measure(f, y)
		}
		return sum
	}
}

const fenced = -1

func pathLength(f *field) int {
	if steps, open := f.freePath(); open {
		return steps
	}
	return fenced
}

func TestHeuristics(t *testing.T) {
	for _, heuristic := range []struct {
		name    string
		measure func(*field) int
		want    map[string]int
	}{
		{"free path", pathLength, map[string]int{
			"b8,d8,f8,h8:e1": fenced, "b8,d8,f8,g7:e1": fenced, "a7,d8,f8,h8:e1": 7, "a7,d8,f8,h8:g7": 5, "b4:e7": 0,
		}},
		{"freedom", (*field).freedom, map[string]int{"b8:d4": 4, "b8:a1": 1, "c5,e5,c3:d4": 1, "b2:a1": 0}},
		{"spread", (*field).spread, map[string]int{"b8,d8:e1": 0, "b8,c7:e1": 0, "b8,c5:e1": 2}},
		{"empty lanes", (*field).emptyLanes, map[string]int{"b8,d8,f8,g7:e1": 0, "c7,d8,f8,h8:e1": 1, "b8:e1": 3}},
		{"gaps", (*field).gaps, map[string]int{"b8,d8,f8,g7:e1": 0, "a7,d8,f8,h8:e1": 1, "b8,h8:e1": 2}},
		{"stretches", overRows((*field).stretches), map[string]int{"b8,d8,f8,h8:e1": 1, "b8,d8,e7,h8:e1": 3}},
		{"blocked", overRows((*field).blocked), map[string]int{"b8,d8:e1": 0, "h8,g7:e1": 1, "b8,a7:c7": 1, "a1,b8:e1": 1}},
		{"behind", overRows((*field).behind), map[string]int{"b8,d4:f4": 0, "b8,d4,a3:e5": 2}},
	} {
		for pieces, want := range heuristic.want {
			if got := heuristic.measure(fieldOf(t, "8x8:"+pieces+":lamb")); got != want {
				t.Errorf("%s of %s is %d, want %d", heuristic.name, pieces, got, want)
			}
		}
	}
}

func TestAnOpenLineScoresForTheLamb(t *testing.T) {
	closed, open := fieldOf(t, "8x8:b8,d8,f8,g7:d4:lamb"), fieldOf(t, "8x8:a7,d8,f8,h8:d4:lamb")
	if closed.evaluate() >= open.evaluate() {
		t.Errorf("the closed line scores %d, the open one %d", closed.evaluate(), open.evaluate())
	}
}

// The search stops at a won race, so a false one would be a blind spot.
func TestAWonRaceIsAWin(t *testing.T) {
	races, known := 0, map[uint64]bool{}
	for seed := uint64(0); seed < 40; seed++ {
		state := startOf(t, squareBoard(6))
		for dice := board.NewDice(seed, 0); !state.Outcome().Over; {
			if f := fieldOf(t, state.String()); f.outruns() {
				races++
				if _, moverWins := winningMove(f, known); moverWins != f.lambsTurn {
					t.Errorf("the lamb does not win %s", state)
				}
			}
			moves := state.Moves()
			if _, err := state.Play(moves[dice.Roll(len(moves))]); err != nil {
				t.Fatal(err)
			}
		}
	}
	if races == 0 {
		t.Error("no race was won")
	}
}
