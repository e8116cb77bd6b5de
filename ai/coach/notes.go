package coach

import (
	"context"
	"sort"

	"bergerie/ai/hunt"
	"bergerie/ai/solve"
	"bergerie/board/ints"
	"bergerie/board/lamb"
	"bergerie/board/yield"
)

// Note is what the analysis says of one move.
type Note struct {
	Move        lamb.Move
	Wins, Loses bool
	Why         Reason
	// IsBestTrap marks the move that the hint gives, in a position that is lost at a known distance.
	IsBestTrap bool
	// Plies is the distance, or 0 if it is not known.
	Plies int
	// Behind grades an estimate, from 0 for the best-looking move to 9.
	Behind int
	// ShortOfMemory tells that more would be known with more memory.
	ShortOfMemory bool
	merit         int
	points        int
}

// Notes judges every move of a position, best first.
func (c *Coach) Notes(ctx context.Context, p lamb.Position) []Note {
	const pointsPerGrade, worstGrade = 20, 9
	var notes []Note
	analysis := c.analyse(ctx, p)
	bestTrap := c.bestTrap(ctx, &p, analysis)
	for _, move := range analysis.Moves {
		note := Note{Move: move.Move, Wins: move.WonBy(p.Turn()), Loses: move.WonBy(p.Turn().Other()), Plies: move.Plies}
		note.merit = move.Merit(p.Turn())
		note.ShortOfMemory = analysis.ShortOfMemory
		note.IsBestTrap = move.Move == bestTrap
		if yield.Err(ctx) == nil {
			note.Why = c.explain(ctx, &p, analysis, move.Move)
		}
		if !move.Known && yield.Err(ctx) == nil {
			note.points = estimate(ctx, p, move.Move)
		}
		notes = append(notes, note)
	}
	sort.SliceStable(notes, func(i, j int) bool {
		return notes[i].merit > notes[j].merit || notes[i].merit == notes[j].merit && notes[i].points > notes[j].points
	})
	best := sort.Search(len(notes), func(i int) bool { return !notes[i].Wins })
	for i := best; i < len(notes) && !notes[i].Loses; i++ {
		notes[i].Behind = ints.Min((notes[best].points-notes[i].points)/pointsPerGrade, worstGrade)
	}
	return notes
}

// bestTrap returns level 5's move in a position that is lost at a known distance, and otherwise no move.
func (c *Coach) bestTrap(ctx context.Context, p *lamb.Position, analysis solve.Analysis) lamb.Move {
	if !analysis.Exact || !analysis.WonBy(p.Turn().Other()) || len(analysis.Moves) == 0 {
		return lamb.Move{}
	}
	move, err := c.advise(ctx, *p, analysis)
	if err != nil {
		return lamb.Move{}
	}
	return move
}

// estimate scores a move for the side that plays it. All moves get the same depth, so that they compare.
func estimate(ctx context.Context, p lamb.Position, move lamb.Move) int {
	p.Apply(move)
	points := hunt.Estimate(ctx, &p, hunt.Effort{Nodes: 20000, Depth: 5})
	if p.Turn() == lamb.Lamb {
		return -points
	}
	return points
}
