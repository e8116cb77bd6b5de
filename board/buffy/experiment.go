// Package buffy simulates Buffy against the vampires.
//
// A Field holds humans, vampires and Buffy. In each turn they all choose an action, and then act
// together: humans step at random, vampires chase and bite them, and Buffy goes where a Strategy
// tells her and kills vampires. An Experiment repeats seeded runs, and counts how often a human
// survives. The textbook's strategy is built in, and package slayer has better ones.
//
// Here the humanoids are plain arrays, tuned for speed. Package model plays the same runs with
// an object for each, and is the one to read first.
package buffy

import "bergerie/board"

// The limits of a field.
const (
	MaxSize = 1000
	// MaxHumanoids bounds the vampires and the humans together.
	MaxHumanoids = 100_000
)

// Reasons why a field cannot be made.
const (
	ErrFieldSize  board.Message = "the field cannot be %s: width and height go from 1 to %d"
	ErrPopulation board.Message = "a field cannot hold %d vampires and %d humans: each is 0 or more, and together at most %d"
	ErrOutside    board.Message = "a humanoid is outside the field"
)

// Setup describes a field whose humanoids start on random cells.
type Setup struct {
	Size             board.Size
	Vampires, Humans int
}

// DefaultSetup returns the textbook's field.
func DefaultSetup() Setup {
	return Setup{Size: board.Size{Width: 50, Height: 50}, Vampires: 10, Humans: 20}
}

// Check returns an error that gives the limits, if the setup is beyond them.
func (s Setup) Check() error {
	switch {
	case s.Size.Width < 1 || s.Size.Height < 1 || s.Size.Width > MaxSize || s.Size.Height > MaxSize:
		return ErrFieldSize.With(s.Size, MaxSize)
	case s.Vampires < 0 || s.Humans < 0 || s.Vampires > MaxHumanoids-s.Humans:
		return ErrPopulation.With(s.Vampires, s.Humans, MaxHumanoids)
	}
	return nil
}

// Experiment is everything that decides a series of runs.
type Experiment struct {
	Setup
	// NewStrategy makes the strategy of one run. If it is nil, the textbook's is used. The
	// strategy gets dice of its own, so that it cannot predict the field's.
	NewStrategy func(board.Dice) Strategy
	Seed        uint64
}

// Run is one field with its dice and its strategy.
type Run struct {
	Field    Field
	dice     board.Dice
	strategy Strategy
}

// Start returns one of the experiment's runs, counted from 0, before its first turn.
func (e Experiment) Start(number int) (*Run, error) {
	if err := e.Check(); err != nil {
		return nil, err
	}
	run := &Run{}
	run.restart(e, number)
	return run, nil
}

func (r *Run) restart(e Experiment, number int) {
	r.dice = board.NewDice(e.Seed, 2*uint64(number))
	r.Field.scatter(e.Setup, &r.dice)
	if e.NewStrategy != nil {
		r.strategy = e.NewStrategy(board.NewDice(e.Seed, 2*uint64(number)+1))
	}
}

// Step plays one turn.
func (r *Run) Step() { r.Field.Step(r.strategy, &r.dice) }

// play goes on until either kind is gone, which settles the result, or until the run is abandoned.
func (r *Run) play() (survivors int, isSettled bool) {
	for !r.Field.Over() && r.Field.Count(Human) > 0 {
		// One turn of a crowded field can be long, so each is checked.
		if r.Field.Abandoned() {
			return 0, false
		}
		r.Step()
	}
	return r.Field.Count(Human), true
}
