package coach

import (
	"bergerie/board"
	"bergerie/board/ints"
	"bergerie/board/lamb"
	"bergerie/board/yield"
)

// edgeFiles is the number of files on each side that a climbing lamb steers out of.
const edgeFiles = 3

// climbingSteps lists the lamb's steps up. The first keeps to its lane, unless that is near an edge.
func climbingSteps(p *lamb.Position) []lamb.Move {
	at, width := p.Lamb(), p.Size().Width
	file := at.X ^ 1
	if file < edgeFiles || file >= width-edgeFiles {
		file = at.X + ints.Sign(2*(width-2*at.X)-1)
	}
	var steps []lamb.Move
	for _, x := range [...]int{file, 2*at.X - file} {
		if step := (lamb.Move{From: at, To: board.Cell{X: x, Y: at.Y + 1}}); p.Check(step) == nil {
			steps = append(steps, step)
		}
	}
	return steps
}

// winningRaces returns those of the lamb's steps up from which it can climb to the top on squares
// that no wolf reaches in time. Unlike the solver's check, it looks any distance ahead.
func winningRaces(p *lamb.Position, steps []lamb.Move) []lamb.Move {
	size, wolves := p.Size(), p.Wolves()
	// open[x+1] tells whether the race is won from file x of the row last looked at.
	var open [lamb.MaxSize + 2]bool
	var meter yield.Meter
	for y := size.Height - 1; y > p.Lamb().Y; y-- {
		reached := reachedFiles(wolves, y, y-p.Lamb().Y-1)
		// Rows take turns with the odd and the even files, so this leaves the row above as it is.
		for x := y % 2; x < size.Width; x += 2 {
			open[x+1] = !reached[x] && (y == size.Height-1 || open[x] || open[x+2])
		}
		meter.Add(len(wolves))
	}
	var winning []lamb.Move
	for _, step := range steps {
		if open[step.To.X+1] {
			winning = append(winning, step)
		}
	}
	return winning
}

// reachedFiles marks the files of row y that one of the wolves can reach within a number of moves.
func reachedFiles(wolves []board.Cell, y, moves int) (reached [lamb.MaxSize]bool) {
	var changes [lamb.MaxSize + 1]int
	for _, wolf := range wolves {
		if rows := wolf.Y - y; 0 <= rows && rows <= moves {
			changes[ints.Max(0, wolf.X-rows)]++
			changes[ints.Min(lamb.MaxSize, wolf.X+rows+1)]--
		}
	}
	count := 0
	for x := range reached {
		count += changes[x]
		reached[x] = count > 0
	}
	return reached
}
