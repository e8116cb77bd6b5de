package board

import (
	"fmt"
	"strconv"
	"strings"
)

// Cell is a place on a grid, counted from 0, or a step between two places.
type Cell struct{ X, Y int }

// Add returns the cell that lies one step from c.
func (c Cell) Add(step Cell) Cell { return Cell{c.X + step.X, c.Y + step.Y} }

// Sub returns the step that leads from origin to c.
func (c Cell) Sub(origin Cell) Cell { return Cell{c.X - origin.X, c.Y - origin.Y} }

// Size is the extent of a grid.
type Size struct{ Width, Height int }

// Contains reports whether c lies on the grid.
func (s Size) Contains(c Cell) bool {
	return uint(c.X) < uint(s.Width) && uint(c.Y) < uint(s.Height)
}

func (s Size) String() string { return fmt.Sprintf("%dx%d", s.Width, s.Height) }

// ParseSize reads "8x10", "8X10", "8 × 10" or, for a square, "8". Each game
// checks its own limits.
func ParseSize(text string) (Size, error) {
	left, right, found := strings.Cut(strings.ReplaceAll(strings.ToLower(text), "×", "x"), "x")
	if !found {
		right = left
	}
	width, errWidth := strconv.Atoi(strings.TrimSpace(left))
	height, errHeight := strconv.Atoi(strings.TrimSpace(right))
	if errWidth != nil || errHeight != nil {
		return Size{}, ErrSize.With(Excerpt(text))
	}
	return Size{width, height}, nil
}
