package model

import "bergerie/board"

// The order of these cells, and of every roll, is part of what a seed means.
var neighbours = [8]board.Cell{{X: 1}, {X: -1}, {Y: 1}, {Y: -1}, {X: 1, Y: 1}, {X: 1, Y: -1}, {X: -1, Y: 1}, {X: -1, Y: -1}}

// dice cuts one roll of 64 bits into the small rolls of 16 humans.
type dice struct {
	board.Dice
	bits uint64
	left int
}

// smallRoll returns a number from 0 to 15.
func (d *dice) smallRoll() uint64 {
	if d.left == 0 {
		d.bits, d.left = d.Uint64(), 16
	}
	roll := d.bits % 16
	d.bits /= 16
	d.left--
	return roll
}

func (d *dice) dropSmallRolls() { d.left = 0 }

// Roll returns a random number from 0 to sides-1.
func (f *Field) Roll(sides int) int { return f.dice.Roll(sides) }

// RandomNeighbour returns a random cell next to one of the field's, or the same cell if the field has no other.
func (f *Field) RandomNeighbour(at board.Cell) board.Cell {
	for f.size.Contains(at) && f.size.Width*f.size.Height > 1 {
		if to := at.Add(neighbours[f.dice.Uint64()%8]); f.size.Contains(to) {
			return to
		}
	}
	return at
}
