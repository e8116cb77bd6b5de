package warview

import (
	"bergerie/board"
	"bergerie/board/war"
)

// attackerOf returns the largest enemy that could destroy a unit in one move, or 0.
func attackerOf(p *war.Position, unit war.Unit) war.Unit {
	var largest war.Unit
	for _, enemy := range p.Units(unit.Side().Other()) {
		if beats(p, enemy, unit) && war.Reaches(p.Cell(enemy), p.Cell(unit)) && p.Soldiers(enemy) > p.Soldiers(largest) {
			largest = enemy
		}
	}
	return largest
}

// beats reports whether an attack would remove the defender.
func beats(p *war.Position, attacker, defender war.Unit) bool {
	_, left := p.Rules().Fight(p.Soldiers(attacker), p.Soldiers(defender))
	return left == 0
}

// isInReach reports whether one of a side's units can go to a cell in one move.
func isInReach(p *war.Position, side board.Side, cell board.Cell) bool {
	for _, unit := range p.Units(side) {
		if war.Reaches(p.Cell(unit), cell) {
			return true
		}
	}
	return false
}

// attackerAfter is attackerOf for a unit that has just made a move, and is still there.
func attackerAfter(p war.Position, move war.Move) war.Unit {
	p.Apply(move)
	if p.Soldiers(move.Unit) == 0 {
		return 0
	}
	return attackerOf(&p, move.Unit)
}
