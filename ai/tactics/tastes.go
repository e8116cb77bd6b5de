package tactics

import (
	"bergerie/board"
	"bergerie/board/ints"
	"bergerie/board/war"
)

// The classes of liking: any move of a higher one comes before all of a lower one.
const (
	ruinous = -1 << 20
	urgent  = 1 << 16
	far     = 100 // more than any distance
)

// gain returns by how many soldiers an attack changes the balance.
func gain(rules war.Rules, attacker, defender int) int {
	attackerLeft, defenderLeft := rules.Fight(attacker, defender)
	return (defender - defenderLeft) - (attacker - attackerLeft)
}

// meeting returns the soldiers of the friend or of the enemy that a move lands on.
func meeting(p *war.Position, m war.Move) (friend, enemy int) {
	met := p.At(m.To)
	if met != 0 && met.Side() == m.Unit.Side() {
		return p.Soldiers(met), 0
	}
	return 0, p.Soldiers(met)
}

// nearest returns the distance from a cell to the nearest unit of a side that is wanted, or far.
func nearest(p *war.Position, from board.Cell, side board.Side, wanted func(war.Unit) bool) int {
	least := far
	for unit, last := war.Army(side); unit <= last; unit++ {
		if p.Soldiers(unit) > 0 && wanted(unit) {
			least = ints.Min(least, distance(from, p.Cell(unit)))
		}
	}
	return least
}

func anyUnit(war.Unit) bool { return true }

// threatened reports whether some soldiers of the side to move would lose a fight on a cell next turn.
func threatened(p *war.Position, cell board.Cell, soldiers int) bool {
	return far > nearest(p, cell, p.Turn().Other(), func(enemy war.Unit) bool {
		return war.Reaches(p.Cell(enemy), cell) && gain(p.Rules(), p.Soldiers(enemy), soldiers) > 0
	})
}

func gather(p *war.Position, m war.Move) int {
	friend, enemy := meeting(p, m)
	away := nearest(p, m.To, p.Turn(), func(other war.Unit) bool { return other != m.Unit })
	switch {
	case away == far:
		return charge(p, m)
	case friend > 0:
		return urgent + friend + p.Soldiers(m.Unit)
	case enemy > 0:
		return ruinous
	}
	return -away
}

func charge(p *war.Position, m war.Move) int {
	mine := p.Soldiers(m.Unit)
	switch friend, enemy := meeting(p, m); {
	case enemy > 0 && gain(p.Rules(), mine, enemy) > 0:
		return urgent + gain(p.Rules(), mine, enemy)
	case enemy > 0:
		return ruinous
	case friend > 0:
		return -urgent
	}
	weaker := nearest(p, m.To, p.Turn().Other(), func(enemy war.Unit) bool { return gain(p.Rules(), mine, p.Soldiers(enemy)) > 0 })
	if weaker == far {
		return -far*far - nearest(p, m.To, p.Turn().Other(), anyUnit)
	}
	return mine - far*weaker
}

func escape(p *war.Position, m war.Move) int {
	friend, enemy := meeting(p, m)
	mine, from, foe := p.Soldiers(m.Unit), p.Cell(m.Unit), p.Turn().Other()
	switch {
	case enemy > 0:
		return ruinous
	case threatened(p, m.To, mine+friend):
		return -urgent - mine
	}
	before, after := nearest(p, from, foe, anyUnit), nearest(p, m.To, foe, anyUnit)
	liking := far*(after-before) - before - far*far*ints.Sign(friend)
	if threatened(p, from, mine) {
		liking += urgent * mine
	}
	return liking
}

// adapt has a unit attack if it has a weaker enemy in reach, flee if a stronger one
// has it in reach, fuse while the enemy has a larger unit, and otherwise attack.
// The move with the most soldiers at stake is played. No unit walks into danger, unless by an attack.
func adapt(p *war.Position, m war.Move) int {
	mine, from, foe := p.Soldiers(m.Unit), p.Cell(m.Unit), p.Turn().Other()
	friend, enemy := meeting(p, m)
	outmatched := far > nearest(p, from, foe, func(other war.Unit) bool { return p.Soldiers(other) >= mine })
	switch {
	case enemy > 0 && gain(p.Rules(), mine, enemy) > 0:
		return urgent*enemy + charge(p, m)
	case threatened(p, from, mine) || enemy > 0 || threatened(p, m.To, mine+friend):
		return escape(p, m)
	case outmatched && len(p.Units(p.Turn())) > 1:
		return gather(p, m) - far*far/10
	}
	return charge(p, m)
}
