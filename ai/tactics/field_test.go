package tactics

import (
	"testing"

	"bergerie/board"
	"bergerie/board/war"
)

func allRules() (all []war.Rules) {
	for _, losses := range []war.Losses{war.HalfLosses, war.NoLosses} {
		for _, tie := range []war.Tie{war.AttackerWins, war.DefenderWins, war.BothFall} {
			all = append(all, war.Rules{Losses: losses, Tie: tie})
		}
	}
	return all
}

// withoutLeftovers clears what a field still holds about the units that are gone.
func withoutLeftovers(f field) field {
	for gone := ^(f.armies[0] | f.armies[1]); gone != 0; gone = gone.rest() {
		f.soldiers[gone.first()] = 0
		f.cells[gone.first()] = 0
	}
	return f
}

func TestAFieldFollowsTheRulesAndTakesMovesBack(t *testing.T) {
	dice := board.DiceFor(1, "field")
	for seed, rules := range allRules() {
		for p := war.Deal(rules, uint64(seed)); !p.Over(); {
			f, moves := newField(&p), p.AppendMoves(nil)
			if listed := new(ordering).appendMoves(nil, &f, f.endangered(), recklessRank); len(listed) != len(moves) {
				t.Fatalf("%s: %d moves, want %d", &p, len(listed), len(moves))
			}
			for _, move := range moves {
				next, same := p, step{cellOf(p.Cell(move.Unit)), cellOf(move.To)}
				next.Apply(move)
				undo := f.play(same)
				if withoutLeftovers(f) != newField(&next) {
					t.Fatalf("%+v, %s: %s is played wrongly", rules, &p, move)
				}
				f.takeBack(same, undo)
				if withoutLeftovers(f) != newField(&p) {
					t.Fatalf("%+v, %s: %s is taken back wrongly", rules, &p, move)
				}
			}
			p.Apply(moves[dice.Roll(len(moves))])
		}
	}
}
