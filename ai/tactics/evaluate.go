package tactics

import (
	"bergerie/board"
	"bergerie/board/ints"
	"bergerie/board/war"
)

// The weights of the estimate. Size counts for little: an army that stops to fuse
// gives the enemy time to do the same, and two single units can only draw.
const (
	soldierWeight     = 200
	leadWeight        = 600
	largestWeight     = 2
	largestLeadWeight = 20
	pursuitWeight     = 8
)

// army lists the units that a side has left.
type army struct {
	units   [war.UnitsEach]war.Unit
	count   int
	largest war.Unit
}

func (a *army) collect(p *war.Position, side board.Side) {
	for unit, last := war.Army(side); unit <= last; unit++ {
		if p.Soldiers(unit) > 0 {
			a.units[a.count] = unit
			a.count++
		}
		if p.Soldiers(unit) > p.Soldiers(a.largest) {
			a.largest = unit
		}
	}
}

// evaluate scores a position for the side to move. It also lists a winning
// attack on each enemy that is open to one, and returns their number.
func evaluate(p *war.Position, attacks *[war.UnitsEach]war.Move) (score, count int) {
	var mine, theirs army
	mine.collect(p, p.Turn())
	theirs.collect(p, p.Turn().Other())
	for _, enemy := range theirs.units[:theirs.count] {
		var attacker war.Unit
		for _, unit := range mine.units[:mine.count] {
			soldiers := p.Soldiers(unit)
			if soldiers >= p.Soldiers(enemy) && soldiers > p.Soldiers(attacker) && war.Reaches(p.Cell(unit), p.Cell(enemy)) {
				attacker = unit
			}
		}
		if attacker != 0 {
			attacks[count] = war.Move{Unit: attacker, To: p.Cell(enemy)}
			count++
		}
	}
	lead := p.Total(p.Turn()) - p.Total(p.Turn().Other())
	largestLead := p.Soldiers(mine.largest) - p.Soldiers(theirs.largest)
	score = soldierWeight*lead + leadWeight*ints.Sign(lead) + largestWeight*largestLead + largestLeadWeight*ints.Sign(largestLead)
	return score + pursuitWeight*(theirs.preyDistance(p, &mine)-mine.preyDistance(p, &theirs)), count
}

// preyDistance returns how far the largest unit is from the nearest enemy that it can beat.
func (a *army) preyDistance(p *war.Position, enemies *army) int {
	const noPrey = 20
	minDistance := noPrey
	for _, enemy := range enemies.units[:enemies.count] {
		if p.Soldiers(enemy) < p.Soldiers(a.largest) {
			minDistance = ints.Min(minDistance, distance(p.Cell(a.largest), p.Cell(enemy)))
		}
	}
	return minDistance
}
