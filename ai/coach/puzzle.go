package coach

import (
	"context"

	"bergerie/board"
	"bergerie/board/lamb"
	"bergerie/board/yield"
)

// Grade is how hard a puzzle is, from 0.
type Grade int

// grades gives the length of each grade's win in plies, and the least number of moves to choose from.
var grades = [...]struct{ minPlies, maxPlies, minChoices int }{{3, 9, 3}, {10, 19, 3}, {20, 99, 4}}

// Puzzle is a position on 8×8 in which exactly one move wins.
type Puzzle struct {
	Position lamb.Position
	Answer   lamb.Move
}

// Puzzle finds the puzzle of a grade and a seed, by playing games of mostly sound
// moves until one comes up. It fails only if ctx ends.
func (c *Coach) Puzzle(ctx context.Context, grade Grade, seed uint64) (Puzzle, error) {
	dice := board.NewDice(seed, uint64(grade))
	return c.PuzzleFor(ctx, grade, board.Side(dice.Roll(2)), seed)
}

// PuzzleFor is Puzzle with a choice of the side to move.
func (c *Coach) PuzzleFor(ctx context.Context, grade Grade, side board.Side, seed uint64) (Puzzle, error) {
	const slipEvery = 8
	dice, want := board.NewDice(seed, uint64(grade)), grades[grade]
	dice.Roll(2) // Puzzle takes its side from this roll, and a seed must keep its puzzle.
	start, err := lamb.DefaultSetup(board.Size{Width: 8, Height: 8}).Position()
	for p := start; err == nil; {
		analysis := c.analyse(ctx, p)
		err = yield.Err(ctx)
		if err != nil || len(analysis.Moves) == 0 {
			p = start
			continue
		}
		moves := winningMoves(&p, analysis)
		fitsGrade := len(analysis.Moves) >= want.minChoices && want.minPlies <= analysis.Plies && analysis.Plies <= want.maxPlies
		if p.Turn() == side && len(moves) == 1 && fitsGrade {
			return Puzzle{p, moves[0].Move}, nil
		}
		if len(moves) == 0 || dice.Roll(slipEvery) == 0 {
			moves = analysis.Moves
		}
		p.Apply(moves[dice.Roll(len(moves))].Move)
	}
	return Puzzle{}, err
}
