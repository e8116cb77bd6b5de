package model

import (
	"context"

	"bergerie/board"
	"bergerie/board/buffy"
	"bergerie/board/yield"
)

// ErrOthers is the reason why an experiment's Others are refused.
const ErrOthers board.Message = "a field holds 0 or more of each kind, and at most %d in all"

// maxTurns ends a measured run that other kinds keep from ending.
const maxTurns = 100_000

// Experiment is a series of runs that may hold registered kinds too.
type Experiment struct {
	buffy.Experiment
	// Others holds a number of humanoids for each of the OtherKinds, or for the first of them.
	Others []int
}

func (e Experiment) countOthers() (int, error) {
	if err := e.Check(); err != nil {
		return 0, err
	}
	total := 0
	for kind, count := range e.Others {
		if count < 0 || count > buffy.MaxHumanoids-e.Vampires-e.Humans-total || kind >= len(OtherKinds()) {
			return 0, ErrOthers.With(buffy.MaxHumanoids)
		}
		total += count
	}
	return total, nil
}

// Start returns the field of one of the runs, counted from 0, before its first turn.
func (e Experiment) Start(number int) (*Field, error) {
	if _, err := e.countOthers(); err != nil {
		return nil, err
	}
	f := &Field{size: e.Size, dice: dice{Dice: board.NewDice(e.Seed, 2*uint64(number))}}
	slayer := &Buffy{}
	if e.NewStrategy != nil {
		slayer.Strategy = e.NewStrategy(board.NewDice(e.Seed, 2*uint64(number)+1))
	}
	f.enter(slayer, f.randomCell(), 0)
	f.scatter(kinds[buffy.Vampire], e.Vampires)
	f.scatter(kinds[buffy.Human], e.Humans)
	for kind, count := range e.Others {
		f.scatter(OtherKinds()[kind], count)
	}
	return f, nil
}

func (f *Field) scatter(kind Kind, count int) {
	for i := 0; i < count; i++ {
		f.lastNumber++
		f.enter(kind.New(), f.randomCell(), f.lastNumber)
	}
}

func (f *Field) randomCell() board.Cell {
	return board.Cell{X: f.Roll(f.size.Width), Y: f.Roll(f.size.Height)}
}

// Measure is buffy.Experiment's, which it calls if only the course's kinds take part.
// Otherwise it plays the runs on this model, on one thread.
func (e Experiment) Measure(ctx context.Context, runs, threads int, progress func(runs int)) (buffy.Statistics, error) {
	var statistics buffy.Statistics
	others, err := e.countOthers()
	if err != nil {
		return statistics, err
	}
	if others == 0 {
		return e.Experiment.Measure(ctx, runs, threads, progress)
	}
	for number := 0; number < runs; number++ {
		outcome, err := e.Play(ctx, number)
		if err != nil {
			return statistics, err
		}
		statistics.Add(outcome.Saved)
		if progress != nil {
			progress(statistics.Runs)
		}
	}
	return statistics, nil
}

// Outcome is the result of a run, and the number of turns after which it was settled.
type Outcome struct{ Saved, Turns int }

// Play plays one of the runs, counted from 0, until no vampire or no human is left.
func (e Experiment) Play(ctx context.Context, number int) (Outcome, error) {
	f, err := e.Start(number)
	if err != nil {
		return Outcome{}, err
	}
	for err == nil && f.Count(VampireKind) > 0 && f.Count(HumanKind) > 0 && f.turn < maxTurns {
		f.NextTurn()
		err = yield.Err(ctx)
	}
	return Outcome{Saved: f.Count(HumanKind), Turns: f.turn}, err
}
