package model

import (
	"bergerie/board"
	"bergerie/board/buffy"
	"bergerie/board/ints"
)

// Action is what a humanoid has chosen to do.
type Action interface {
	Execute(*Field)
}

// Move takes some steps towards a cell, and none off the field. A diagonal step counts as one.
type Move struct {
	Who     Humanoid
	Towards board.Cell
	Steps   int
}

// Execute implements Action.
func (m Move) Execute(f *Field) {
	for step := 0; step < m.Steps; step++ {
		way := m.Towards.Sub(m.Who.Position())
		f.moveTo(m.Who, m.Who.Position().Add(board.Cell{X: ints.Sign(way.X), Y: ints.Sign(way.Y)}))
	}
}

// Kill ends a life. Of several who kill one victim, the log names the first.
type Kill struct{ Who, Victim Humanoid }

// Execute implements Action.
func (k Kill) Execute(f *Field) {
	if k.Victim.IsAlive() {
		f.end(k.Victim, buffy.Slain, k.Who)
	}
}

// Bite takes the place of a human's own action, so the human cannot step away, and
// one coin decides its fate however many bite.
type Bite struct {
	Who    Humanoid
	Victim *Human
}

// Execute implements Action.
func (b Bite) Execute(*Field) {
	if _, isBitten := b.Victim.action.(succumb); !isBitten {
		b.Victim.action = succumb(b)
	}
}

// succumb is what a bitten human does: it dies, or becomes a vampire.
type succumb Bite

func (s succumb) Execute(f *Field) {
	if !s.Victim.IsAlive() {
		return
	}
	if f.dice.smallRoll()%2 == 0 {
		f.end(s.Victim, buffy.Died, s.Who)
		return
	}
	f.end(s.Victim, buffy.Turned, s.Who)
	f.enter(&Vampire{}, s.Victim.Position(), s.Victim.Number())
}

// wander is a human's step to a random neighbouring cell.
type wander struct{ who *Human }

func (w wander) Execute(f *Field) {
	to := w.who.Position().Add(neighbours[f.dice.smallRoll()%8])
	if !f.size.Contains(to) {
		to = f.RandomNeighbour(w.who.Position())
	}
	f.moveTo(w.who, to)
}
