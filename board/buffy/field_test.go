package buffy

import (
	"reflect"
	"testing"

	"bergerie/board"
)

type cells = []board.Cell

func at(x, y int) board.Cell { return board.Cell{X: x, Y: y} }

func place(t testing.TB, buffy board.Cell, vampires, humans cells) *Field {
	f, err := NewField(board.Size{Width: 20, Height: 20}, buffy, vampires, humans)
	if err != nil {
		t.Fatal(err)
	}
	return f
}

func step(f *Field, seed int) *Field {
	dice := board.NewDice(uint64(seed), 0)
	f.Step(nil, &dice)
	return f
}

func expect(t *testing.T, what string, got, want any) {
	t.Helper()
	if !reflect.DeepEqual(got, want) {
		t.Errorf("%s: got %v, want %v", what, got, want)
	}
}

func TestBuffyTakesTwoStepsTowardsWhereTheVampireStood(t *testing.T) {
	f := step(place(t, at(0, 0), cells{at(9, 1)}, cells{at(9, 19)}), 1)
	expect(t, "Buffy", f.At(Buffy, 0), at(2, 1))
	expect(t, "the vampire", f.At(Vampire, 0), at(9, 2))
	f = step(place(t, at(0, 0), cells{at(2, 2)}, nil), 1)
	expect(t, "Buffy, on the sleeping vampire's cell", f.cells, [3]cells{{}, {at(2, 2)}, {at(2, 2)}})
}

func TestBuffyKillsTheNearestInReachAndStays(t *testing.T) {
	f := step(place(t, at(5, 5), cells{at(6, 6), at(5, 6), at(4, 5)}, nil), 1)
	expect(t, "the field", f.cells, [3]cells{{}, {at(6, 6), at(4, 5)}, {at(5, 5)}})
	expect(t, "the events", f.Events(), []Event{{Slain, at(5, 6)}})
}

func TestNearestIsByStraightLineThenByAge(t *testing.T) {
	f := place(t, at(0, 0), cells{at(10, 10)}, cells{at(14, 14), at(15, 10), at(13, 14), at(10, 5)})
	expect(t, "the nearest", f.Nearest(Human, at(10, 10)), 1)
	expect(t, "the prey", f.Prey(0), at(15, 10))
}

func TestOneCoinIsTossedForABiteThatLandsEvenFromTheSlain(t *testing.T) {
	const tosses = 2000
	turned := 0
	for seed := 0; seed < tosses; seed++ {
		f := step(place(t, at(3, 5), cells{at(4, 5), at(6, 5), at(5, 6)}, cells{at(5, 5)}), seed)
		want := cells{at(6, 5), at(5, 6)}
		if f.Events()[1].Fate == Turned {
			turned, want = turned+1, append(want, at(5, 5))
		}
		expect(t, "the field", f.cells, [3]cells{{}, want, {at(3, 5)}})
	}
	if turned < 900 || turned > 1100 {
		t.Errorf("%d of %d turned", turned, tosses)
	}
	expect(t, "humans left by a lone slain vampire", step(place(t, at(3, 5), cells{at(4, 5)}, cells{at(5, 5)}), 1).Count(Human), 0)
}

func TestHumansAndAnIdleBuffyStepToEachNeighbourAlike(t *testing.T) {
	const turns = 3000
	seen := [3]map[board.Cell]int{Human: {}, Buffy: {}}
	for seed := 0; seed < turns; seed++ {
		f := step(place(t, at(0, 0), nil, cells{at(0, 0)}), seed)
		seen[Human][f.At(Human, 0)]++
		seen[Buffy][f.At(Buffy, 0)]++
	}
	for _, kind := range []Kind{Human, Buffy} {
		for _, cell := range (cells{at(1, 0), at(0, 1), at(1, 1)}) {
			if count := seen[kind][cell]; count < 900 || count > 1100 {
				t.Errorf("kind %d went %v", kind, seen[kind])
			}
		}
	}
}

type runaway struct{}

func (runaway) Aim(*Field) board.Cell { return at(-100, 100) }

func TestAStrategyCannotLeadOffTheField(t *testing.T) {
	f := place(t, at(1, 1), cells{at(9, 9)}, nil)
	f.Step(runaway{}, new(board.Dice))
	expect(t, "Buffy", f.At(Buffy, 0), at(0, 2))
}

func TestPreyIsExactAtAnyDensity(t *testing.T) {
	for _, s := range [][4]int{
		{1000, 1000, 200, 64}, {1000, 1000, 200, 65}, {300, 200, 300, 2000}, {7, 5, 50, 400}, {1, 1000, 200, 100}, {1000, 2, 200, 3000},
		{4, 4, 31, 20},
	} {
		run := start(t, Experiment{Setup: Setup{board.Size{Width: s[0], Height: s[1]}, s[2], s[3]}})
		for f := &run.Field; f.Turn() < 5 && f.Count(Human) > 0; run.Step() {
			f.findPrey()
			for i, vampire := range f.cells[Vampire] {
				if got, want := int(f.prey[i]), f.Nearest(Human, vampire); got != want {
					t.Fatalf("%v, vampire %d: got human %d, want %d", s, i, got, want)
				}
			}
		}
	}
}
