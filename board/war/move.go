package war

import (
	"bergerie/board"
	"bergerie/board/ints"
)

// Move sends a unit to a cell.
type Move struct {
	Unit Unit
	To   board.Cell
}

// Reaches reports whether one move leads from one cell to another. Units in between do not block it.
func Reaches(from, to board.Cell) bool {
	dx, dy := ints.Abs(to.X-from.X), ints.Abs(to.Y-from.Y)
	return dx == 2 && dy == 2 || dx*dy == 0 && 1 <= dx+dy && dx+dy <= 3
}

// targets lists, for each cell, the cells that one move reaches.
var targets = func() (targets [Rows][Columns][]board.Cell) {
	for from := 0; from < Rows*Columns; from++ {
		for to := 0; to < Rows*Columns; to++ {
			a, b := board.Cell{X: from % Columns, Y: from / Columns}, board.Cell{X: to % Columns, Y: to / Columns}
			if Reaches(a, b) {
				targets[a.Y][a.X] = append(targets[a.Y][a.X], b)
			}
		}
	}
	return targets
}()

// AppendMoves adds the legal moves to a list. There are none once the game is over.
func (p *Position) AppendMoves(moves []Move) []Move {
	for unit, last := Army(p.Turn()); unit <= last && !p.Over(); unit++ {
		if state := p.units[unit]; state.soldiers > 0 {
			for _, to := range targets[state.y][state.x] {
				moves = append(moves, Move{unit, to})
			}
		}
	}
	return moves
}

// CheckUnit returns nil if a unit is on the board and it is its turn.
func (p *Position) CheckUnit(unit Unit) error {
	switch {
	case unit < 1 || unit > 2*UnitsEach || p.Soldiers(unit) == 0:
		return ErrNoUnit.With(unit)
	case unit.Side() != p.Turn():
		return ErrEnemy.With(unit)
	}
	return nil
}

// Check returns nil for a legal move, and otherwise the rule that it breaks.
func (p *Position) Check(m Move) error {
	switch err := p.CheckUnit(m.Unit); {
	case p.Over():
		return board.ErrGameOver
	case err != nil:
		return err
	case !Size().Contains(m.To):
		return ErrOffBoard.With(m.To.Y+1, m.To.X+1)
	case !Reaches(p.Cell(m.Unit), m.To):
		return ErrReach.With(m.Unit)
	}
	return nil
}

// Apply plays a move that is known to be legal. A fusion keeps the number of the unit that moved.
func (p *Position) Apply(m Move) {
	mine := p.Soldiers(m.Unit)
	met := p.At(m.To)
	p.remove(m.Unit)
	if met != 0 {
		theirs := p.Soldiers(met)
		p.remove(met)
		if met.Side() == m.Unit.Side() {
			mine += theirs
		} else {
			mine, theirs = p.rules.Fight(mine, theirs)
			if theirs > 0 {
				p.put(met, theirs, m.To)
			}
		}
	}
	if mine > 0 {
		p.put(m.Unit, mine, m.To)
	}
	p.turn++
	p.side = 1 - p.side
}
