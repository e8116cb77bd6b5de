package slayer

import (
	"math"

	"bergerie/board"
	"bergerie/board/buffy"
	"bergerie/board/ints"
)

// intercept goes for a vampire that is both near and about to bite, and heads for where it will be.
type intercept struct{}

func (intercept) Aim(f *buffy.Field) board.Cell {
	best := math.MaxInt
	for vampire := 0; vampire < f.Count(buffy.Vampire); vampire++ {
		best = ints.Min(best, rank(f, vampire))
	}
	return meetingPoint(f, best&vampireMask)
}

// vampireMask takes a vampire's number out of its rank.
const vampireMask = 1<<17 - 1

// rank is lowest for the most urgent vampire, and among equals for the oldest. Its low bits are
// the vampire's number.
func rank(f *buffy.Field, vampire int) int {
	at := f.At(buffy.Vampire, vampire)
	return (2*steps(f.At(buffy.Buffy, 0), at)+steps(at, f.Prey(vampire)))*(vampireMask+1) + vampire
}

// meetingPoint follows a vampire towards its prey until Buffy could be on its cell.
func meetingPoint(f *buffy.Field, vampire int) board.Cell {
	from, at := f.At(buffy.Buffy, 0), f.At(buffy.Vampire, vampire)
	way := f.Prey(vampire).Sub(at)
	after := func(turns int) board.Cell {
		return board.Cell{X: at.X + ints.Clamp(way.X, -turns, turns), Y: at.Y + ints.Clamp(way.Y, -turns, turns)}
	}
	// She gains three steps a turn at best, and the vampire stops beside its prey.
	last := ints.Max(0, steps(board.Cell{}, way)-1)
	turns := ints.Min(last, ints.Max(1, steps(from, at)/3))
	for turns < last && steps(from, after(turns)) > 2*turns {
		turns++
	}
	return after(turns)
}

// steps returns the number of steps between two cells, where a diagonal step counts as one.
func steps(a, b board.Cell) int { return ints.Max(ints.Abs(a.X-b.X), ints.Abs(a.Y-b.Y)) }
