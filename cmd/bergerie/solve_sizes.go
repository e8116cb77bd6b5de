package main

import (
	"strconv"
	"strings"

	"bergerie/board"
	"bergerie/board/lamb"
	"bergerie/ui/report"
)

const (
	errSizes         board.Message = "%q is not a size or a range of sizes from %d to %d: write it like 8, 4-12, 9x10 or 6x4-12"
	errMarkdownAlone board.Message = "--markdown goes with --sizes"
)

// solveSizes writes the table of results. After Ctrl-C, it writes the rows that are finished.
func (c *solveCommand) solveSizes(list string) error {
	sizes, err := parseSizes(list)
	if err != nil {
		return err
	}
	var rows []report.SizeResult
	for _, size := range sizes {
		row, err := c.solveSize(size)
		if err != nil {
			return err
		}
		if c.Context().Err() != nil {
			break
		}
		rows = append(rows, row)
	}
	if err := show(c.Command, printer(c.Command).SizeResults(rows)); err != nil {
		return err
	}
	return interruption(c.Command)
}

func (c *solveCommand) solveSize(size board.Size) (report.SizeResult, error) {
	setup := lamb.DefaultSetup(size)
	row := report.SizeResult{Size: size, Wolves: setup.Wolves}
	for _, first := range []board.Side{lamb.Lamb, lamb.Wolves} {
		setup.First = first
		position, err := setup.Position()
		if err != nil || c.Context().Err() != nil {
			return row, err
		}
		row.ByFirst[first] = c.analyse(position, func(err error) error { return errAbout.With(size.String(), err) }).Value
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
