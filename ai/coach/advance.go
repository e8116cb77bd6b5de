package coach

import (
	"sort"

	"bergerie/board"
	"bergerie/board/ints"
	"bergerie/board/lamb"
)

// plainAdvances lists the moves that advance the line: a rearmost wolf steps down its own lane, and
// leaves the fewest runs of neighbours on a row. The most natural come first.
// The lamb has no say in which they are, so one that stands in the way may leave none.
func plainAdvances(p *lamb.Position) []lamb.Move {
	var best []lamb.Move
	for _, step := range laneSteps(p) {
		switch {
		case len(best) == 0 || isPlainer(p, step, best[0]):
			best = append(best[:0], step)
		case !isPlainer(p, best[0], step):
			best = append(best, step)
		}
	}
	var advances []lamb.Move
	for _, step := range best {
		if step.To != p.Lamb() {
			advances = append(advances, step)
		}
	}
	sort.SliceStable(advances, func(i, j int) bool { return awkwardness(p, advances[i]) < awkwardness(p, advances[j]) })
	return advances
}

// awkwardness ranks plain advances. Best is to make way for a wolf that lags, as one must on an odd
// width, since a lamb could get round it during a long sweep. Worst is to leave a gap.
func awkwardness(p *lamb.Position, step lamb.Move) int {
	switch {
	case p.HasWolf(step.From.Add(diagonals[2])) || p.HasWolf(step.From.Add(diagonals[3])):
		return 0
	case !leavesGap(p, step):
		return 1
	}
	return 2
}

// laneSteps lists, from the left, each wolf's step down its own lane, unless a wolf is in the way.
// In a pack with one wolf for each lane, the nth from the left owns the nth lane. In any other,
// a wolf owns the lane that it is in.
func laneSteps(p *lamb.Position) []lamb.Move {
	size, wolves := p.Size(), wolvesFromLeft(p)
	var steps []lamb.Move
	for i, wolf := range wolves {
		to := board.Cell{X: wolf.X ^ 1, Y: wolf.Y - 1}
		if len(wolves) == countLanes(size) && wolf.X/2 != i {
			to.X = wolf.X + ints.Sign(i-wolf.X/2)
		}
		if to.X == size.Width {
			to.X -= 2 // The last lane of an odd width has one file.
		}
		if size.Contains(to) && !p.HasWolf(to) {
			steps = append(steps, lamb.Move{From: wolf, To: to})
		}
	}
	return steps
}

// countLanes returns the number of pairs of files, counting a last odd file as one.
func countLanes(size board.Size) int { return (size.Width + 1) / 2 }

// isPlainer reports whether one step starts further back than another, or else leaves fewer runs.
func isPlainer(p *lamb.Position, a, b lamb.Move) bool {
	if a.From.Y != b.From.Y {
		return a.From.Y > b.From.Y
	}
	return addedRuns(p, a) < addedRuns(p, b)
}

func addedRuns(p *lamb.Position, step lamb.Move) int {
	return countNeighbours(p, step.From) - countNeighbours(p, step.To)
}

// countNeighbours counts the wolves on the two dark squares beside a square.
func countNeighbours(p *lamb.Position, c board.Cell) int {
	count := 0
	for _, x := range [...]int{c.X - 2, c.X + 2} {
		if p.HasWolf(board.Cell{X: x, Y: c.Y}) {
			count++
		}
	}
	return count
}

// leavesGap reports whether the lamb could get to the square that a wolf leaves, by the step that
// the wolf did not take.
func leavesGap(p *lamb.Position, step lamb.Move) bool {
	other := board.Cell{X: 2*step.From.X - step.To.X, Y: step.To.Y}
	return p.Size().Contains(other) && !p.HasWolf(other)
}

// advancingLine returns a plain advance and those that follow it, for as long as the lamb cannot have reached the top.
func advancingLine(p lamb.Position, first lamb.Move) []lamb.Move {
	pass := lamb.Move{From: p.Lamb(), To: p.Lamb()}
	line := []lamb.Move{first}
	for len(line) < p.Size().Height-p.Lamb().Y {
		p.Apply(line[len(line)-1])
		p.Apply(pass)
		next := plainAdvances(&p)
		if len(next) == 0 {
			break
		}
		line = append(line, next[0])
	}
	return line
}

func wolvesFromLeft(p *lamb.Position) []board.Cell {
	wolves := p.Wolves()
	sort.SliceStable(wolves, func(i, j int) bool { return wolves[i].X < wolves[j].X })
	return wolves
}
