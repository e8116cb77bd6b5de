package method

import (
	"strings"

	"bergerie/board"
	"bergerie/board/lamb"
)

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
