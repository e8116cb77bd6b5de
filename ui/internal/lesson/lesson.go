// Package lesson holds the lessons of wolf and lamb, as positions, moves and words.
// Its tests check every claim that they make against the solver and the wolves' method.
package lesson

import (
	"strings"
	"sync"

	"bergerie/ai/method"
	"bergerie/board"
	"bergerie/board/lamb"
)

// Lesson is a few steps on one subject.
type Lesson struct {
	// ID names the lesson in a user's progress, and so never changes.
	ID    string
	Title board.Message
	Steps []Step
}

// Step is one thing to do on the board.
type Step struct {
	// Position is where it starts, and Side is the pupil's.
	Position string
	Side     board.Side
	// Line holds the first moves of both sides: those that the machine plays, and those that the pupil must find.
	Line string
	// PlaysOut has the game go on after the line, against level 5. Any move that keeps the win will then do.
	PlaysOut bool
	// Task sets the scene, and so holds only until the pupil has moved. Moral says what to remember once the step is done.
	Task, Moral board.Message
	// Cues lead to the pupil's first moves, one each.
	Cues []board.Message
	// Aim, if not empty, replaces the side's usual one. It must be true in every position.
	Aim board.Message
}

var aims = [2]board.Message{lamb.Lamb: "Get the lamb through to the top row.", lamb.Wolves: "Keep the lamb from passing, and trap it."}

// TaskAt returns what to do after some moves: the task, and later the aim, unless the cues are leading the pupil.
func (s Step) TaskAt(ply int) board.Message {
	switch moves := s.PupilsMoves(ply); {
	case moves == 0:
		return s.Task
	case moves < len(s.Cues):
		return ""
	case s.Aim != "":
		return s.Aim
	}
	return aims[s.Side]
}

// CueAt returns the cue after some moves, or nothing if it is not the pupil's turn.
func (s Step) CueAt(ply int) board.Message {
	moves := s.PupilsMoves(ply)
	if isPupilsTurn := s.PupilsMoves(ply+1) > moves; !isPupilsTurn || moves >= len(s.Cues) {
		return ""
	}
	return s.Cues[moves]
}

// PupilsMoves counts the pupil's own among the first moves of both sides.
func (s Step) PupilsMoves(ply int) int {
	if start := s.Start(); start.Turn() == s.Side {
		return (ply + 1) / 2
	}
	return ply / 2
}

// Start returns the step's position.
func (s Step) Start() lamb.Position {
	position, err := lamb.ParsePosition(s.Position)
	if err != nil {
		panic(err) // The tests read every position.
	}
	return position
}

// Moves returns the line, move by move.
func (s Step) Moves() []string { return strings.Fields(s.Line) }

// The ids of the whole game against level 5, and of the drill that follows it.
const (
	WholeGame = "level5"
	Drill     = "exceptions"
)

var addDrill sync.Once

// All returns the lessons in order. The caller must not change them.
func All() []Lesson {
	addDrill.Do(func() { lessons = append(lessons, newDrill()) })
	return lessons
}

// newDrill has a step for each exception of the method. They are shuffled, since the table lists those with one answer together.
func newDrill() Lesson {
	var steps []Step
	dice := board.DiceFor(0, Drill)
	for _, example := range method.Examples() {
		if !example.Entry.Exception {
			continue
		}
		steps = append(steps, Step{
			Position: example.Position.String(), Side: lamb.Wolves, Line: example.Move.String(),
			Task: "With the lamb there, the method does not play this shape's usual move. Find the one that it plays.",
		})
		last, other := len(steps)-1, dice.Roll(len(steps))
		steps[last], steps[other] = steps[other], steps[last]
	}
	return Lesson{ID: Drill, Title: "Drill: the exceptions", Steps: steps}
}
