package buffy

import (
	"math"

	"bergerie/board"
	"bergerie/board/ints"
)

// textbook plays a small field by the textbook's strategy, and keeps only what the statistics
// need. It is Field.Step on packed cells in fixed arrays, with the same dice.
type textbook struct {
	size  board.Size
	dice  board.Dice
	buffy packed
	// The vampires have spare room, since they are taken three at a time.
	vampires                 [maxLinearSearch + 2]packed
	scores                   [maxLinearSearch + 2]int64
	humans                   [maxLinearSearch]packed
	terms                    [maxLinearSearch]term
	vampireCount, humanCount int
}

func (e Experiment) suitsTextbook() bool {
	return e.NewStrategy == nil && e.Vampires+e.Humans <= maxLinearSearch
}

// play takes a run from its start to its result.
func (t *textbook) play(r *Run) (survivors int) {
	t.start(r)
	for !t.isSettled() {
		t.step()
		r.Field.meter.Add(t.vampireCount)
	}
	return t.humanCount
}

func (t *textbook) start(r *Run) {
	f := &r.Field
	t.size, t.dice, t.buffy = f.size, r.dice, pack(f.At(Buffy, 0))
	t.vampireCount, t.humanCount = f.Count(Vampire), f.Count(Human)
	for i, cell := range f.cells[Vampire] {
		t.vampires[i] = pack(cell)
	}
	for i, cell := range f.cells[Human] {
		t.humans[i], t.terms[i] = pack(cell), newTerm(cell, i)
	}
}

// isSettled reports whether either kind is gone. step must not be called then.
func (t *textbook) isSettled() bool { return t.vampireCount == 0 || t.humanCount == 0 }

func (t *textbook) step() {
	nearest := t.nearestVampire()
	target := t.vampires[nearest]
	bitten := t.actVampires()
	if next := t.buffy.towards(target); next == target {
		copy(t.vampires[nearest:], t.vampires[nearest+1:t.vampireCount])
		t.vampireCount--
	} else {
		t.buffy = next.towards(target)
	}
	t.actHumans(bitten)
}

// nearestVampire compiles to a loop with no branch, unless it is inlined.
//
//go:noinline
func (t *textbook) nearestVampire() int {
	best, from := int64(math.MaxInt64), t.buffy.cell()
	for i, vampire := range t.vampires[:t.vampireCount] {
		way := vampire.cell().Sub(from)
		best = ints.Min64(best, int64((way.X*way.X+way.Y*way.Y)*maxLinearSearch+i))
	}
	return int(best & (maxLinearSearch - 1))
}

// actVampires returns a bit for each human who is bitten. A prey is in reach if one step would land on it.
func (t *textbook) actVampires() (bitten uint64) {
	terms, scores, vampires := t.terms[:t.humanCount], &t.scores, &t.vampires
	for i := 0; i < t.vampireCount && i < maxLinearSearch; i += 3 {
		scores[i], scores[i+1], scores[i+2] = bestOfThree(terms, vampires[i], vampires[i+1], vampires[i+2])
	}
	for i, at := range vampires[:t.vampireCount] {
		prey := indexOf(scores[i])
		next, bite := at.towards(t.humans[prey]), uint64(0)
		if next == t.humans[prey] {
			next, bite = at, 1
		}
		vampires[i] = next
		bitten |= bite << prey
	}
	return bitten
}

func (t *textbook) actHumans(bitten uint64) {
	var kept uint
	var roll uint64
	for i, at := range t.humans[:t.humanCount] {
		roll >>= 4
		if i%stepsPerRoll == 0 {
			roll = t.dice.Uint64()
		}
		if bitten>>(uint(i)%64)&1 != 0 {
			t.vampires[t.vampireCount] = at
			t.vampireCount += int(roll & 1)
			continue
		}
		to := at.cell().Add(neighbours[roll&7])
		if !t.size.Contains(to) {
			to = randomNeighbour(t.size, at.cell(), &t.dice)
		}
		// The remainder changes nothing, and spares a check of bounds.
		t.humans[kept%maxLinearSearch], t.terms[kept%maxLinearSearch] = pack(to), newTerm(to, int(kept))
		kept++
	}
	t.humanCount = int(kept)
}
