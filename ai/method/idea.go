package method

import "bergerie/board/lamb"

// Idea is what a group of entries has in common.
type Idea int

// The ideas, in the order in which they are taught.
const (
	AdvanceLine    Idea = iota // the four moves of the plain advance
	StartElsewhere             // the line is whole, and another wolf than the one on the edge goes first
	BringUpRear                // the line is broken, and a rearmost wolf moves
	StepAhead                  // a wolf that is not among the rearmost moves
	MendLine                   // a rearmost wolf's move leads back to a shape of the advance
	Trap                       // an exception that leaves the lamb no move
)

// Idea works out which idea an entry belongs to.
func (e Entry) Idea() Idea {
	plain, advancing := advanceMove(e.Shape)
	_, mended := advanceMove(e.Shape.after(e.Move))
	switch {
	case advancing && e.Move == plain:
		return AdvanceLine
	case e.Exception && e.traps():
		return Trap
	case e.Shape == line():
		return StartElsewhere
	case e.Move.From.Y != topRow:
		return StepAhead
	case mended:
		return MendLine
	}
	return BringUpRear
}

func (e Entry) traps() bool {
	p, err := lamb.NewPosition(size, e.Shape[:], e.Lamb, lamb.Wolves)
	if err != nil {
		return false
	}
	p.Apply(e.Move)
	return wolvesWon(&p)
}
