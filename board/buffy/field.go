package buffy

import (
	"bergerie/board"
	"bergerie/board/buffy/internal/buckets"
	"bergerie/board/yield"
)

// Kind is a kind of humanoid.
type Kind int

// The kinds of humanoid.
const (
	Human Kind = iota
	Vampire
	Buffy
)

// Field is a closed grid and the humanoids on it. It holds no dice, so showing it
// to a strategy gives nothing away. One goroutine at a time may use it.
type Field struct {
	size board.Size
	turn int
	// Each kind is kept oldest first; there is one Buffy.
	cells [3][]board.Cell

	// prey holds the human nearest to each vampire, if preyKnown.
	prey      []int32
	preyKnown bool
	finder    finder

	bitten []bool
	events []Event
	meter  yield.Meter
	// done, unless nil, is closed when the run is no longer wanted.
	done <-chan struct{}
}

// NewField returns a field with its humanoids on given cells, oldest first.
func NewField(size board.Size, buffy board.Cell, vampires, humans []board.Cell) (*Field, error) {
	setup := Setup{Size: size, Vampires: len(vampires), Humans: len(humans)}
	if err := setup.Check(); err != nil {
		return nil, err
	}
	f := &Field{}
	f.reset(setup)
	for kind, cells := range [3][]board.Cell{Human: humans, Vampire: vampires, Buffy: {buffy}} {
		for i, cell := range cells {
			if !size.Contains(cell) {
				return nil, ErrOutside
			}
			f.cells[kind][i] = cell
		}
	}
	return f, nil
}

// reset sizes the field, with room for every human to turn, so that no turn allocates.
func (f *Field) reset(s Setup) {
	// The padding keeps the small arrays of two threads off one cache line.
	// The finder also needs it, since it works in groups of three and may run past the end.
	const padding = 64
	if all := s.Vampires + s.Humans + padding; cap(f.prey) < all || cap(f.bitten) < s.Humans+padding {
		f.cells = [3][]board.Cell{make([]board.Cell, all), make([]board.Cell, all), make([]board.Cell, padding)}
		f.prey = make([]int32, all)
		f.bitten = make([]bool, s.Humans+padding)
		f.events = make([]Event, all)
	}
	f.cells = [3][]board.Cell{f.cells[Human][:s.Humans], f.cells[Vampire][:s.Vampires], f.cells[Buffy][:1]}
	f.size = s.Size
	f.turn = 0
	f.preyKnown = false
	f.events = f.events[:0]
	f.finder.reserve(s.Size, s.Humans)
}

// scatter puts the humanoids of a valid setup on random cells.
func (f *Field) scatter(s Setup, dice *board.Dice) {
	f.reset(s)
	for kind := Buffy; kind >= Human; kind-- {
		for i := range f.cells[kind] {
			f.cells[kind][i] = board.Cell{X: dice.Roll(s.Size.Width), Y: dice.Roll(s.Size.Height)}
		}
	}
}

// CopyFrom makes f the same as another field, reusing its memory. The zero Field may be copied to.
func (f *Field) CopyFrom(other *Field) {
	f.reset(Setup{Size: other.size, Vampires: other.Count(Vampire), Humans: other.Count(Human)})
	for kind, cells := range other.cells {
		copy(f.cells[kind], cells)
	}
	f.turn = other.turn
}

// Size returns the size of the grid.
func (f *Field) Size() board.Size { return f.size }

// Turn returns the number of turns played.
func (f *Field) Turn() int { return f.turn }

// SetTurn sets the number of turns played, for a field that NewField has made from a run under way.
func (f *Field) SetTurn(turn int) { f.turn = turn }

// Count returns the number of humanoids of a kind.
func (f *Field) Count(kind Kind) int { return len(f.cells[kind]) }

// At returns the cell of a humanoid. Those of a kind are numbered from 0, oldest first.
func (f *Field) At(kind Kind, i int) board.Cell { return f.cells[kind][i] }

// Over reports whether no vampire is left. Buffy has then succeeded if a human is still alive.
func (f *Field) Over() bool { return f.Count(Vampire) == 0 }

// Abandoned reports whether the run's result will be thrown away. A slow strategy may then aim anywhere.
func (f *Field) Abandoned() bool {
	select {
	case <-f.done:
		return true
	default:
		return false
	}
}

// Nearest returns the humanoid of a kind that is nearest to a cell in a straight
// line, and of equally near ones the oldest. It returns -1 if there is none.
func (f *Field) Nearest(kind Kind, from board.Cell) int {
	if f.Count(kind) == 0 {
		return -1
	}
	best := uint64(worstRank)
	for i, cell := range f.cells[kind] {
		if rank := buckets.Rank(from, cell, i); rank < best {
			best = rank
		}
	}
	return int(uint32(best))
}

// Prey returns the cell of the human nearest to a vampire, or the vampire's own
// if there is none. It is Nearest, worked out for all the vampires at once.
func (f *Field) Prey(vampire int) board.Cell {
	if f.Count(Human) == 0 {
		return f.cells[Vampire][vampire]
	}
	if !f.preyKnown {
		f.findPrey()
	}
	return f.cells[Human][f.prey[vampire]]
}

func (f *Field) findPrey() {
	f.finder.nearestOfEach(f.size, f.cells[Vampire], f.cells[Human], f.prey)
	f.preyKnown = true
}
