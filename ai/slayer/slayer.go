// Package slayer holds the strategies that tell Buffy where to go, and finds them by name.
//
// The strategy nearest heads for the nearest vampire, and is built into package buffy. The
// strategy intercept cuts off a vampire that is near and about to bite. The strategy planner tries
// several targets in simulated games, and picks the one that saves the most humans. Register adds others.
// A Sweep compares strategies and settings (sweep.go).
package slayer

import (
	"strings"

	"bergerie/board"
	"bergerie/board/buffy"
)

// ErrStrategy is the reason for a name that is no strategy's.
const ErrStrategy board.Message = "%q is not a strategy: choose one of %s"

// entry is a strategy by name. create is nil for nearest, which package buffy plays itself.
type entry struct {
	name   string
	create func(board.Dice) buffy.Strategy
}

var strategies = []entry{
	{"nearest", nil},
	{"intercept", func(board.Dice) buffy.Strategy { return intercept{} }},
	{"planner", newPlanner},
}

// Register adds a strategy, under a name in lower case. create makes it anew for each run,
// with dice of its own. Call Register from an init function.
func Register(name string, create func(board.Dice) buffy.Strategy) {
	strategies = append(strategies, entry{name, create})
}

// Names lists the strategies: the built-in ones, weakest first, and then the others. The first is the default.
func Names() []string {
	var names []string
	for _, s := range strategies {
		names = append(names, s.name)
	}
	return names
}

// Experiment returns the experiment of a setup, a strategy's name and a seed, once it has checked them.
func Experiment(setup buffy.Setup, strategy string, seed uint64) (buffy.Experiment, error) {
	e := buffy.Experiment{Setup: setup, Seed: seed}
	for _, s := range strategies {
		if s.name == strategy {
			e.NewStrategy = s.create
			return e, setup.Check()
		}
	}
	return e, ErrStrategy.With(board.Excerpt(strategy), strings.Join(Names(), ", "))
}
