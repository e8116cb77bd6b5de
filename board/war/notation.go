package war

import (
	"fmt"
	"strconv"
	"strings"
	"unicode"

	"bergerie/board"
)

// maxSoldiers is the maximum size of an army in a position that is typed in.
const maxSoldiers = 999

// String writes a move as one word, UNIT:Y,X.
func (m Move) String() string { return fmt.Sprintf("%d:%d,%d", m.Unit, m.To.Y+1, m.To.X+1) }

// parseNumbers reads integers that are separated by spaces, colons or commas.
func parseNumbers(text string) (numbers []int, ok bool) {
	for _, field := range strings.FieldsFunc(text, func(r rune) bool { return r == ':' || r == ',' || unicode.IsSpace(r) }) {
		n, err := strconv.ParseInt(field, 10, 16)
		if err != nil {
			return nil, false
		}
		numbers = append(numbers, int(n))
	}
	return numbers, true
}

// ParseMove reads "UNIT Y X" or "UNIT:Y,X".
func ParseMove(text string) (Move, error) {
	n, ok := parseNumbers(text)
	switch {
	case !ok || len(n) != 3:
		return Move{}, ErrNotation.With(board.Excerpt(text))
	case n[0] < 1 || n[0] > 2*UnitsEach:
		return Move{}, ErrNoUnit.With(n[0])
	}
	return Move{Unit(n[0]), board.Cell{X: n[2] - 1, Y: n[1] - 1}}, nil
}

// String writes TURN PLAYER COUNT, then UNIT SOLDIERS Y X for each unit.
func (p *Position) String() string {
	var text strings.Builder
	units := append(p.Units(0), p.Units(1)...)
	fmt.Fprintf(&text, "%d %d %d", p.turn, p.side+1, len(units))
	for _, unit := range units {
		fmt.Fprintf(&text, " %d %d %d %d", unit, p.Soldiers(unit), p.Cell(unit).Y+1, p.Cell(unit).X+1)
	}
	return text.String()
}

// ParsePosition reads a position in notation, to be played under some rules.
func ParsePosition(rules Rules, text string) (Position, error) {
	n, ok := parseNumbers(text)
	if !ok || len(n) < 3 || len(n) != 3+4*n[2] || n[0] < 1 || n[0] > Turns+1 || n[1] < 1 || n[1] > 2 {
		return Position{}, ErrPosition.With(board.Excerpt(text))
	}
	p := Position{rules: rules, turn: int16(n[0]), side: uint8(n[1] - 1)}
	for n = n[3:]; len(n) > 0; n = n[4:] {
		unit, soldiers, cell := Unit(n[0]), n[1], board.Cell{X: n[3] - 1, Y: n[2] - 1}
		switch {
		case n[0] < 1 || n[0] > 2*UnitsEach:
			return Position{}, ErrNoUnit.With(n[0])
		case !Size().Contains(cell):
			return Position{}, ErrOffBoard.With(n[2], n[3])
		case p.Soldiers(unit) > 0 || p.At(cell) != 0:
			return Position{}, ErrUnitTwice.With(unit)
		case soldiers < 1 || p.Total(unit.Side())+soldiers > maxSoldiers:
			return Position{}, ErrSoldiers.With(unit, soldiers, maxSoldiers)
		}
		p.put(unit, soldiers, cell)
	}
	return p, nil
}
