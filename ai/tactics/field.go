package tactics

import (
	"math/bits"

	"bergerie/board"
	"bergerie/board/war"
)

const (
	cellCount = war.Rows * war.Columns
	unitCount = 2 * war.UnitsEach
)

// cell numbers the cells of the board row by row.
type cell uint8

func cellOf(c board.Cell) cell { return cell(c.Y*war.Columns + c.X) }

func (c cell) onBoard() board.Cell {
	return board.Cell{X: int(c) % war.Columns, Y: int(c) / war.Columns}
}

// reachable lists, for each cell, the cells that one move reaches.
var reachable = func() (table [cellCount][]cell) {
	for from := cell(0); from < cellCount; from++ {
		for to := cell(0); to < cellCount; to++ {
			if war.Reaches(from.onBoard(), to.onBoard()) {
				table[from] = append(table[from], to)
			}
		}
	}
	return table
}()

// step is a move that names cells and no unit, since the numbers of the units do not affect the game. The zero value is no move.
type step struct{ from, to cell }

// unitSet has a bit for each unit. The search counts units from 0.
type unitSet uint16

// first returns the lowest unit of a set that is not empty.
func (s unitSet) first() int { return bits.TrailingZeros32(uint32(s)|1<<unitCount) & (unitCount - 1) }

// rest returns the set without its first unit.
func (s unitSet) rest() unitSet { return s & (s - 1) }

func (s unitSet) isSingle() bool { return s != 0 && s.rest() == 0 }

func (s unitSet) count() int { return bits.OnesCount16(uint16(s)) }

// field is a position in the form that the search needs: a move is played and taken back in place,
// and one look-up tells which units reach a cell.
type field struct {
	rules    war.Rules
	side     int
	turn     int
	armies   [2]unitSet
	totals   [2]int
	soldiers [unitCount]int
	cells    [unitCount]cell
	occupant [cellCount]unitSet
	// reachers holds the units that can move to each cell. Moves are reversible, so a unit on that cell would reach them too.
	reachers [cellCount]unitSet
	// margin is the advantage in soldiers that an attacker needs to survive.
	margin   int
	unitHash uint64
}

func newField(p *war.Position) field {
	f := field{rules: p.Rules(), side: int(p.Turn()), turn: p.TurnNumber()}
	if f.rules.Tie != war.AttackerWins {
		f.margin = 1
	}
	for _, unit := range append(p.Units(0), p.Units(1)...) {
		f.put(int(unit)-1, p.Soldiers(unit), cellOf(p.Cell(unit)))
	}
	return f
}

// put adds a unit to the board.
func (f *field) put(unit, soldiers int, at cell) {
	f.soldiers[unit] = soldiers
	f.cells[unit] = at
	f.totals[unit/war.UnitsEach] += soldiers
	f.toggle(unit)
}

// lift takes a unit off the board.
func (f *field) lift(unit int) {
	f.totals[unit/war.UnitsEach] -= f.soldiers[unit]
	f.toggle(unit)
}

func (f *field) toggle(unit int) {
	at, side, bit := f.cells[unit], unit/war.UnitsEach, unitSet(1)<<uint(unit)
	f.armies[side] ^= bit
	f.occupant[at] ^= bit
	f.unitHash ^= board.Mix(uint64(f.soldiers[unit]<<16 | int(at)<<8 | side))
	for _, to := range reachable[at] {
		f.reachers[to] ^= bit
	}
}

// hash identifies the position within one search, where the turn tells the side to move.
func (f *field) hash() uint64 { return f.unitHash ^ board.Mix(uint64(f.turn)) }

// undo holds the units that a move changed, as they were.
type undo struct {
	mover, moverSoldiers int
	met, metSoldiers     int // no soldiers if the cell was empty
}

func (f *field) play(move step) undo {
	u := undo{mover: f.occupant[move.from].first()}
	u.moverSoldiers = f.soldiers[u.mover]
	f.lift(u.mover)
	mine, theirs := u.moverSoldiers, 0
	if met := f.occupant[move.to]; met != 0 {
		u.met = met.first()
		u.metSoldiers = f.soldiers[u.met]
		if met&f.armies[f.side] != 0 {
			mine += u.metSoldiers
		} else {
			mine, theirs = f.rules.Fight(mine, u.metSoldiers)
		}
		f.lift(u.met)
	}
	if mine > 0 {
		f.put(u.mover, mine, move.to)
	} else if theirs > 0 {
		f.put(u.met, theirs, move.to)
	}
	f.advance(1)
	return u
}

func (f *field) takeBack(move step, u undo) {
	f.advance(-1)
	if survivor := f.occupant[move.to]; survivor != 0 {
		f.lift(survivor.first())
	}
	if u.metSoldiers > 0 {
		f.put(u.met, u.metSoldiers, move.to)
	}
	f.put(u.mover, u.moverSoldiers, move.from)
}

// advance goes one turn forward or back.
func (f *field) advance(turns int) {
	f.turn += turns
	f.side ^= 1
}

func (f *field) isLegal(move step) bool {
	return f.occupant[move.from]&f.armies[f.side]&f.reachers[move.to] != 0
}

// lead returns by how many soldiers the side to move is ahead.
func (f *field) lead() int { return f.totals[f.side] - f.totals[f.side^1] }

// beats reports whether an attacker would destroy a defender and survive.
func (f *field) beats(attacker, defender int) bool { return attacker >= defender+f.margin }

// largest returns the soldiers of the largest unit of a set, or 0.
func (f *field) largest(units unitSet) int {
	max := 0
	for ; units != 0; units = units.rest() {
		if soldiers := f.soldiers[units.first()]; soldiers > max {
			max = soldiers
		}
	}
	return max
}

// inDanger reports whether the enemy could destroy some soldiers of the side to move on a cell, and not be destroyed
// in return by one of the guards.
func (f *field) inDanger(at cell, soldiers int, guards unitSet) bool {
	attacker := f.largest(f.reachers[at] & f.armies[f.side^1])
	if !f.beats(attacker, soldiers) {
		return false
	}
	left, _ := f.rules.Fight(attacker, soldiers)
	return !f.beats(f.largest(f.reachers[at]&guards), left)
}

// endangered returns the units of the side to move that are in danger where they stand.
func (f *field) endangered() (units unitSet) {
	for rest := f.armies[f.side]; rest != 0; rest = rest.rest() {
		unit := rest.first()
		at := f.cells[unit]
		if f.reachers[at]&f.armies[f.side^1] != 0 && f.inDanger(at, f.soldiers[unit], f.armies[f.side]) {
			units |= f.occupant[at]
		}
	}
	return units
}
