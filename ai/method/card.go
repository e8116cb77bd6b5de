package method

import (
	"sort"

	"bergerie/board"
	"bergerie/board/lamb"
)

// Example is an entry as a game shows it.
type Example struct {
	Entry    Entry
	Position lamb.Position
	// Move is the entry's, in the squares of that position.
	Move lamb.Move

	by shift
}

// Examples returns, for each entry of the stored table, the earliest position that calls for it.
// It prefers games that the lamb begins, since those of the lessons do, and the others are their mirror image.
func Examples() []Example {
	table := Stored()
	examples, isFound := make([]Example, len(table)), make([]bool, len(table))
	var lambFirst []lamb.Position
	for _, p := range openings() {
		if p.Lamb().Y > 0 {
			lambFirst = append(lambFirst, p)
		}
	}
	for _, starts := range [][]lamb.Position{lambFirst, openings()} {
		// The tests check that the stored table never fails.
		_, _ = table.playFrom(starts, func(p lamb.Position) {
			if index, by := table.entryFor(&p); !isFound[index] {
				isFound[index] = true
				examples[index] = Example{Entry: table[index], Position: p, Move: (-by).move(table[index].Move), by: by}
			}
		})
	}
	return examples
}

// Figure is a shape as the card draws it, on squares of the board.
type Figure struct {
	// Wolves is in reading order.
	Wolves []board.Cell
	Move   lamb.Move
	// Exceptions holds the moves that depend on the lamb. If one of them is Move, the figure is drawn for that one alone.
	Exceptions []Exception

	idea Idea
	by   shift
}

// Exception is the move to play when the lamb is on one of some squares.
type Exception struct {
	Lambs []board.Cell
	Move  lamb.Move
}

// Card returns a figure for each shape, in the order of the ideas. An exception
// that games show only in the mirror image of its shape's figure has a figure of its own.
func Card() []Figure {
	var figures []Figure
	first := 0 // This is the index of the current shape's first figure.
	for _, example := range Examples() {
		if !example.Entry.Exception {
			first = len(figures)
		}
		index := first
		for index < len(figures) && figures[index].by%2 != example.by%2 {
			index++
		}
		if index == len(figures) {
			figures = append(
				figures, Figure{Wolves: example.Position.Wolves(), Move: example.Move, idea: example.Entry.Idea(), by: example.by},
			)
		}
		if example.Entry.Exception {
			figures[index].addException(example.Entry)
		}
	}
	sort.SliceStable(figures, func(i, j int) bool { return figures[i].idea < figures[j].idea })
	return figures
}

func (f *Figure) addException(e Entry) {
	square, move := (-f.by).cell(e.Lamb), (-f.by).move(e.Move)
	for i := range f.Exceptions {
		if exception := &f.Exceptions[i]; exception.Move == move {
			exception.Lambs = append(exception.Lambs, square)
			return
		}
	}
	f.Exceptions = append(f.Exceptions, Exception{Lambs: []board.Cell{square}, Move: move})
}
