// Package slayer holds Buffy's strategies, by name.
package slayer

import (
	"strings"

	"bergerie/board"
	"bergerie/board/buffy"
)

// ErrStrategy is the reason for a name that is no strategy's.
const ErrStrategy board.Reason = "%q is not a strategy: choose one of %s"

// Names lists the strategies, weakest first. The first is the default.
func Names() []string { return []string{"nearest", "intercept", "planner"} }

// Experiment returns the experiment of a setup, a strategy's name and a seed, once it has checked them.
func Experiment(setup buffy.Setup, strategy string, seed uint64) (buffy.Experiment, error) {
	e := buffy.Experiment{Setup: setup, Seed: seed}
	switch strategy {
	case "nearest":
	case "intercept":
		e.NewStrategy = func(board.Dice) buffy.Strategy { return intercept{} }
	case "planner":
		e.NewStrategy = newPlanner
	default:
		return e, ErrStrategy.With(board.Excerpt(strategy), strings.Join(Names(), ", "))
	}
	return e, setup.Check()
}
