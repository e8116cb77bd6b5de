package record

import (
	"strconv"
	"strings"

	"bergerie/board"
)

// Match is a game's place in a match: a pair of games from one start, with the sides swapped. Its zero value is no match.
type Match struct {
	// Game is 1 or 2.
	Game int
	// First is how the first game ended, in the second.
	First Ending
}

// Ending is as much of a game's result as a match needs.
type Ending struct {
	IsDraw bool
	// Winner is the side that has won, and Moves how many it has played.
	Winner board.Side
	Moves  int
}

// Ending returns that of a game that is over.
func (r Record) Ending() Ending {
	if r.Outcome.Draw {
		return Ending{IsDraw: true}
	}
	plies := len(r.Moves)
	if r.Game.Start().Turn() == r.Outcome.Winner {
		plies++
	}
	return Ending{Winner: r.Outcome.Winner, Moves: plies / 2}
}

// IsSecondGameDue reports whether a game is the first of a match, and is over.
func (r Record) IsSecondGameDue() bool { return r.Match.Game == 1 && r.Outcome.Over }

// SecondGame returns the game that follows the first of a match.
func (r Record) SecondGame() Record {
	return Record{
		ID: SecondID(r.ID), Game: r.Game, Seats: [2]Seat{r.Seats[1], r.Seats[0]}, Clock: r.Clock,
		Match: Match{Game: 2, First: r.Ending()},
	}
}

// SecondID returns the id of a match's second game, given that of its first.
func SecondID(first string) string { return IDFrom(first + " second") }

// Standing is how a match stands. Each player is given by the side that they hold in the present game.
type Standing struct {
	// HalfPoints counts two for a win, and one for a draw.
	HalfPoints [2]int
	// Moves holds the length of each player's last win, or 0.
	Moves [2]int
	// Outcome is the match's. If each has won a game, the quicker win takes it.
	Outcome board.Outcome
}

// Standing returns how the game's match stands.
func (r Record) Standing() Standing {
	var s Standing
	if r.Match.Game == 2 {
		first := r.Match.First
		first.Winner = first.Winner.Other() // That player has changed sides since.
		s.add(first)
	}
	if r.Outcome.Over {
		s.add(r.Ending())
	}
	if r.Match.Game != 2 || !r.Outcome.Over {
		return s
	}
	lead := s.HalfPoints[0] - s.HalfPoints[1]
	if lead == 0 {
		lead = s.Moves[1] - s.Moves[0]
	}
	s.Outcome = board.Outcome{Over: true, Draw: lead == 0}
	if lead < 0 {
		s.Outcome.Winner = 1
	}
	return s
}

func (s *Standing) add(e Ending) {
	if e.IsDraw {
		s.HalfPoints[0]++
		s.HalfPoints[1]++
		return
	}
	s.HalfPoints[e.Winner] += 2
	s.Moves[e.Winner] = e.Moves
}

// matchTag is "1" in a first game. In a second it goes on with how the first ended: "2 wolves 22", or "2 draw".
const matchTag = "MatchGame"

func (r Record) matchText() string {
	switch first := r.Match.First; {
	case r.Match.Game == 0:
		return ""
	case r.Match.Game == 1:
		return "1"
	case first.IsDraw:
		return "2 draw"
	default:
		return "2 " + r.Game.Sides()[first.Winner] + " " + strconv.Itoa(first.Moves)
	}
}

// readMatchTag leaves a value that it does not know among the extra tags.
func (r *Record) readMatchTag() {
	words := strings.Fields(board.Lookup(r.Extra, matchTag))
	switch text := strings.Join(words, " "); {
	case text == "1":
		r.Match.Game = 1
	case text == "2 draw":
		r.Match = Match{Game: 2, First: Ending{IsDraw: true}}
	case len(words) == 3 && words[0] == "2":
		moves, err := strconv.ParseUint(words[2], 10, 20)
		for side, name := range r.Game.Sides() {
			if err == nil && name == words[1] {
				r.Match = Match{Game: 2, First: Ending{Winner: board.Side(side), Moves: int(moves)}}
			}
		}
	}
	if r.Match.Game > 0 {
		r.takeExtra(matchTag)
	}
}
