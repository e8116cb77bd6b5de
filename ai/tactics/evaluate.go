package tactics

import (
	"bergerie/board/ints"
	"bergerie/board/war"
)

// A single unit cannot be caught, so a game is won by taking a unit before the enemy has fused them all, and then by fusing.
// These are the weights of the estimate.
const (
	soldierWeight = 80
	// leadWeight is for being ahead at all.
	leadWeight = 560
	// leaderUnitWeight counts against each unit that the side ahead has still to fuse.
	leaderUnitWeight = 40
	// The largest unit is safe from all others, and can hunt them all.
	largestSoldierWeight = 10
	largestLeadWeight    = 60
	turnWeight           = 15
	endangeredWeight     = 30
	// In the last fadingTurns, all but the soldiers counts for less and less.
	fadingTurns = 8
)

// weakness holds the weights that count against an army with several units.
type weakness struct{ perUnit, perNearness int }

// The enemy's weakness counts for more than the player's own, or the player would fuse at once and draw.
var (
	ownWeakness   = weakness{perUnit: 20, perNearness: 6}
	enemyWeakness = weakness{perUnit: 28, perNearness: 7}
)

// nearness is 12 for cells up to two moves apart, and falls by about 4 with each further move.
var nearness = func() (table [cellCount][cellCount]uint8) {
	for from := cell(0); from < cellCount; from++ {
		for to := cell(0); to < cellCount; to++ {
			table[from][to] = uint8(ints.Clamp(20-distance(from.onBoard(), to.onBoard()), 0, 12))
		}
	}
	return table
}()

// evaluate estimates a position for the side to move, whose endangered units are given. The player is the side that is searching.
func (f *field) evaluate(player int, endangered unitSet) int {
	mine, theirs := f.armies[player], f.armies[player^1]
	lead := f.totals[player] - f.totals[player^1]
	largestLead := f.largest(mine) - f.largest(theirs)
	score := largestSoldierWeight*largestLead + largestLeadWeight*ints.Sign(largestLead)
	score += f.weigh(theirs, mine, enemyWeakness) - f.weigh(mine, theirs, ownWeakness)
	if lead > 0 {
		score -= leaderUnitWeight * (mine.count() - 1)
	} else if lead < 0 {
		score += leaderUnitWeight * (theirs.count() - 1)
	}
	if turnsLeft := war.Turns + 1 - f.turn; turnsLeft < fadingTurns {
		score = score * turnsLeft / fadingTurns
	}
	score += soldierWeight*lead + leadWeight*ints.Sign(lead)
	if player != f.side {
		score = -score
	}
	return score + turnWeight - endangeredWeight*endangered.count()
}

// weigh counts an army's units, and how near each is to the nearest enemy that beats it.
func (f *field) weigh(army, enemies unitSet, weights weakness) int {
	if army.isSingle() {
		return 0
	}
	total := 0
	for rest := army; rest != 0; rest = rest.rest() {
		row, soldiers := &nearness[f.cells[rest.first()]], f.soldiers[rest.first()]
		nearest := 0
		for hunters := enemies; hunters != 0; hunters = hunters.rest() {
			near := int(row[f.cells[hunters.first()]])
			if !f.beats(f.soldiers[hunters.first()], soldiers) {
				near = 0
			}
			nearest = ints.Max(nearest, near)
		}
		total += nearest
	}
	return weights.perUnit*(army.count()-1) + weights.perNearness*total
}

func (f *field) isOver() bool { return f.turn > war.Turns || f.armies[0] == 0 || f.armies[1] == 0 }

// isSettled reports whether the best play is known to keep the lead, or the draw, to the end. A single unit that outnumbers
// the whole enemy army gains by every fight. Of two equal single units, each can always stay out of the other's reach.
func (f *field) isSettled() bool {
	mine, theirs := f.armies[f.side], f.armies[f.side^1]
	switch lead := f.lead(); {
	case lead > 0:
		return mine.isSingle()
	case lead < 0:
		return theirs.isSingle()
	}
	return mine.isSingle() && theirs.isSingle() && f.reachers[f.cells[theirs.first()]]&mine == 0
}
