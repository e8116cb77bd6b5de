package coach

import (
	"context"
	"time"

	"bergerie/ai/solve"
	"bergerie/board"
	"bergerie/board/lamb"
	"bergerie/board/yield"
)

// Grade is how hard a puzzle is, from 0.
type Grade int

// demands gives the length of a puzzle's win in plies, and the least number of moves to choose from.
type demands struct{ minPlies, maxPlies, minChoices int }

var grades = [...]demands{{3, 9, 3}, {10, 19, 3}, {20, 99, 4}}

// Puzzle is a position on 8×8 in which exactly one move wins.
type Puzzle struct {
	Position lamb.Position
	Answer   lamb.Move
	// Plies is the length of the best game from there.
	Plies int
}

// IsPointMade reports whether a puzzle ends in a position, which the user has reached by some moves that all kept the win.
//
// It ends when the game does. From the second move on, it also ends when the lamb is through: no wolf can reach any
// square of its way up. A win with no distance may take hundreds of moves, so that one ends once it has been kept for ten.
func IsPointMade(p lamb.Position, value solve.Value, moves int) bool {
	switch {
	case p.Outcome().Over:
		return true
	case moves < 2:
		return false
	}
	return isLambThrough(&p) || !value.Exact && moves >= WinnersMoves(maxProvedPlies)
}

// Daily finds the puzzle of a date, as the date reads in its own time zone. The sides take turns from day to day.
// It takes 7 to 14 moves to win, a lamb is not through in its first three, and no puzzle comes twice in 60 days.
func (c *Coach) Daily(ctx context.Context, date time.Time) (Puzzle, error) {
	const secondsPerDay, groups = 24 * 60 * 60, 30
	year, month, day := date.Date()
	number := uint64(time.Date(year, month, day, 0, 0, 0, 0, time.UTC).Unix() / secondsPerDay)
	dice := board.NewDice(number, uint64(len(grades)))
	return c.findPuzzle(ctx, dice, board.Side(number%2), demands{13, 27, 3}, func(p *lamb.Position) bool {
		// Games often meet the same few positions. Each side's days go round some groups of them, so that none comes back soon.
		lots := board.DiceFor(0, p.String())
		return uint64(lots.Roll(groups)) == number/2%groups && (p.Turn() == lamb.Wolves || !c.getsThroughSoon(ctx, *p))
	})
}

// getsThroughSoon plays a best game for three of the lamb's moves. Of equal moves it takes the
// first, so that a date's puzzle does not depend on which of them the coach prefers.
func (c *Coach) getsThroughSoon(ctx context.Context, p lamb.Position) bool {
	const plies = 5
	for ply := 0; ply < plies; ply++ {
		analysis := c.analyse(ctx, p)
		for _, move := range analysis.Moves {
			if move.Value == analysis.Value {
				p.Apply(move.Move)
				break
			}
		}
	}
	return isLambThrough(&p)
}

// Puzzle finds the puzzle of a grade and a seed, by playing games of mostly sound
// moves until one comes up. It fails only if ctx ends.
func (c *Coach) Puzzle(ctx context.Context, grade Grade, seed uint64) (Puzzle, error) {
	dice := board.NewDice(seed, uint64(grade))
	return c.PuzzleFor(ctx, grade, board.Side(dice.Roll(2)), seed)
}

// PuzzleFor is Puzzle with a choice of the side to move.
func (c *Coach) PuzzleFor(ctx context.Context, grade Grade, side board.Side, seed uint64) (Puzzle, error) {
	dice := board.NewDice(seed, uint64(grade))
	dice.Roll(2) // Puzzle takes its side from this roll, and a seed must keep its puzzle.
	return c.findPuzzle(ctx, dice, side, grades[grade], func(*lamb.Position) bool { return true })
}

// findPuzzle offers accepts each position that meets the demands, until it takes one.
func (c *Coach) findPuzzle(
	ctx context.Context, dice board.Dice, side board.Side, want demands, accepts func(*lamb.Position) bool,
) (Puzzle, error) {
	const slipEvery = 8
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
		if p.Turn() == side && len(moves) == 1 && fitsGrade && accepts(&p) {
			return Puzzle{p, moves[0].Move, analysis.Plies}, nil
		}
		if len(moves) == 0 || dice.Roll(slipEvery) == 0 {
			moves = analysis.Moves
		}
		p.Apply(moves[dice.Roll(len(moves))].Move)
	}
	return Puzzle{}, err
}
