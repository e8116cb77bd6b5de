package tactics

import (
	"bergerie/board"
	"bergerie/board/ints"
	"bergerie/board/war"
)

// The weights of the estimate. Size counts for little: an army that stops to fuse
// gives the enemy time to do the same, and two single units can only draw.
const (
	soldierWeight  = 200
	leadWeight     = 600
	largestWeight  = 2
	championWeight = 20
	pursuitWeight  = 8
)

type army struct {
	units    [war.UnitsEach]war.Unit
	count    int
	champion war.Unit // the largest
}

func (a *army) muster(p *war.Position, side board.Side) {
	for unit, last := war.Army(side); unit <= last; unit++ {
		if p.Soldiers(unit) > 0 {
			a.units[a.count], a.count = unit, a.count+1
		}
		if p.Soldiers(unit) > p.Soldiers(a.champion) {
			a.champion = unit
		}
	}
}

// evaluate scores a position for the side to move. It also lists an attack that
// pays on each enemy that is open to one, and returns their number.
func evaluate(p *war.Position, attacks *[war.UnitsEach]war.Move) (score, count int) {
	var mine, theirs army
	mine.muster(p, p.Turn())
	theirs.muster(p, p.Turn().Other())
	for _, enemy := range theirs.units[:theirs.count] {
		var attacker war.Unit
		for _, unit := range mine.units[:mine.count] {
			if soldiers := p.Soldiers(unit); soldiers >= p.Soldiers(enemy) && soldiers > p.Soldiers(attacker) && war.Reaches(p.Cell(unit), p.Cell(enemy)) {
				attacker = unit
			}
		}
		if attacker != 0 {
			attacks[count], count = war.Move{Unit: attacker, To: p.Cell(enemy)}, count+1
		}
	}
	lead, edge := p.Total(p.Turn())-p.Total(p.Turn().Other()), p.Soldiers(mine.champion)-p.Soldiers(theirs.champion)
	score = soldierWeight*lead + leadWeight*ints.Sign(lead) + largestWeight*edge + championWeight*ints.Sign(edge)
	return score + pursuitWeight*(theirs.preyDistance(p, &mine)-mine.preyDistance(p, &theirs)), count
}

// preyDistance is how far the champion is from the nearest enemy that it can beat.
func (a *army) preyDistance(p *war.Position, enemies *army) int {
	const noPrey = 20
	least := noPrey
	for _, enemy := range enemies.units[:enemies.count] {
		if p.Soldiers(enemy) < p.Soldiers(a.champion) {
			least = ints.Min(least, distance(p.Cell(a.champion), p.Cell(enemy)))
		}
	}
	return least
}
