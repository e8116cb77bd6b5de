package coach

import (
	"bergerie/board"
	"bergerie/board/ints"
	"bergerie/board/lamb"
	"bergerie/board/yield"
)

// upSteps and allSteps start with the steps up, so that a tie goes to the way that climbs first.
var (
	allSteps = []board.Cell{{X: -1, Y: 1}, {X: 1, Y: 1}, {X: -1, Y: -1}, {X: 1, Y: -1}}
	upSteps  = allSteps[:2]
)

func isEmpty(p *lamb.Position, c board.Cell) bool { return p.Size().Contains(c) && !p.HasWolf(c) }

func canStepUp(p *lamb.Position) bool {
	return isEmpty(p, p.Lamb().Add(upSteps[0])) || isEmpty(p, p.Lamb().Add(upSteps[1]))
}

func rearRow(p *lamb.Position) int { return p.Wolves()[0].Y }

// shortestWay returns the squares of a shortest way to the top if the wolves stood still, or nil if
// the line is closed. The game must not be over.
func shortestWay(p *lamb.Position) []board.Cell {
	return searchWay(p, allSteps,
		func(c board.Cell) bool { return !p.HasWolf(c) },
		func(c board.Cell) bool { return c.Y == p.Size().Height-1 })
}

// raceWay returns a way up, as far as the lamb is through, whose squares no wolf reaches in time.
func raceWay(p *lamb.Position) []board.Cell {
	reach, headStart := reachOf(p), 0
	if p.Turn() == lamb.Lamb {
		headStart = 1
	}
	return searchWay(p, upSteps,
		func(c board.Cell) bool { return reach.movesTo(c) > c.Y-p.Lamb().Y-headStart },
		reach.isThrough)
}

// searchWay finds a shortest way of at least one step for the lamb, over allowed squares to a goal.
func searchWay(p *lamb.Position, steps []board.Cell, allowed, isGoal func(board.Cell) bool) []board.Cell {
	yield.Now()
	size := p.Size()
	arrivals := make([]uint8, size.Width*size.Height) // the number of the step that led to each square, plus one
	for queue := []board.Cell{p.Lamb()}; len(queue) > 0; queue = queue[1:] {
		for i, step := range steps {
			to := queue[0].Add(step)
			if !size.Contains(to) || arrivals[to.Y*size.Width+to.X] != 0 || !allowed(to) {
				continue
			}
			arrivals[to.Y*size.Width+to.X] = uint8(i + 1)
			if isGoal(to) {
				return traceBack(p, steps, arrivals, to)
			}
			queue = append(queue, to)
		}
	}
	return nil
}

func traceBack(p *lamb.Position, steps []board.Cell, arrivals []uint8, end board.Cell) []board.Cell {
	var way []board.Cell
	for at := end; at != p.Lamb(); at = at.Sub(steps[arrivals[at.Y*p.Size().Width+at.X]-1]) {
		way = append(way, at)
	}
	for i, j := 0, len(way)-1; i < j; i, j = i+1, j-1 {
		way[i], way[j] = way[j], way[i]
	}
	return way
}

// unreachable is more moves than any wolf has.
const unreachable = 2 * lamb.MaxSize

// wolfReach holds, for the rows above the lamb, how soon a wolf could be on each square if nothing were in its way.
type wolfReach struct {
	size  board.Size
	moves []uint8
}

func reachOf(p *lamb.Position) wolfReach {
	r := wolfReach{p.Size(), make([]uint8, p.Size().Width*p.Size().Height)}
	for y := r.size.Height - 1; y > p.Lamb().Y; y-- {
		for x := y % 2; x < r.size.Width; x += 2 {
			if c := (board.Cell{X: x, Y: y}); !p.HasWolf(c) {
				above := ints.Min(r.movesTo(c.Add(upSteps[0])), r.movesTo(c.Add(upSteps[1])))
				r.moves[y*r.size.Width+x] = uint8(ints.Min(above+1, unreachable))
			}
		}
	}
	return r
}

func (r wolfReach) movesTo(c board.Cell) int {
	if !r.size.Contains(c) {
		return unreachable
	}
	return int(r.moves[c.Y*r.size.Width+c.X])
}

// safeStep finds a step up that no wolf can ever reach. No wolf can reach the squares above it either.
func (r wolfReach) safeStep(from board.Cell) (board.Cell, bool) {
	for _, step := range upSteps {
		if to := from.Add(step); r.size.Contains(to) && r.movesTo(to) == unreachable {
			return to, true
		}
	}
	return board.Cell{}, false
}

func (r wolfReach) isThrough(c board.Cell) bool {
	_, found := r.safeStep(c)
	return found || c.Y == r.size.Height-1
}

func isLambThrough(p *lamb.Position) bool { return reachOf(p).isThrough(p.Lamb()) }
