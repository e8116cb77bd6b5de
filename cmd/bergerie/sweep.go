package main

import (
	"strconv"
	"strings"

	"bergerie/ai/slayer"
	"bergerie/board"
	"bergerie/board/buffy"
	"bergerie/ui/report"
)

const maxCombinations = 10000

const (
	errList  board.Message = "--%s takes numbers such as 10, 5,10,20 or 10..100:10, not %q"
	errSweep board.Message = "a sweep has at most %d combinations"
)

// sweep returns a checked experiment for every combination of some lists.
func sweep(sizeList, vampireList, humanList, strategyList string, seed uint64) (rows []report.BuffyRow, err error) {
	vampires, err := parseNumbers("vampires", vampireList)
	if err != nil {
		return nil, err
	}
	humans, err := parseNumbers("humans", humanList)
	if err != nil {
		return nil, err
	}
	sizes, strategies := strings.Split(sizeList, ","), strings.Split(strings.ToLower(strategyList), ",")
	count := len(sizes) * len(vampires) * len(humans) * len(strategies)
	if count > maxCombinations {
		return nil, errSweep.With(maxCombinations)
	}
	for i := 0; i < count; i++ {
		// The strategy changes fastest, so that rows to compare are side by side.
		row, rest := report.BuffyRow{Strategy: strings.TrimSpace(strategies[i%len(strategies)])}, i/len(strategies)
		setup := buffy.Setup{Humans: humans[rest%len(humans)], Vampires: vampires[rest/len(humans)%len(vampires)]}
		setup.Size, err = board.ParseSize(sizes[rest/len(humans)/len(vampires)])
		if err != nil {
			return nil, err
		}
		row.Experiment, err = slayer.Experiment(setup, row.Strategy, seed)
		if err != nil {
			return nil, err
		}
		rows = append(rows, row)
	}
	return rows, nil
}

// parseNumbers reads a list of numbers and of ranges FIRST..LAST or FIRST..LAST:STEP.
func parseNumbers(flag, list string) (numbers []int, err error) {
	for _, item := range strings.Split(list, ",") {
		span, stepText, stepped := strings.Cut(item, ":")
		firstText, lastText, ranged := strings.Cut(span, "..")
		if !ranged {
			lastText = firstText
		}
		if !stepped {
			stepText = "1"
		}
		var parts [3]int
		for i, text := range [3]string{firstText, lastText, stepText} {
			parts[i], err = strconv.Atoi(strings.TrimSpace(text))
			if err != nil || parts[i] < 0 {
				return nil, errList.With(flag, board.Excerpt(item))
			}
		}
		first, last, step := parts[0], parts[1], parts[2]
		if step == 0 || last < first || stepped && !ranged {
			return nil, errList.With(flag, board.Excerpt(item))
		}
		if (last-first)/step >= maxCombinations-len(numbers) {
			return nil, errSweep.With(maxCombinations)
		}
		for i := 0; i <= (last-first)/step; i++ {
			numbers = append(numbers, first+i*step)
		}
	}
	return numbers, nil
}
