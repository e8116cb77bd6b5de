package escape

import (
	"bergerie/board"
	"bergerie/board/lamb"
)

// maxRaceRows is the length of the longest race that is checked.
const maxRaceRows = 12

// WinsRace reports whether the lamb can climb past the highest wolf on squares that
// no wolf reaches in time. That proves its win on a board of any size.
func WinsRace(p *lamb.Position) bool {
	size, at := p.Size(), p.Lamb()
	high := at.Y
	// No wolf further away than this can come into the race.
	const reach = 2 * maxRaceRows
	var near []board.Cell
	for _, wolf := range p.Wolves() {
		if wolf.Y > at.Y+maxRaceRows {
			return false
		}
		if way := wolf.Sub(at); way.Y > 0 && way.X*way.X <= reach*reach {
			near = append(near, wolf)
			if wolf.Y > high {
				high = wolf.Y
			}
		}
	}
	files := map[int]bool{at.X: true}
	for y, wolfMoves := at.Y+1, int(p.Turn()); y <= high && len(files) > 0; y, wolfMoves = y+1, wolfMoves+1 {
		next := map[int]bool{}
		for x := range files {
			for _, to := range [2]board.Cell{{X: x - 1, Y: y}, {X: x + 1, Y: y}} {
				if size.Contains(to) && !threatened(to, near, wolfMoves) {
					next[to.X] = true
				}
			}
		}
		files = next
	}
	return len(files) > 0
}

// threatened reports whether one of the wolves can reach a square within a number of moves.
func threatened(square board.Cell, wolves []board.Cell, moves int) bool {
	for _, wolf := range wolves {
		if way := wolf.Sub(square); 0 <= way.Y && way.Y <= moves && way.X*way.X <= way.Y*way.Y {
			return true
		}
	}
	return false
}
