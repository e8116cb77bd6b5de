package warview

import (
	"testing"

	"bergerie/board"
	"bergerie/board/war"
	"bergerie/ui/internal/keys"
)

func TestTheArrowsLeadFromAnyUnitToEveryOther(t *testing.T) {
	for seed := uint64(0); seed < 40; seed++ {
		dice := board.NewDice(seed, 0)
		for p := war.Deal(war.Rules{}, seed); !p.Over(); {
			units := allUnits(&p)
			from := p.Cell(units[dice.Roll(len(units))])
			reached := map[board.Cell]bool{from: true}
			for queue := []board.Cell{from}; len(queue) > 0; queue = queue[1:] {
				for _, step := range keys.Steps {
					if next := nextUnit(&p, queue[0], step); !reached[next] {
						reached[next] = true
						queue = append(queue, next)
					}
				}
			}
			if len(reached) != len(units) {
				t.Fatalf("in %v the arrows lead from %v to %v only", &p, from, reached)
			}
			moves := p.AppendMoves(nil)
			p.Apply(moves[dice.Roll(len(moves))])
		}
	}
}
