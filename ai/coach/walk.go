package coach

import (
	"bergerie/board"
	"bergerie/board/ints"
	"bergerie/board/lamb"
	"bergerie/board/yield"
)

// nearSteps is the distance of a wolf that stops a walk. The lamb can still turn back from there.
const nearSteps = 3

var diagonals = [...]board.Cell{{X: -1, Y: -1}, {X: 1, Y: -1}, {X: -1, Y: 1}, {X: 1, Y: 1}}

// StepTowards returns the lamb's next step on a shortest way to a dark square. It returns false if
// the lamb is there, if it is not the lamb's turn, or if no step gets nearer. Where wolves bar every
// way, the lamb heads straight for the square, since they may have moved by the time it arrives.
func StepTowards(p lamb.Position, target board.Cell) (lamb.Move, bool) {
	size := p.Size()
	if p.Turn() != lamb.Lamb || !size.Contains(target) || !lamb.IsDark(target) {
		return lamb.Move{}, false
	}
	distance := distancesTo(&p, target)
	var best lamb.Move
	found := false
	for _, move := range p.Moves() {
		endsGameEarly := move.To.Y == size.Height-1 && target.Y != move.To.Y
		if endsGameEarly || distance(move.To) >= distance(move.From) {
			continue
		}
		if !found || deviation(size, move.To, target) < deviation(size, best.To, target) {
			best = move
			found = true
		}
	}
	return best, found
}

// distancesTo returns a function that counts the steps to a target from the lamb's square or one
// next to it. It goes round the wolves if there is a way, and otherwise ignores them.
func distancesTo(p *lamb.Position, target board.Cell) func(board.Cell) int {
	size := p.Size()
	// Counting down from the number of squares lets zero stand for a square that was not reached.
	squares := size.Width * size.Height
	nearness := make([]int16, squares)
	index := func(c board.Cell) int { return c.Y*size.Width + c.X }
	nearness[index(target)] = int16(squares)
	var meter yield.Meter
	for queue := []board.Cell{target}; len(queue) > 0; queue = queue[1:] {
		if queue[0] == p.Lamb() {
			return func(c board.Cell) int { return squares - int(nearness[index(c)]) }
		}
		for _, step := range diagonals {
			next := queue[0].Add(step)
			if size.Contains(next) && next.Y < size.Height-1 && nearness[index(next)] == 0 && !p.HasWolf(next) {
				nearness[index(next)] = nearness[index(queue[0])] - 1
				queue = append(queue, next)
			}
		}
		meter.Add(1)
	}
	return func(c board.Cell) int { return stepsBetween(c, target) }
}

// deviation ranks squares that are equally many steps from a target. The one most in line with it
// comes first, which makes a narrow zigzag, and then the one further from the edges.
func deviation(size board.Size, c, target board.Cell) int {
	way := target.Sub(c)
	offCentre := ints.Abs(2*c.X-size.Width+1) + ints.Abs(2*c.Y-size.Height+1)
	return (way.X*way.X+way.Y*way.Y)*(size.Width+size.Height) + offCentre
}

// stepsBetween is the distance between two dark squares of an empty board.
func stepsBetween(a, b board.Cell) int {
	return ints.Max(ints.Abs(a.X-b.X), ints.Abs(a.Y-b.Y))
}

// IsWolfNear reports whether a wolf is close enough to the lamb that a walk should stop.
func IsWolfNear(p lamb.Position) bool { return hasWolfWithin(&p, nearSteps) }

// hasWolfWithin reports whether a wolf is within some steps of the lamb. Wolves never go back, so
// one on a lower row counts only if it takes a square from the lamb now.
func hasWolfWithin(p *lamb.Position, steps int) bool {
	at := p.Lamb()
	for y := at.Y; y <= at.Y+steps; y++ {
		for x := at.X - steps; x <= at.X+steps; x++ {
			if p.HasWolf(board.Cell{X: x, Y: y}) {
				return true
			}
		}
	}
	return p.HasWolf(at.Add(diagonals[0])) || p.HasWolf(at.Add(diagonals[1]))
}
