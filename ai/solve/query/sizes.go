package query

import (
	"context"
	"strconv"
	"strings"

	"bergerie/ai/solve"
	"bergerie/board"
	"bergerie/board/lamb"
)

const (
	errSizes  board.Message = "%q is not a size or a range of sizes from %d to %d: write it like 8, 4-12, 9x10 or 6x4-12"
	errOfSize board.Message = "%s: %v"
)

// SizeResult is the value of a board's default start, for each side that may move first.
type SizeResult struct {
	Size    board.Size
	Wolves  int
	ByFirst [2]solve.Value
}

// Sizes solves the default start of each size in a list such as "4-8,6x4-12". If ctx ends, it returns the rows that are finished.
func (r *Runner) Sizes(ctx context.Context, list string) ([]SizeResult, error) {
	sizes, err := parseSizes(list)
	if err != nil {
		return nil, err
	}
	var rows []SizeResult
	for _, size := range sizes {
		row, err := r.solveSize(ctx, size)
		if err != nil {
			return nil, err
		}
		// After ctx has ended, a row may be unfinished.
		if ctx.Err() == nil {
			rows = append(rows, row)
		}
	}
	return rows, nil
}

func (r *Runner) solveSize(ctx context.Context, size board.Size) (SizeResult, error) {
	setup := lamb.DefaultSetup(size)
	row := SizeResult{Size: size, Wolves: setup.Wolves}
	for _, first := range []board.Side{lamb.Lamb, lamb.Wolves} {
		setup.First = first
		position, err := setup.Position()
		if err != nil || ctx.Err() != nil {
			return row, err
		}
		analysis, _ := r.analyseInTime(ctx, position, func(err error) { r.Warn(errOfSize.With(size.String(), err)) })
		row.ByFirst[first] = analysis.Value
	}
	return row, nil
}

// parseSizes reads a list such as "4-8,6x4-12". An item with no x stands for square boards.
func parseSizes(list string) ([]board.Size, error) {
	var sizes []board.Size
	for _, item := range strings.Split(list, ",") {
		left, right, hasHeights := strings.Cut(strings.ReplaceAll(strings.ToLower(item), "×", "x"), "x")
		widths, heights := parseSides(left), parseSides(right)
		if widths == nil || hasHeights && heights == nil {
			return nil, errSizes.With(board.Excerpt(item), lamb.MinSize, lamb.MaxSize)
		}
		for _, width := range widths {
			if !hasHeights {
				heights = []int{width}
			}
			for _, height := range heights {
				sizes = append(sizes, board.Size{Width: width, Height: height})
			}
		}
	}
	return sizes, nil
}

// parseSides reads "8" or "4-12". It returns nil unless a board can have those sides.
func parseSides(text string) (sides []int) {
	left, right, isRange := strings.Cut(text, "-")
	if !isRange {
		right = left
	}
	first, errFirst := strconv.Atoi(strings.TrimSpace(left))
	last, errLast := strconv.Atoi(strings.TrimSpace(right))
	if errFirst != nil || errLast != nil || first < lamb.MinSize || last > lamb.MaxSize {
		return nil
	}
	for side := first; side <= last; side++ {
		sides = append(sides, side)
	}
	return sides
}
