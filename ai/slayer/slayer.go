// Package slayer holds the strategies that tell Buffy where to go, and finds them by name.
//
// The strategy nearest heads for the nearest vampire, and is built into package buffy. The
// strategy intercept cuts off a vampire that is near and about to bite. The strategy planner tries
// several targets in simulated games, and picks the one that saves the most humans.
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
