package model

import (
	"bergerie/board"
	"bergerie/board/buffy"
	"bergerie/board/yield"
)

// Field is a closed grid and the humanoids on it. One goroutine at a time may use it.
type Field struct {
	size board.Size
	turn int
	dice dice
	// The humans are listed apart to execute last, so that a bite lands before its victim steps.
	// Both lists are oldest first.
	others, humans []Humanoid
	lastNumber     int
	events         []Event
	// groups speeds up searches by kind. It is dropped when anyone moves, comes or goes.
	groups map[string]*group
	meter  yield.Meter
}

// Event is the end of a life.
type Event struct {
	buffy.Event
	// Turn counts from 1.
	Turn       int
	Victim, By Humanoid
}

// NewField returns an empty field.
func NewField(size board.Size, random board.Dice) (*Field, error) {
	if err := (buffy.Setup{Size: size}).Check(); err != nil {
		return nil, err
	}
	return &Field{size: size, dice: dice{Dice: random}}, nil
}

// NextTurn plays one turn.
func (f *Field) NextTurn() {
	f.beginTurn()
	humanoids := f.Humanoids()
	for _, h := range humanoids {
		h.body().action = h.Choose(f)
		f.meter.Add(1)
	}
	for _, h := range humanoids {
		h.body().executeAction(f)
		f.meter.Add(1)
	}
	f.removeDead()
	f.turn++
}

func (f *Field) beginTurn() {
	f.events = nil
	f.dice.dropSmallRolls()
}

func (f *Field) removeDead() {
	f.others, f.humans = living(f.others), living(f.humans)
	f.groups = nil
}

func living(humanoids []Humanoid) []Humanoid {
	kept := humanoids[:0]
	for _, h := range humanoids {
		if h.IsAlive() {
			kept = append(kept, h)
		}
	}
	return kept
}

// Add puts a humanoid on a cell. If a turn is being played, it acts from the next.
func (f *Field) Add(h Humanoid, at board.Cell) error {
	if !f.size.Contains(at) {
		return buffy.ErrOutside
	}
	f.lastNumber++
	f.enter(h, at, f.lastNumber)
	return nil
}

func (f *Field) enter(h Humanoid, at board.Cell, number int) {
	*h.body() = Body{number: number, position: at}
	if h.Kind() == HumanKind {
		f.humans = append(f.humans, h)
	} else {
		f.others = append(f.others, h)
	}
	f.groups = nil
}

func (f *Field) moveTo(h Humanoid, to board.Cell) {
	if f.size.Contains(to) {
		h.body().position = to
		f.groups = nil
	}
}

func (f *Field) end(victim Humanoid, fate buffy.Fate, by Humanoid) {
	victim.body().isDead = true
	f.events = append(f.events, Event{Event: buffy.Event{Fate: fate, At: victim.Position()}, Turn: f.turn + 1, Victim: victim, By: by})
}

// Humanoids lists everyone, in the order in which they act.
func (f *Field) Humanoids() []Humanoid {
	all := make([]Humanoid, 0, len(f.others)+len(f.humans))
	all = append(all, f.others...)
	return append(all, f.humans...)
}

// Size returns the size of the grid.
func (f *Field) Size() board.Size { return f.size }

// Turn returns the number of turns played.
func (f *Field) Turn() int { return f.turn }

// Events returns the events of the last turn.
func (f *Field) Events() []Event { return f.events }
