package slayer

import (
	"context"
	"reflect"
	"testing"

	"bergerie/board"
	"bergerie/board/buffy"
)

func measure(t testing.TB, setup buffy.Setup, strategy string, runs, threads int) buffy.Statistics {
	experiment, err := Experiment(setup, strategy, 1)
	if err != nil {
		t.Fatal(err)
	}
	statistics, err := experiment.Measure(context.Background(), runs, threads, nil)
	if err != nil {
		t.Fatal(err)
	}
	return statistics
}

func TestInterceptHeadsOffTheVampireThatIsAboutToBite(t *testing.T) {
	idle, hungry, human := board.Cell{X: 0, Y: 0}, board.Cell{X: 20, Y: 0}, board.Cell{X: 20, Y: 8}
	f, err := buffy.NewField(board.Size{Width: 30, Height: 30}, board.Cell{X: 9, Y: 0}, []board.Cell{idle, hungry}, []board.Cell{human})
	if err != nil {
		t.Fatal(err)
	}
	if got, want := (intercept{}).Aim(f), (board.Cell{X: 20, Y: 6}); got != want {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestEachStrategyBeatsTheOneBefore(t *testing.T) {
	if testing.Short() {
		t.Skip("the planner is slow")
	}
	if rate, _, _ := measure(t, buffy.DefaultSetup(), "intercept", 10000, 0).Rate(); rate < 0.58 {
		t.Errorf("intercept: %v", rate)
	}
	// Halfway between its measured rate and intercept's: three standard errors from each.
	if rate, _, _ := measure(t, buffy.DefaultSetup(), "planner", 250, 0).Rate(); rate < 0.70 {
		t.Errorf("planner: %v", rate)
	}
}

func TestEveryStrategyFinishesOddFieldsAlikeOnAnyThreads(t *testing.T) {
	for _, name := range Names() {
		for _, s := range [][4]int{{1, 1, 3, 3}, {1, 50, 3, 4}, {9, 9, 0, 2}, {9, 9, 4, 0}, {15, 15, 3, 160}} {
			setup := buffy.Setup{Size: board.Size{Width: s[0], Height: s[1]}, Vampires: s[2], Humans: s[3]}
			if s[3] > maxPopulation && testing.Short() {
				continue
			}
			if one, three := measure(t, setup, name, 3, 1), measure(t, setup, name, 3, 3); one.Runs != 3 || !reflect.DeepEqual(one, three) {
				t.Errorf("%s on %v: %+v and %+v", name, setup, one, three)
			}
		}
	}
}

// BenchmarkGame gives the cost of one game on one thread. nearest is the baseline.
func BenchmarkGame(b *testing.B) {
	for _, name := range Names() {
		name := name
		b.Run(name, func(b *testing.B) { measure(b, buffy.DefaultSetup(), name, b.N, 1) })
	}
}
