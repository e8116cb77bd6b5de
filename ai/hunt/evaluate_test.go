package hunt

import (
	"testing"

	"bergerie/board"
)

func bitboardOf(t *testing.T, text string) *bitboard {
	t.Helper()
	b := newBitboard(parse(t, text))
	return &b
}

func overRows(measure func(*bitboard, int) int) func(*bitboard) int {
	return func(b *bitboard) int {
		sum := 0
		for y := b.low; y <= b.high; y++ {
			sum += measure(b, y)
		}
		return sum
	}
}

const fenced = -1

func pathLength(b *bitboard) int {
	if steps, open := b.freePath(); open {
		return steps
	}
	return fenced
}

func TestHeuristics(t *testing.T) {
	for _, heuristic := range []struct {
		name    string
		measure func(*bitboard) int
		want    map[string]int
	}{
		{"free path", pathLength, map[string]int{
			"b8,d8,f8,h8:e1": fenced, "b8,d8,f8,g7:e1": fenced, "a7,d8,f8,h8:e1": 7, "a7,d8,f8,h8:g7": 5, "b4:e7": 0,
		}},
		{"freedom", (*bitboard).freedom, map[string]int{"b8:d4": 4, "b8:a1": 1, "c5,e5,c3:d4": 1, "b2:a1": 0}},
		{"spread", (*bitboard).spread, map[string]int{"b8,d8:e1": 0, "b8,c7:e1": 0, "b8,c5:e1": 2}},
		{"empty lanes", (*bitboard).emptyLanes, map[string]int{"b8,d8,f8,g7:e1": 0, "c7,d8,f8,h8:e1": 1, "b8:e1": 3}},
		{"gaps", (*bitboard).gaps, map[string]int{"b8,d8,f8,g7:e1": 0, "a7,d8,f8,h8:e1": 1, "b8,h8:e1": 2}},
		{"stretches", overRows((*bitboard).stretches), map[string]int{"b8,d8,f8,h8:e1": 1, "b8,d8,e7,h8:e1": 3}},
		{"blocked", overRows((*bitboard).blocked), map[string]int{"b8,d8:e1": 0, "h8,g7:e1": 1, "b8,a7:c7": 1, "a1,b8:e1": 1}},
		{"behind", overRows((*bitboard).behind), map[string]int{"b8,d4:f4": 0, "b8,d4,a3:e5": 2}},
	} {
		for pieces, want := range heuristic.want {
			if got := heuristic.measure(bitboardOf(t, "8x8:"+pieces+":lamb")); got != want {
				t.Errorf("%s of %s is %d, want %d", heuristic.name, pieces, got, want)
			}
		}
	}
}

func TestAnOpenLineScoresForTheLamb(t *testing.T) {
	closed, open := bitboardOf(t, "8x8:b8,d8,f8,g7:d4:lamb"), bitboardOf(t, "8x8:a7,d8,f8,h8:d4:lamb")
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
			if b := bitboardOf(t, state.String()); b.lambWinsRace() {
				races++
				if _, moverWins := winningMove(b, known); moverWins != b.lambsTurn {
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
