package buffy

import "bergerie/board"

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
