package model

import (
	"bergerie/board"
	"bergerie/board/buffy"
)

// Buffy chases the vampires, and kills them. With none left she wanders.
type Buffy struct {
	Body
	// Strategy says where she heads. If it is nil, that is the nearest vampire.
	Strategy buffy.Strategy
}

// Kind implements Humanoid.
func (*Buffy) Kind() string { return BuffyKind }

// Choose implements Humanoid.
func (b *Buffy) Choose(f *Field) Action {
	vampire := f.Nearest(VampireKind, b)
	switch {
	case vampire == nil:
		return Move{Who: b, Towards: f.RandomNeighbour(b.Position()), Steps: 1}
	case b.InReach(vampire):
		return Kill{Who: b, Victim: vampire}
	}
	return Move{Who: b, Towards: b.aim(f, vampire), Steps: 2}
}

// aim gives the strategy a copy of the field, which it may play on.
func (b *Buffy) aim(f *Field, nearest Humanoid) board.Cell {
	if b.Strategy == nil {
		return nearest.Position()
	}
	copied, err := buffy.NewField(f.size, b.Position(), f.cellsOf(VampireKind), f.cellsOf(HumanKind))
	if err != nil {
		return nearest.Position() // The field holds more than a strategy can be shown.
	}
	copied.SetTurn(f.turn)
	return b.Strategy.Aim(copied)
}
