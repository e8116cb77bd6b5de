// Package war holds the rules of the war game, from Jean-Michel Richer's course at the Université
// d'Angers.
//
// Two armies of eight units take turns to move one unit. A unit that lands on a friend fuses with
// it, and one that lands on an enemy fights it. The army with more soldiers at the end wins. A
// Position lists, checks and applies moves under some house Rules. Game and State wrap it in the
// interfaces of package board. Cell {0, 0} is the top left, but notation counts from 1.
package war

import "bergerie/board"

// The board, the armies and the length of a game.
const (
	Rows      = 8
	Columns   = 14
	UnitsEach = 8
	Turns     = 100
)

// Size returns the size of the board.
func Size() board.Size { return board.Size{Width: Columns, Height: Rows} }

// Unit is a unit's number: 1 to 8 for the first side, 9 to 16 for the second, 0 for none.
type Unit uint8

// Side returns the side that a unit belongs to.
func (u Unit) Side() board.Side { return board.Side((u - 1) / UnitsEach) }

// Army returns the first and the last of a side's numbers.
func Army(side board.Side) (first, last Unit) {
	first = Unit(side)*UnitsEach + 1
	return first, first + UnitsEach - 1
}

// Position is a board with its units, under some rules. It is a small plain value:
// assignment copies it and == compares it.
type Position struct {
	cells  [Rows][Columns]Unit
	units  [2*UnitsEach + 1]unitState // by number; one that is gone is all zero
	totals [2]int16
	turn   int16
	side   uint8
	rules  Rules
}

type unitState struct {
	soldiers int16
	x, y     uint8
}

// Deal returns a starting position. The seed places the units on each side's five columns, and
// decides who moves first.
func Deal(rules Rules, seed uint64) Position {
	const homeColumns = 5
	p := Position{rules: rules, turn: 1}
	dice := board.DiceFor(seed, Name)
	for unit := Unit(1); unit <= 2*UnitsEach; {
		cell := board.Cell{X: dice.Roll(homeColumns) + int(unit.Side())*(Columns-homeColumns), Y: dice.Roll(Rows)}
		if p.At(cell) == 0 {
			p.put(unit, [4]int{3, 5, 7, 10}[(unit-1)%UnitsEach/2], cell)
			unit++
		}
	}
	p.side = uint8(dice.Roll(2))
	return p
}

func (p *Position) put(unit Unit, soldiers int, cell board.Cell) {
	p.units[unit] = unitState{int16(soldiers), uint8(cell.X), uint8(cell.Y)}
	p.cells[cell.Y][cell.X] = unit
	p.totals[unit.Side()] += int16(soldiers)
}

func (p *Position) remove(unit Unit) {
	state := p.units[unit]
	p.units[unit] = unitState{}
	p.cells[state.y][state.x] = 0
	p.totals[unit.Side()] -= state.soldiers
}

// Rules returns the house rules in force.
func (p *Position) Rules() Rules { return p.rules }

// Turn returns the side to move.
func (p *Position) Turn() board.Side { return board.Side(p.side) }

// TurnNumber returns the number of the turn to be played, from 1.
func (p *Position) TurnNumber() int { return int(p.turn) }

// At returns the unit on a cell of the board, or 0.
func (p *Position) At(cell board.Cell) Unit { return p.cells[cell.Y][cell.X] }

// Soldiers returns a unit's soldiers, or 0 if it is gone.
func (p *Position) Soldiers(unit Unit) int { return int(p.units[unit].soldiers) }

// Cell returns where a unit stands.
func (p *Position) Cell(unit Unit) board.Cell {
	return board.Cell{X: int(p.units[unit].x), Y: int(p.units[unit].y)}
}

// Units lists a side's units.
func (p *Position) Units(side board.Side) []Unit {
	var units []Unit
	for unit, last := Army(side); unit <= last; unit++ {
		if p.Soldiers(unit) > 0 {
			units = append(units, unit)
		}
	}
	return units
}

// Total returns the soldiers of a side.
func (p *Position) Total(side board.Side) int { return int(p.totals[side]) }

// Over reports whether the game has ended.
func (p *Position) Over() bool { return p.turn > Turns || p.totals[0] == 0 || p.totals[1] == 0 }

// Outcome tells whether the game is over, who won and why.
func (p *Position) Outcome() board.Outcome {
	if !p.Over() {
		return board.Outcome{}
	}
	outcome := board.Outcome{Over: true, Draw: p.totals[0] == p.totals[1], Why: Outnumbered}
	if p.totals[1] > p.totals[0] {
		outcome.Winner = 1
	}
	if outcome.Draw {
		outcome.Why = Level
	} else if p.totals[outcome.Winner.Other()] == 0 {
		outcome.Why = WipedOut
	}
	return outcome
}
