package buffy

import (
	"fmt"
	"testing"

	"bergerie/board"
)

func unpacked(list []packed) cells {
	all := cells{}
	for _, p := range list {
		all = append(all, p.cell())
	}
	return all
}

func TestTheTextbookKernelAgreesWithTheFieldTurnByTurn(t *testing.T) {
	seeds := uint64(1500)
	if testing.Short() {
		seeds = 50
	}
	var kernel textbook
	for seed := uint64(0); seed < seeds && !t.Failed(); seed++ {
		dice, side := board.NewDice(seed, 99), []int{1, 4, 20, 50, MaxSize}[seed%5]
		population := []int{dice.Roll(maxLinearSearch), maxLinearSearch}[seed%2]
		vampires := dice.Roll(population + 1)
		e := Experiment{Setup: Setup{board.Size{Width: 1 + dice.Roll(side), Height: side}, vampires, population - vampires}, Seed: seed}
		run := start(t, e)
		for kernel.start(run); !kernel.isSettled() && !t.Failed(); {
			kernel.step()
			run.Step()
			got := [3]cells{
				unpacked(kernel.humans[:kernel.humanCount]), unpacked(kernel.vampires[:kernel.vampireCount]), {kernel.buffy.cell()},
			}
			expect(t, fmt.Sprint(e, run.Field.Turn()), got, run.Field.cells)
		}
		expect(t, "it suits", e.suitsTextbook(), true)
	}
}
