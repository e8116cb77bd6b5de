// Package robotlab holds a world of robots as it is edited and run, with no screen.
//
// A world at any turn follows from its start, its seed and its edits. So going back is playing
// again from the start, which restores even what a robot keeps to itself.
package robotlab

import (
	"context"

	"bergerie/board/robots"
	"bergerie/board/yield"
	"bergerie/save"
)

// neverSaved is the count of saved edits when no undo can lead back to what was saved.
const neverSaved = -1

// Lab is a world's start and all that was done to it. Its methods return a
// changed copy, so another goroutine may go on reading the one that it has.
type Lab struct {
	// Name is the one that the world was loaded or saved under, if any.
	Name string
	Seed uint64
	// Turn is the one that the user has come to.
	Turn int

	// start is the scenario before any edit, and startCount its number of robots.
	start      string
	startCount int
	// edits holds them in the order they were made, which after going back is not that of their turns.
	edits []Edit
	// saved is how many of them the saved scenario has.
	saved int
}

// New returns a lab that starts from a world as it now stands.
func New(world robots.World, name string, seed uint64) Lab {
	return Lab{Name: name, Seed: seed, start: save.ScenarioText(world), startCount: world.Count()}
}

// With returns the lab with one more edit.
func (l Lab) With(edit Edit) Lab {
	count := len(l.edits)
	l.edits = append(l.edits[:count:count], edit)
	return l
}

// Undone returns the lab without its last edit, at the turn of that edit, and the edit. It must have one.
func (l Lab) Undone() (Lab, Edit) {
	count := len(l.edits) - 1
	last := l.edits[count]
	l.edits = l.edits[:count]
	l.Turn = last.Turn
	if l.saved > count {
		l.saved = neverSaved
	}
	return l, last
}

// Saved returns the lab once its world at a turn is saved under a name. Edits of later turns are not in that file.
func (l Lab) Saved(name string, turn int) Lab {
	l.Name = name
	l.saved = len(l.edits)
	if l.EditsAfter(turn) > 0 {
		l.saved = neverSaved
	}
	return l
}

// HasEdits reports whether there is an edit to undo.
func (l Lab) HasEdits() bool { return len(l.edits) > 0 }

// HasUnsavedEdits reports whether replacing the world would lose work.
func (l Lab) HasUnsavedEdits() bool { return l.saved != len(l.edits) }

// EditsAfter counts the edits that belong to later turns than one.
func (l Lab) EditsAfter(turn int) int {
	count := 0
	for _, edit := range l.edits {
		if edit.Turn > turn {
			count++
		}
	}
	return count
}

// Cost estimates the work of Replay, in robots' acts.
func (l Lab) Cost() int64 {
	const turnsToRead = 10 // Reading a robot takes about as long as this many acts.
	count := l.startCount + 1
	for _, edit := range l.edits {
		count += len(edit.Changes)
	}
	return int64(count) * (int64(l.Turn) + turnsToRead)
}

// Replay plays from the start up to the lab's turn. It tells progress of each turn that is done.
func (l Lab) Replay(ctx context.Context, withTrails bool, progress func(turn int)) (*Run, error) {
	world, err := save.ParseScenario([]byte(l.start))
	if err != nil {
		return nil, err
	}
	run := NewRun(world, l.Seed)
	run.SetTrails(withTrails)
	// An edit that a full world refuses now was not refused when it was made, and must not bar the way back.
	_ = l.applyEdits(run)
	for run.Turn < l.Turn {
		if err := yield.Err(ctx); err != nil {
			return nil, err
		}
		_ = l.Step(run)
		progress(run.Turn)
	}
	return run, nil
}

// Step plays a turn, and makes the edits that belong to it. Its error is a robot's fault, or a refused edit.
func (l Lab) Step(run *Run) error {
	fault := run.playTurn()
	if err := l.applyEdits(run); err != nil {
		return err
	}
	return fault
}

func (l Lab) applyEdits(run *Run) (refusal error) {
	for _, edit := range l.edits {
		if edit.Turn != run.Turn {
			continue
		}
		for _, change := range edit.Changes {
			if err := change.Apply(run.World); err != nil {
				refusal = err
			}
		}
	}
	return refusal
}
