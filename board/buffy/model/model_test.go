package model

import (
	"context"
	"errors"
	"fmt"
	"reflect"
	"testing"

	"bergerie/board"
	"bergerie/board/buffy"
)

// erratic depends on its dice, the turn, the prey and its own past, as the real strategies do.
type erratic struct{ dice board.Dice }

func (e *erratic) Aim(f *buffy.Field) board.Cell {
	vampire := (f.Turn() + e.dice.Roll(2)) % f.Count(buffy.Vampire)
	return f.Prey(vampire).Add(board.Cell{X: e.dice.Roll(5) - 2, Y: f.Turn()%3 - 1})
}

func randomExperiment(seed uint64) buffy.Experiment {
	dice := board.NewDice(seed, 99)
	side, crowd := []int{1, 3, 12, 60, 1000}[seed%5], []int{3, 25, 200}[seed%3]
	e := buffy.Experiment{Seed: seed}
	e.Size = board.Size{Width: 1 + dice.Roll(side), Height: 1 + dice.Roll(side)}
	e.Vampires, e.Humans = dice.Roll(crowd), dice.Roll(2*crowd)
	if seed%4 == 0 {
		e.NewStrategy = func(dice board.Dice) buffy.Strategy { return &erratic{dice} }
	}
	return e
}

func difference(f *Field, arrays *buffy.Field) string {
	for kind := buffy.Human; kind <= buffy.Buffy; kind++ {
		cells := f.cellsOf(kinds[kind].Name)
		if len(cells) != arrays.Count(kind) {
			return fmt.Sprint("the count of ", kinds[kind].Name)
		}
		for i, cell := range cells {
			if cell != arrays.At(kind, i) {
				return fmt.Sprint(kinds[kind].Name, " ", i)
			}
		}
	}
	events := []buffy.Event{}
	for _, event := range f.Events() {
		events = append(events, event.Event)
	}
	if !reflect.DeepEqual(events, arrays.Events()) || f.Turn() != arrays.Turn() {
		return "the events"
	}
	return ""
}

func TestTheModelAndTheArraysAgreeTurnByTurn(t *testing.T) {
	seeds := uint64(600)
	if testing.Short() {
		seeds = 30
	}
	wandered := 0
	for seed := uint64(0); seed < seeds; seed++ {
		e, number := randomExperiment(seed), int(seed%7)
		run, err := e.Start(number)
		f, modelErr := Experiment{Experiment: e}.Start(number)
		if err != nil || modelErr != nil {
			t.Fatal(err, modelErr)
		}
		for f.Turn() < 200 {
			if what := difference(f, &run.Field); what != "" {
				t.Fatalf("%+v, turn %d: they differ in %s", e, f.Turn(), what)
			}
			f.NextTurn()
			run.Step()
		}
		if run.Field.Over() {
			wandered++
		}
	}
	if wandered == 0 {
		t.Error("no run went on past its last vampire")
	}
}

func place(t *testing.T, humanoids map[Humanoid]int) *Field {
	f, err := NewField(board.Size{Width: 20, Height: 1}, board.NewDice(1, 0))
	if err != nil {
		t.Fatal(err)
	}
	for h, x := range humanoids {
		if err := f.Add(h, board.Cell{X: x}); err != nil {
			t.Fatal(err)
		}
	}
	return f
}

func TestEventsNameTheirVictimAndWhoDidIt(t *testing.T) {
	slayer, vampire, human := &Buffy{}, &Vampire{}, &Human{}
	f := place(t, map[Humanoid]int{slayer: 0, vampire: 1, human: 2})
	f.NextTurn()
	events := f.Events()
	if len(events) != 2 || events[0].By != slayer || events[0].Victim != vampire || events[1].By != vampire || events[1].Victim != human ||
		events[1].Turn != 1 {
		t.Errorf("got %+v", events)
	}
}

func TestNobodyIsItsOwnNearestOrLeavesTheField(t *testing.T) {
	near, far := &Human{}, &Human{}
	f := place(t, map[Humanoid]int{near: 3, far: 9})
	if f.Nearest(HumanKind, near) != far || f.Nearest(VampireKind, near) != nil {
		t.Error("the nearest is wrong")
	}
	Move{Who: near, Towards: board.Cell{X: -9}, Steps: 9}.Execute(f)
	if near.Position().X != 0 || f.Add(&Human{}, board.Cell{X: 20}) == nil {
		t.Error("a humanoid has left the field")
	}
}

func TestARegisteredKindCountsInTheStatistics(t *testing.T) {
	rate := func(guards int) (float64, error) {
		e := Experiment{buffy.Experiment{Setup: buffy.DefaultSetup(), Seed: 1}, []int{guards}}
		statistics, err := e.Measure(context.Background(), 100, 0, nil)
		rate, _, _ := statistics.Rate()
		return rate, err
	}
	alone, _ := rate(0)
	if guarded, err := rate(10); err != nil || guarded < alone+0.2 {
		t.Errorf("got %v and %v, %v", alone, guarded, err)
	}
	if _, err := rate(buffy.MaxHumanoids); !errors.Is(err, ErrOthers) {
		t.Errorf("got %v", err)
	}
}

// BenchmarkRun plays the textbook's runs to their end. The arrays are the baseline.
func BenchmarkRun(b *testing.B) {
	e := Experiment{Experiment: buffy.Experiment{Setup: buffy.DefaultSetup()}}
	b.Run("arrays", func(b *testing.B) { _, _ = e.Measure(context.Background(), b.N, 1, nil) })
	b.Run("model", func(b *testing.B) {
		for i := 0; i < b.N; i++ {
			_, _ = e.Play(context.Background(), i)
		}
	})
}
