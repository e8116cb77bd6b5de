package tactics

import (
	"bergerie/board/ints"
	"bergerie/board/war"
)

// The ranks of the kinds of move. The search tries the highest first.
const (
	attackRank   = 7 << 20
	killerRank   = 6 << 20
	rescueRank   = 5 << 20 // a fusion that involves a unit in danger
	escapeRank   = 4 << 20
	fusionRank   = 3 << 20
	threatRank   = 2 << 20
	quietRank    = 1 << 20
	recklessRank = 0 // an attack that fails, or a move into danger
	// maxHistory is small enough to order moves only within their kind.
	maxHistory = 1<<16 - 1
)

type rankedMove struct {
	step
	rank int32
}

// ordering remembers which moves have refuted others, since they often do so again.
type ordering struct {
	// killers holds the last two for each turn.
	killers [war.Turns + 1][2]step
	// history counts them by unit and target.
	history [unitCount][cellCount]uint16
}

// reward remembers a move that refuted another. Attacks come first in any case.
func (o *ordering) reward(f *field, move step, depth int) {
	if f.occupant[move.to]&f.armies[f.side^1] != 0 {
		return
	}
	if killers := &o.killers[f.turn]; killers[0] != move {
		*killers = [2]step{move, killers[0]}
	}
	count := &o.history[f.occupant[move.from].first()][move.to]
	*count = uint16(ints.Min(int(*count)+depth*depth, maxHistory))
}

// appendMoves adds to a list the legal moves of at least some rank.
func (o *ordering) appendMoves(moves []rankedMove, f *field, endangered unitSet, minRank int) []rankedMove {
	mine, theirs := f.armies[f.side], f.armies[f.side^1]
	for rest := mine; rest != 0; rest = rest.rest() {
		unit := rest.first()
		from, soldiers := f.cells[unit], f.soldiers[unit]
		self, prey := f.occupant[from], f.preyOf(soldiers)
		for _, to := range reachable[from] {
			move, met, rank := step{from, to}, f.occupant[to], quietRank
			after := soldiers
			if met&mine != 0 {
				after += f.soldiers[met.first()]
			}
			switch {
			case met&prey != 0:
				rank = attackRank + f.soldiers[met.first()]
			case met&theirs != 0, f.reachers[to]&theirs != 0 && f.inDanger(to, after, mine&^self):
				rank = recklessRank
			case move == o.killers[f.turn][0] || move == o.killers[f.turn][1]:
				rank = killerRank
			case met != 0 && (self|met)&endangered != 0:
				rank = rescueRank
			case self&endangered != 0:
				rank = escapeRank
			case met != 0:
				rank = fusionRank + after
			case f.reachers[to]&prey != 0:
				rank = threatRank
			}
			if rank >= minRank {
				moves = append(moves, rankedMove{move, int32(rank + int(o.history[unit][to]))})
			}
		}
	}
	return moves
}

// preyOf returns the enemies that some soldiers of the side to move would beat.
func (f *field) preyOf(soldiers int) (prey unitSet) {
	for rest := f.armies[f.side^1]; rest != 0; rest = rest.rest() {
		if f.beats(soldiers, f.soldiers[rest.first()]) {
			prey |= rest &^ rest.rest()
		}
	}
	return prey
}

// bringBestFirst is one step of a selection sort: most lists are left after a move or two.
func bringBestFirst(moves []rankedMove) {
	best := 0
	for i := range moves {
		if moves[i].rank > moves[best].rank {
			best = i
		}
	}
	moves[0], moves[best] = moves[best], moves[0]
}
