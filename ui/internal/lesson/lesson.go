// Package lesson holds the lessons of wolf and lamb, as positions, moves and words.
// Its tests check every claim that they make against the solver and the wolves' method.
package lesson

import (
	"strings"

	"bergerie/board"
	"bergerie/board/ints"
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
	// Task says what to do, and Moral what to remember once it is done.
	Task, Moral board.Message
	// Cues, if there are any, lead to each of the pupil's moves in turn. The last stays for any that follow.
	Cues []board.Message
}

// CueAt returns the cue after some moves, or nothing if it is not the pupil's turn.
func (s Step) CueAt(ply int) board.Message {
	start := s.Start()
	if len(s.Cues) == 0 || (ply%2 == 0) != (start.Turn() == s.Side) {
		return ""
	}
	return s.Cues[ints.Min(ply/2, len(s.Cues)-1)]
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

// All returns the lessons in order. The caller must not change them.
func All() []Lesson { return lessons }
