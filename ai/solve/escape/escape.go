// Package escape shows that the lamb wins where the wolves are too few to fill every lane, a lane being a pair of files.
// An escape is a strategy that takes the lamb through against every move of the wolves. It gives the winner, and no distance.
//
// # The method
//
//   - Races. The lamb has a won race if it can climb to the highest wolf's row on squares that no wolf reaches in time. That
//     alone proves its win, on any board (race.go).
//   - Horizon. A depth-first search on one core (search.go) asks whether the lamb can force a won race within some number of
//     the wolves' moves. That horizon starts at one more than the climb, the rows from the lamb up to the highest wolf, and
//     rises by two at a time, to the climb plus 23. Only the lamb is restricted, so a win is proved.
//   - Order. The lamb tries its shortest way through first, and the wolves the move that makes it longest.
//   - Notes. Each position is noted (notes.go) under a key that holds all of it, so there are no collisions. On an odd width
//     it shares the note with its mirror image. A win serves every later round.
//   - The last round. If the Effort asks for it, a last round has no horizon. If that finds no win, the wolves win.
//
// Once one of the lamb's moves wins, each other move gets a thirty-second as much work, and may stay unknown.
//
// # When it is tried
//
// There must be at most 8 wolves, and fewer than half the files. With n wolves and a climb of c, the search is expected to take
// C(c+n, n) × 2^(n-1) nodes, and 2^(n-3) times as many on a width of 2n+1 from 9 up. That is a rough fit to measurements. The
// search is made if the estimate is within three quarters of the caller's limit, and it stops at the limit or at about 16
// times the estimate (NodesFor). A node claims 44 bytes, so less memory means fewer nodes. Given the time and the same memory,
// a position always gets the same answer.
//
// # Odd widths with an even height
//
// There the top row has n dark squares and the row below has n+1, so the wolves seal the board at the start but cannot seal
// the next row. That does not make the lamb win: the wolves win 13×6, 15×6 and 17×6 whoever moves first, and the move decides
// 9×4 and 11×6. No argument is known that settles these boards, so each one is searched.
//
// The tests of package solve compare escapes with tables, and play every reply of the wolves against them.
package escape

import (
	"bergerie/board/ints"
	"bergerie/board/lamb"
)

// Escape is a proof for the lamb: the positions from which it reaches a won race, whatever the
// wolves play. It holds every position that the lamb meets while it follows the proof.
type Escape struct {
	geometry
	noteTable
	toTheEnd bool // as in Effort
}

// noteOf returns what is known of a position with the lamb to move.
func (e *Escape) noteOf(c *position) note {
	if e.winsRace(c, lamb.Lamb) {
		return wonIn(0)
	}
	return e.read(e.key(c))
}

// MovesToRace returns the most moves that the wolves make before the lamb has a won race,
// or false if the position is not proved.
func (e *Escape) MovesToRace(p *lamb.Position) (moves int, proved bool) {
	c := compact(p)
	if p.Turn() == lamb.Lamb {
		n := e.noteOf(&c)
		return n.moves(), n.won()
	}
	if e.winsRace(&c, lamb.Wolves) {
		return 0, true
	}
	replies := e.afterWolves(nil, &c)
	for i := range replies {
		n := e.noteOf(&replies[i])
		if !n.won() {
			return 0, false
		}
		moves = ints.Max(moves, n.moves()+1)
	}
	return moves, true
}

// Covers reports whether the lamb is proved to win a position.
func (e *Escape) Covers(p *lamb.Position) bool {
	_, proved := e.MovesToRace(p)
	return proved
}

// RulesOut reports whether the lamb, to move, was found to have no win however long the game lasts.
func (e *Escape) RulesOut(p *lamb.Position) bool {
	c := compact(p)
	return e.toTheEnd && p.Turn() == lamb.Lamb && e.noteOf(&c).failed(c.movesLeft())
}

// Bytes returns about how much memory the escape takes.
func (e *Escape) Bytes() int64 { return e.bytes() }

// Free lets go of the escape's memory. The escape must not be used afterwards.
func (e *Escape) Free() { *e = Escape{} }

// MayLeadTo reports whether the escape from one position might cover another. It rules out the positions of another
// board, and those with a wolf too high. The earlier position must have at most 8 wolves.
func MayLeadTo(earlier, later *lamb.Position) bool {
	if geometryOf(earlier) != geometryOf(later) {
		return false
	}
	before, after := compact(earlier), compact(later)
	for i, wolf := range after.wolves {
		if wolf.row() > before.wolves[i].row() {
			return false
		}
	}
	return true
}
