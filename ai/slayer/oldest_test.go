package slayer_test

import (
	"context"
	"fmt"

	"bergerie/ai/slayer"
	"bergerie/board"
	"bergerie/board/buffy"
)

// oldest hunts the vampires in order of age.
type oldest struct{}

func (oldest) Aim(f *buffy.Field) board.Cell { return f.At(buffy.Vampire, 0) }

func init() { slayer.Register("oldest", func(board.Dice) buffy.Strategy { return oldest{} }) }

func ExampleRegister() {
	experiment, _ := slayer.Experiment(buffy.DefaultSetup(), "oldest", 1)
	statistics, _ := experiment.Measure(context.Background(), 500, 0, nil)
	fmt.Println(statistics.Successes, "of", statistics.Runs)
	// Output: 26 of 500
}
