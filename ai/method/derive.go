package method

import (
	"context"

	"bergerie/board"
	"bergerie/board/yield"
)

// The effort of the search. It is fixed, so that every machine finds the same table.
const (
	rounds = 300
	// Each round allows one shape in this many besides those in use.
	oddsOfAdding = 3
	// A round may go on from a table this much larger than the best, to leave a local minimum.
	slack = 5
)

// Derive searches for a small table, from the rules alone. Each round allows some more shapes,
// drops all the shapes and moves that it can in a random order, and fits a table to the rest.
func Derive(ctx context.Context) (Table, error) {
	g, err := newGraph(ctx)
	if err != nil {
		return nil, err
	}
	f := newFamily(g)
	dice := board.NewDice(1, 0)
	var current, best fit
	for shape := range g.shapes {
		current.shapes = append(current.shapes, shape)
	}
	for round := 0; round < rounds; round++ {
		if err := yield.Err(ctx); err != nil {
			return nil, err
		}
		f.widen(current.shapes, &dice)
		f.reduce(f.shapeCuts(&dice))
		f.reduce(f.moveCuts(&dice))
		next, ok := f.bestFit()
		if !ok {
			continue
		}
		if best.size() == 0 || next.size() < best.size() {
			best = next
		}
		if next.size() <= best.size()+slack {
			current = next
		}
	}
	return g.table(best), nil
}

// widen allows the given shapes, and some others at random.
func (f *family) widen(shapes []int, dice *board.Dice) {
	for shape := range f.allowed {
		f.allowed[shape] = 0
		if _, advancing := f.advance[shape]; advancing || dice.Roll(oddsOfAdding) == 0 {
			f.allowed[shape] = everyMove
		}
	}
	for _, shape := range shapes {
		f.allowed[shape] = everyMove
	}
}

// shapeCuts lists the allowed shapes in a random order, but for those of the plain advance.
func (f *family) shapeCuts(dice *board.Dice) []cut {
	var cuts []cut
	for shape, moves := range f.allowed {
		if _, advancing := f.advance[shape]; moves != 0 && !advancing {
			cuts = append(cuts, cut{shape, everyMove})
		}
	}
	return shuffled(cuts, dice)
}

// moveCuts lists the moves of the allowed shapes in a random order, but for those of the plain advance.
func (f *family) moveCuts(dice *board.Dice) []cut {
	var cuts []cut
	for shape, moves := range f.allowed {
		if moves == 0 {
			continue
		}
		plain, advancing := f.advance[shape]
		for move := range f.moves[shape] {
			if !advancing || move != plain {
				cuts = append(cuts, cut{shape, 1 << move})
			}
		}
	}
	return shuffled(cuts, dice)
}

func shuffled(cuts []cut, dice *board.Dice) []cut {
	for i := len(cuts) - 1; i > 0; i-- {
		j := dice.Roll(i + 1)
		cuts[i], cuts[j] = cuts[j], cuts[i]
	}
	return cuts
}
