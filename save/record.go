// Package save reads and writes what players keep: game records, the score
// archive and settings.
package save

import (
	"time"

	"bergerie/board"
)

// Seat says who holds a side.
type Seat struct {
	Name    string // a human's name; it is kept while a machine has the seat
	Machine string // the player's name, such as level2; empty for a human
}

// IsHuman reports whether a human holds the seat.
func (s Seat) IsHuman() bool { return s.Machine == "" }

// Comment is a remark that follows a number of moves.
type Comment struct {
	Ply  int
	Text string
}

// Record is a game: its setup, its moves and who played them.
type Record struct {
	ID       string
	Game     board.Game
	Moves    []string
	Seats    [2]Seat
	Comments []Comment // in order of ply
	Date     time.Time
	Seed     uint64 // of the machine's play
	Assisted bool   // by an undo, a hint or a change of sides
}
