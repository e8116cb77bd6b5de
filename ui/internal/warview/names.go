package warview

import (
	"regexp"
	"strconv"
	"strings"

	"github.com/gdamore/tcell/v2"

	"bergerie/board"
	"bergerie/board/war"
	"bergerie/ui/internal/lang"
	"bergerie/ui/internal/widget"
)

const (
	errNoSuchUnit board.Message = "there is no unit %s on the board"
	errNamedMove  board.Message = "%q is not a move: write A3 4 5 (unit, row, column) or A3 B9"
)

var startsWithUnit = regexp.MustCompile(`^[AB]\d`)

// namedMove matches a move as the screen words it, in any language: a unit's name, and then another's or a row and a column.
var namedMove = regexp.MustCompile(`^([AB]\d{1,2})\b[\pL ,.:]*?(?:\b([AB]\d{1,2})|\b(\d{1,2})[\pL ,.:]+(\d{1,2}))$`)

func unitName(unit war.Unit) string { return string(glyphs[unit.Side()]) + strconv.Itoa(int(unit)) }

func moveName(c *lang.Catalogue, move war.Move) string {
	return c.T("%s to row %d, col %d", unitName(move.Unit), move.To.Y+1, move.To.X+1)
}

// NameMove implements duelview.MoveNames.
func (v *view) NameMove(text string) string {
	move, err := war.ParseMove(text)
	if err != nil {
		return text
	}
	return moveName(&v.Shell.Catalogue, move)
}

// ListMove implements duelview.MoveNames.
func (v *view) ListMove(ply int) (string, tcell.Style) {
	e, style := v.events[ply], widget.Plain
	switch {
	case e.isFusion():
		style = v.Shell.Theme.Good
	case e.isFight():
		style = v.Shell.Theme.Warning
	}
	return e.brief(&v.Shell.Catalogue), style
}

// CellName implements duelview.Pieces.
func (v *view) CellName(cell board.Cell) string {
	return v.Shell.T("row %d, column %d", cell.Y+1, cell.X+1)
}

// PieceName implements duelview.Pieces.
func (v *view) PieceName(cell board.Cell) string { return unitName(v.position.At(cell)) }

// ToNotation implements duelview.Pieces. It reads "A3 4 5", "A3 B9" and the lines of the list of moves.
func (v *view) ToNotation(text string) (string, error) {
	upper := strings.ToUpper(strings.TrimSpace(text))
	if !startsWithUnit.MatchString(upper) {
		return text, nil
	}
	parts := namedMove.FindStringSubmatch(upper)
	if parts == nil {
		return "", errNamedMove.With(board.Excerpt(text))
	}
	mover, met, row, column := parts[1], parts[2], parts[3], parts[4]
	unit, err := v.unitNamed(mover)
	if err != nil {
		return "", err
	}
	if met == "" {
		return strconv.Itoa(int(unit)) + " " + row + " " + column, nil
	}
	other, err := v.unitNamed(met)
	if err != nil {
		return "", err
	}
	return war.Move{Unit: unit, To: v.position.Cell(other)}.String(), nil
}

func (v *view) unitNamed(name string) (war.Unit, error) {
	for _, unit := range allUnits(&v.position) {
		if unitName(unit) == name {
			return unit, nil
		}
	}
	return 0, errNoSuchUnit.With(name)
}
