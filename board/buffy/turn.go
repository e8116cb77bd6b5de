package buffy

import (
	"math/bits"

	"bergerie/board"
)

// Strategy tells Buffy where to go. The field does the rest, so no strategy can break a rule.
// A nil Strategy is the textbook's: she heads for the nearest vampire.
type Strategy interface {
	// Aim returns the cell that Buffy takes her two steps towards. It is called
	// only while there is a vampire, and none is in reach.
	Aim(*Field) board.Cell
}

// Fate is what happened to a humanoid.
type Fate int

// The fates.
const (
	Slain  Fate = iota // a vampire, by Buffy
	Died               // a human, of a bite
	Turned             // a human, into a vampire
)

// Event is a fate, and the cell where it happened.
type Event struct {
	Fate Fate
	At   board.Cell
}

// Events returns the events of the last turn. The slice is valid until the next one.
func (f *Field) Events() []Event { return f.events }

// action is what Buffy has chosen. It is held back until the others have chosen too.
type action struct {
	to     board.Cell
	victim int // a vampire, or nobody
}

const nobody = -1

// Step plays one turn. Every action is chosen from the field as the turn began:
// Buffy's first, then the vampires', which look at humans that have not yet moved.
func (f *Field) Step(strategy Strategy, dice *board.Dice) {
	buffy := f.chooseBuffysAction(strategy, dice)
	f.events = f.events[:0]
	f.actVampires(buffy.victim)
	f.actHumans(dice)
	f.cells[Buffy][0] = buffy.to
	f.turn++
	f.meter.Add(1 + f.Count(Human) + f.Count(Vampire))
	f.preyKnown = false
}

func (f *Field) chooseBuffysAction(strategy Strategy, dice *board.Dice) action {
	at := f.cells[Buffy][0]
	nearest := f.Nearest(Vampire, at)
	if nearest == nobody {
		return action{randomNeighbour(f.size, at, dice), nobody}
	}
	aim := f.cells[Vampire][nearest]
	if inReach(at, aim) {
		return action{at, nearest}
	}
	if strategy != nil {
		aim = strategy.Aim(f)
	}
	for steps := 0; steps < 2; steps++ {
		if next := towards(at, aim); f.size.Contains(next) {
			at = next
		}
	}
	return action{at, nobody}
}

// actVampires plays the vampires' turn. All act at once, so the one that Buffy kills in this turn
// still bites. With no human left, they stay where they are.
func (f *Field) actVampires(slain int) {
	vampires, humans := f.cells[Vampire], f.cells[Human]
	if slain != nobody {
		f.events = append(f.events, Event{Slain, vampires[slain]})
	}
	if len(humans) > 0 {
		if !f.preyKnown {
			f.findPrey()
		}
		biteOrChase(vampires, humans, f.prey, f.bitten)
	}
	if slain != nobody {
		f.cells[Vampire] = append(vampires[:slain], vampires[slain+1:]...)
	}
}

// biteOrChase has each vampire bite its prey if that is in reach, and otherwise step towards it.
func biteOrChase(vampires, humans []board.Cell, prey []int32, bitten []bool) {
	for i, human := range prey[:len(vampires)] {
		if at, to := vampires[i], humans[human]; inReach(at, to) {
			bitten[human] = true
		} else {
			vampires[i] = towards(at, to)
		}
	}
}

var neighbours = [8]board.Cell{{X: 1}, {X: -1}, {Y: 1}, {Y: -1}, {X: 1, Y: 1}, {X: 1, Y: -1}, {X: -1, Y: 1}, {X: -1, Y: -1}}

// stepsPerRoll is the number of humans who share one roll of the dice, four bits each.
const stepsPerRoll = 16

// actHumans tosses one coin for each bitten human, however many bit, and has the others step.
func (f *Field) actHumans(dice *board.Dice) {
	humans, size := f.cells[Human], f.size
	kept := 0
	bitten := f.bitten[:len(humans)]
	var roll uint64
	for i, at := range humans {
		roll >>= 4
		if i%stepsPerRoll == 0 {
			roll = dice.Uint64()
		}
		if bitten[i] {
			bitten[i] = false
			f.resolveBite(at, roll&1 == 1)
			continue
		}
		to := at.Add(neighbours[roll&7])
		if !size.Contains(to) {
			to = randomNeighbour(f.size, at, dice)
		}
		humans[kept] = to
		kept++
	}
	f.cells[Human] = humans[:kept]
}

// resolveBite kills a bitten human, or turns it into a vampire.
func (f *Field) resolveBite(at board.Cell, turns bool) {
	fate := Died
	if turns {
		fate = Turned
		f.cells[Vampire] = append(f.cells[Vampire], at)
	}
	f.events = append(f.events, Event{fate, at})
}

// randomNeighbour returns a random cell next to one, or the same cell if the field has no other.
func randomNeighbour(size board.Size, at board.Cell, dice *board.Dice) board.Cell {
	for size.Width > 1 || size.Height > 1 {
		if to := at.Add(neighbours[dice.Uint64()&7]); size.Contains(to) {
			return to
		}
	}
	return at
}

func inReach(a, b board.Cell) bool {
	dx, dy := a.X-b.X, a.Y-b.Y
	return dx*dx+dy*dy <= 2
}

func towards(from, to board.Cell) board.Cell {
	return board.Cell{X: from.X + sign(to.X-from.X), Y: from.Y + sign(to.Y-from.Y)}
}

// sign returns -1, 0 or 1. It avoids a branch, which here would be mispredicted half the time.
func sign(n int) int { return n>>(bits.UintSize-1) - (-n)>>(bits.UintSize-1) }
