package tactics

import (
	"bergerie/board"
	"bergerie/board/ints"
	"bergerie/board/war"
)

// These constants put moves in classes: any move of a higher class scores more than all those of a
// lower one.
const (
	worstScore    = -1 << 20
	priorityScore = 1 << 16
	distanceLimit = 100 // more than any distance on the board
)

// gain returns by how many soldiers an attack changes the balance.
func gain(rules war.Rules, attacker, defender int) int {
	attackerLeft, defenderLeft := rules.Fight(attacker, defender)
	return (defender - defenderLeft) - (attacker - attackerLeft)
}

// soldiersAtTarget returns the soldiers of the friend or of the enemy that a move lands on.
func soldiersAtTarget(p *war.Position, m war.Move) (friend, enemy int) {
	met := p.At(m.To)
	if met != 0 && met.Side() == m.Unit.Side() {
		return p.Soldiers(met), 0
	}
	return 0, p.Soldiers(met)
}

// nearest returns the distance from a cell to the nearest unit of a side that is wanted, or distanceLimit.
func nearest(p *war.Position, from board.Cell, side board.Side, wanted func(war.Unit) bool) int {
	minDistance := distanceLimit
	for unit, last := war.Army(side); unit <= last; unit++ {
		if p.Soldiers(unit) > 0 && wanted(unit) {
			minDistance = ints.Min(minDistance, distance(from, p.Cell(unit)))
		}
	}
	return minDistance
}

func anyUnit(war.Unit) bool { return true }

// threatened reports whether some soldiers of the side to move would lose a fight on a cell next turn.
func threatened(p *war.Position, cell board.Cell, soldiers int) bool {
	return distanceLimit > nearest(p, cell, p.Turn().Other(), func(enemy war.Unit) bool {
		return war.Reaches(p.Cell(enemy), cell) && gain(p.Rules(), p.Soldiers(enemy), soldiers) > 0
	})
}

// fusionScore prefers a fusion, and then a move towards a friend. The last unit left attacks.
func fusionScore(p *war.Position, m war.Move) int {
	friend, enemy := soldiersAtTarget(p, m)
	away := nearest(p, m.To, p.Turn(), func(other war.Unit) bool { return other != m.Unit })
	switch {
	case away == distanceLimit:
		return attackScore(p, m)
	case friend > 0:
		return priorityScore + friend + p.Soldiers(m.Unit)
	case enemy > 0:
		return worstScore
	}
	return -away
}

// attackScore prefers the attack that gains the most, and then a move towards a weaker enemy.
func attackScore(p *war.Position, m war.Move) int {
	mine := p.Soldiers(m.Unit)
	switch friend, enemy := soldiersAtTarget(p, m); {
	case enemy > 0 && gain(p.Rules(), mine, enemy) > 0:
		return priorityScore + gain(p.Rules(), mine, enemy)
	case enemy > 0:
		return worstScore
	case friend > 0:
		return -priorityScore
	}
	weaker := nearest(p, m.To, p.Turn().Other(), func(enemy war.Unit) bool { return gain(p.Rules(), mine, p.Soldiers(enemy)) > 0 })
	if weaker == distanceLimit {
		return -distanceLimit*distanceLimit - nearest(p, m.To, p.Turn().Other(), anyUnit)
	}
	return mine - distanceLimit*weaker
}

// fleeScore prefers to save the largest threatened unit, and then to move away from the enemy.
func fleeScore(p *war.Position, m war.Move) int {
	friend, enemy := soldiersAtTarget(p, m)
	mine, from, enemySide := p.Soldiers(m.Unit), p.Cell(m.Unit), p.Turn().Other()
	switch {
	case enemy > 0:
		return worstScore
	case threatened(p, m.To, mine+friend):
		return -priorityScore - mine
	}
	before, after := nearest(p, from, enemySide, anyUnit), nearest(p, m.To, enemySide, anyUnit)
	score := distanceLimit*(after-before) - before - distanceLimit*distanceLimit*ints.Sign(friend)
	if threatened(p, from, mine) {
		score += priorityScore * mine
	}
	return score
}

// mixedScore has a unit attack if it has a weaker enemy in reach, flee if a stronger one
// has it in reach, fuse while the enemy has a larger unit, and otherwise attack.
// The move with the most soldiers at stake is played. No unit walks into danger, unless by an attack.
func mixedScore(p *war.Position, m war.Move) int {
	mine, from, enemySide := p.Soldiers(m.Unit), p.Cell(m.Unit), p.Turn().Other()
	friend, enemy := soldiersAtTarget(p, m)
	outmatched := distanceLimit > nearest(p, from, enemySide, func(other war.Unit) bool { return p.Soldiers(other) >= mine })
	switch {
	case enemy > 0 && gain(p.Rules(), mine, enemy) > 0:
		return priorityScore*enemy + attackScore(p, m)
	case threatened(p, from, mine) || enemy > 0 || threatened(p, m.To, mine+friend):
		return fleeScore(p, m)
	case outmatched && len(p.Units(p.Turn())) > 1:
		return fusionScore(p, m) - distanceLimit*distanceLimit/10
	}
	return attackScore(p, m)
}
