// Package method holds a table by which four wolves win on 8x8 whoever moves first, small
// enough to be learnt: one usual move for each shape of the wolves, and a few exceptions by the
// lamb's square. Derive finds the table, and Advise and the player use a stored copy, as do the drill and the card (card.go).
//
// The search lists the positions that the wolves win within three rows (graph.go), takes away as many shapes and moves as it
// can while they still win (family.go), and chooses the usual moves that leave the fewest exceptions (fit.go). It repeats
// that from a fixed seed, and keeps the smallest table (derive.go).
package method

import (
	"strings"

	"bergerie/board"
	"bergerie/board/lamb"
	"bergerie/board/yield"
)

const errBroken board.Message = "the method fails at %s"

// Entry is a shape's usual move, or an exception to it. Its squares are shifted like the shape's.
type Entry struct {
	Shape     Shape
	Exception bool
	Lamb      board.Cell // for an exception only
	Move      lamb.Move
}

// Table lists each shape's usual move, followed by its exceptions.
type Table []Entry

// Counts returns the numbers of shapes and of exceptions.
func (t Table) Counts() (shapes, exceptions int) {
	for _, e := range t {
		if e.Exception {
			exceptions++
		}
	}
	return len(t) - exceptions, exceptions
}

// Check plays the table against every reply from every start, and returns the number of
// positions in which it gives a move.
func (t Table) Check() (int, error) {
	covered, err := t.adviceByPosition()
	return len(covered), err
}

// entryFor returns the index of the entry that applies in a position, or none, and the shift from the board to its shape.
func (t Table) entryFor(p *lamb.Position) (int, shift) {
	shape, by := shapeOf(p.Wolves())
	found := none
	for index, e := range t {
		if e.Shape == shape && (!e.Exception || e.Lamb == by.cell(p.Lamb())) {
			found = index
		}
	}
	return found, by
}

func (t Table) lookUp(p *lamb.Position) (Advice, bool) {
	index, by := t.entryFor(p)
	if index == none {
		return Advice{}, false
	}
	return Advice{Move: (-by).move(t[index].Move), Idea: t[index].Idea()}, true
}

// adviceByPosition returns the advice in every position that play by the table can reach.
func (t Table) adviceByPosition() (map[lamb.Position]Advice, error) {
	return t.playFrom(openings(), func(lamb.Position) {})
}

// playFrom plays the table against every reply from some positions. It calls visit once for each that it reaches, earliest first.
func (t Table) playFrom(waiting []lamb.Position, visit func(lamb.Position)) (map[lamb.Position]Advice, error) {
	covered := map[lamb.Position]Advice{}
	for len(waiting) > 0 {
		yield.Now()
		p := waiting[0]
		waiting = waiting[1:]
		if _, seen := covered[p]; seen {
			continue
		}
		advice, found := t.lookUp(&p)
		if !found || p.Check(advice.Move) != nil {
			return nil, errBroken.With(p.String())
		}
		covered[p] = advice
		visit(p)
		p.Apply(advice.Move)
		waiting = append(waiting, replies(p)...)
	}
	return covered, nil
}

// openings lists the positions of the wolves' first move, from every start and with either side first.
func openings() []lamb.Position {
	var all []lamb.Position
	setup := lamb.DefaultSetup(size)
	for _, start := range lamb.DarkSquares(size, 0) {
		setup.Start = start
		all = append(all, replies(startOf(setup, lamb.Lamb))...)
		all = append(all, startOf(setup, lamb.Wolves))
	}
	return all
}

func startOf(setup lamb.Setup, first board.Side) lamb.Position {
	setup.First = first
	p, err := setup.Position()
	if err != nil {
		panic(err) // every dark square of the bottom row is a start
	}
	return p
}

func replies(p lamb.Position) []lamb.Position {
	var all []lamb.Position
	for _, move := range p.Moves() {
		next := p
		next.Apply(move)
		all = append(all, next)
	}
	return all
}

func wolvesWon(p *lamb.Position) bool {
	outcome := p.Outcome()
	return outcome.Over && outcome.Winner == lamb.Wolves
}

// String writes a line for each shape: its squares, its usual move, and then the lamb's
// square and the move of each exception, as in "b8 c7 e7 g7: b8-a7, a7 c7-b6".
func (t Table) String() string {
	var lines []string
	for _, e := range t {
		if e.Exception {
			lines[len(lines)-1] += ", " + lamb.SquareName(e.Lamb) + " " + e.Move.String()
		} else {
			lines = append(lines, e.Shape.String()+": "+e.Move.String())
		}
	}
	return strings.Join(lines, "\n") + "\n"
}

// parse is the reverse of String. It is given only generated text, so it panics at an error.
func parse(text string) Table {
	var t Table
	for _, row := range strings.Split(strings.TrimSpace(text), "\n") {
		wolves, moves, _ := strings.Cut(row, ":")
		shape := newShape(squares(wolves))
		for i, item := range strings.Split(moves, ",") {
			cells := squares(strings.ReplaceAll(item, "-", " "))
			e := Entry{Shape: shape, Exception: i > 0}
			if e.Exception {
				e.Lamb = cells[0]
				cells = cells[1:]
			}
			e.Move = lamb.Move{From: cells[0], To: cells[1]}
			t = append(t, e)
		}
	}
	return t
}

func squares(text string) []board.Cell {
	var cells []board.Cell
	for _, name := range strings.Fields(text) {
		cell, err := lamb.ParseSquare(name)
		if err != nil {
			panic(err)
		}
		cells = append(cells, cell)
	}
	return cells
}
