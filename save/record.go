// Package save reads and writes what players keep: game records, the score
// archive and settings.
package save

import (
	"crypto/rand"
	"encoding/hex"
	"strconv"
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

// Holder returns the name of the human or the machine in the seat.
func (s Seat) Holder() string {
	switch {
	case !s.IsHuman():
		return s.Machine
	case s.Name == "":
		return "?"
	}
	return s.Name
}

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
	Date     time.Time // of the last move
	Seed     uint64    // of the machine's play
	Assisted bool      // by an undo, a hint or a change of sides
	// Outcome is how the game stands after Moves, or how a forfeit or a resignation ended it.
	Outcome board.Outcome
	// Extra holds the tags that mean nothing to this program; they are written back.
	Extra []board.Tag
	// Warnings names what the file held that was not understood, though the game could be read. They are not written back.
	Warnings []error
}

// Result returns the winning side's name, "draw", or "" while the game goes on.
func (r Record) Result() string {
	switch {
	case !r.Outcome.Over:
		return ""
	case r.Outcome.Draw:
		return "draw"
	}
	return r.Game.Sides()[r.Outcome.Winner]
}

// Identified returns the record with an id. One that was typed without gets an id that
// follows from all that it holds, so that it is the same game each time that it is opened.
func (r Record) Identified() Record {
	if r.ID == "" {
		r.ID = hashOf(r.Text())
	}
	return r
}

// NewID returns an id that no other game has. It owes nothing to the seed: the
// same game played twice is two games.
func NewID() string {
	var id [8]byte
	if _, err := rand.Read(id[:]); err != nil {
		return strconv.FormatInt(time.Now().UnixNano(), 16)
	}
	return hex.EncodeToString(id[:])
}
