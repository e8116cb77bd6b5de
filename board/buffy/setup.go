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
