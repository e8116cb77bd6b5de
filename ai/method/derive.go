package method

import (
	"context"

	"bergerie/board"
	"bergerie/board/yield"
)

// The effort of the search. It is fixed, so that every machine finds the same table.
const (
	rounds = 1500
	// Each round allows one shape in this many besides those in use.
	oddsOfAdding = 4
	// A round may go on from a table this much larger than the best, to leave a local minimum.
	slack = 2
)

// Derive searches for a small table, from the rules alone. Each round allows some more shapes,
// drops all that it can in a random order, and fits usual moves to those that are left.
func Derive(ctx context.Context) (Table, error) {
	g, err := newGraph(ctx)
	if err != nil {
		return nil, err
	}
	f := family{g, make([]bool, len(g.shapes)), make([]verdict, len(g.nodes))}
	dice := board.NewDice(1, 0)
	current := fit{usual: make([]int, len(g.shapes))}
	var droppable []int
	for number, shape := range g.shapes {
		current.shapes = append(current.shapes, number)
		if move, advancing := advanceMove(shape); advancing {
			current.usual[number] = g.moveNumber(number, move)
		} else {
			droppable = append(droppable, number)
		}
	}
	var best fit
	for round := 0; round < rounds; round++ {
		if err := yield.Err(ctx); err != nil {
			return nil, err
		}
		f.widen(current.shapes, &dice)
		shuffle(droppable, &dice)
		f.reduce(droppable)
		next, ok := f.bestFit(current.usual)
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
		f.allowed[shape] = dice.Roll(oddsOfAdding) == 0
	}
	for _, shape := range shapes {
		f.allowed[shape] = true
	}
}

func shuffle(numbers []int, dice *board.Dice) {
	for i := len(numbers) - 1; i > 0; i-- {
		j := dice.Roll(i + 1)
		numbers[i], numbers[j] = numbers[j], numbers[i]
	}
}
