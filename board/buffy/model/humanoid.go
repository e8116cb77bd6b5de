// Package model is Buffy against the vampires as the course designs it.
//
// A Field holds humanoids. In a turn each chooses an Action, then each action is executed, and
// then the dead are removed. Each kind of humanoid is one file, and Register adds others;
// docs/buffy.md has an example. The screen runs on this package. Package buffy plays the very
// same runs on plain arrays, for the statistics and the strategies.
package model

import "bergerie/board"

// Humanoid is what lives on a field. Embedding Body gives all of it but Kind and Choose.
type Humanoid interface {
	// Kind returns the name that the humanoid's kind is registered under.
	Kind() string
	// Choose returns the next action, or nil to do nothing. It only looks at the field,
	// which is as the turn began.
	Choose(*Field) Action

	Number() int
	Position() board.Cell
	IsAlive() bool
	body() *Body
}

// Body is a humanoid's position, its life and its next action.
type Body struct {
	number   int
	position board.Cell
	isDead   bool
	action   Action
}

// Number tells a humanoid from the others of its field. One that turns into a vampire keeps it.
func (b *Body) Number() int { return b.number }

// Position returns the humanoid's cell.
func (b *Body) Position() board.Cell { return b.position }

// IsAlive is false from a humanoid's death, though it stays on the field until the turn ends.
func (b *Body) IsAlive() bool { return !b.isDead }

// InReach reports whether another is on the same cell, or on one of the eight around it.
func (b *Body) InReach(other Humanoid) bool {
	way := other.Position().Sub(b.position)
	return way.X*way.X+way.Y*way.Y <= 2
}

func (b *Body) body() *Body { return b }

// executeAction does not ask whether the humanoid is alive: all act at once, so one that
// is killed in this turn still acts.
func (b *Body) executeAction(f *Field) {
	if b.action != nil {
		b.action.Execute(f)
	}
	b.action = nil
}
