package coach

import (
	"context"

	"bergerie/ai"
	"bergerie/ai/solve"
	"bergerie/board"
	"bergerie/board/ints"
	"bergerie/board/lamb"
	"bergerie/board/yield"
)

const (
	// farRows is how far below every wolf the lamb must be for a move to be routine in a game that is
	// lost, or of which nothing can be known.
	farRows = 10
	// packSteps is the distance from a wolf at which the lamb's climb ends.
	packSteps = 4
)

// Step is a move that needs no thought.
type Step struct {
	Move lamb.Move
	// Unchecked tells that nothing can be known on this board, so the move may change the result.
	Unchecked bool
	// ShortOfMemory tells that more would be known with more memory.
	ShortOfMemory bool
}

// Routine returns the move that needs no thought, or false at a real choice. A move is given only
// if it is forced or known to keep the result, or else as Unchecked while the lamb is far from the
// wolves. Routine waits for a table or a proof, and returns false if ctx ends. progress may be nil.
func (c *Coach) Routine(ctx context.Context, p lamb.Position, progress func(ai.Progress)) (Step, bool) {
	var step Step
	var found bool
	switch moves := p.Moves(); {
	case len(moves) <= 1:
		step, found = firstOf(moves)
	case p.Turn() == lamb.Lamb:
		step, found = c.lambRoutine(ctx, &p, progress)
	default:
		step, found = c.wolvesRoutine(ctx, &p, progress)
	}
	// An analysis that was cut short looks like that of a board of which nothing can be known, so it is not trusted.
	if !found || yield.Err(ctx) != nil {
		return Step{}, false
	}
	return step, true
}

func firstOf(moves []lamb.Move) (Step, bool) {
	if len(moves) == 0 {
		return Step{}, false
	}
	return Step{Move: moves[0]}, true
}

func firstUnchecked(moves []lamb.Move, analysis solve.Analysis) (Step, bool) {
	step, found := firstOf(moves)
	step.Unchecked, step.ShortOfMemory = true, analysis.ShortOfMemory
	return step, found
}

func (c *Coach) lambRoutine(ctx context.Context, p *lamb.Position, progress func(ai.Progress)) (Step, bool) {
	steps := climbingSteps(p)
	if racing := winningRaces(p, steps); len(racing) > 0 {
		return firstOf(racing)
	}
	if hasWolfWithin(p, packSteps) {
		return Step{}, false
	}
	switch analysis := c.analyseReporting(ctx, *p, progress); {
	case analysis.WonBy(lamb.Lamb):
		return firstOf(keepingWin(p, steps, analysis))
	case analysis.Known:
		return firstOf(steps)
	case isLambFar(p):
		// Without a table, nothing can show that the lamb wins from this far away.
		return firstUnchecked(steps, analysis)
	}
	return Step{}, false
}

func (c *Coach) wolvesRoutine(ctx context.Context, p *lamb.Position, progress func(ai.Progress)) (Step, bool) {
	advances := plainAdvances(p)
	if len(advances) == 0 {
		return Step{}, false
	}
	switch analysis := c.analyseReporting(ctx, *p, progress); {
	case analysis.WonBy(lamb.Wolves):
		return firstOf(c.winningAdvances(ctx, p, advances, analysis))
	case !isLambFar(p) || analysis.OutsideProof:
		return Step{}, false
	case analysis.Known:
		return firstOf(advances)
	default:
		return firstUnchecked(advances, analysis)
	}
}

// winningAdvances returns those of the plain advances that keep the wolves' win. On the widest
// boards a long sweep leaves the proof, and is proved by coming back to it while the lamb is still far.
func (c *Coach) winningAdvances(ctx context.Context, p *lamb.Position, advances []lamb.Move, analysis solve.Analysis) []lamb.Move {
	kept := keepingWin(p, advances, analysis)
	if len(kept) > 0 || analysis.Exact || !isLambFar(p) {
		return kept
	}
	if advance, found := c.regroupingAdvance(ctx, p); found {
		return []lamb.Move{advance}
	}
	return nil
}

func isLambFar(p *lamb.Position) bool {
	wolves := p.Wolves()
	return wolves[len(wolves)-1].Y-p.Lamb().Y >= farRows
}

// keepingWin returns those of some moves that are known to win. If the game can be won on the spot,
// no slower move will do.
func keepingWin(p *lamb.Position, moves []lamb.Move, analysis solve.Analysis) []lamb.Move {
	var kept []lamb.Move
	winning := winningMoves(p, analysis)
	for _, move := range moves {
		for _, win := range winning {
			if win.Move == move && (analysis.Plies != 1 || win.Plies == 1) {
				kept = append(kept, move)
			}
		}
	}
	return kept
}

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
