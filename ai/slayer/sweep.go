package slayer

import (
	"context"
	"strconv"
	"strings"

	"bergerie/ai"
	"bergerie/board"
	"bergerie/board/buffy"
)

const maxCombinations = 10000

const (
	errList  board.Message = "--%s takes numbers such as 10, 5,10,20 or 10..100:10, not %q"
	errSweep board.Message = "a sweep has at most %d combinations"
)

// Sweep holds the settings to compare, each as the user wrote it: a list with commas, which may hold ranges of numbers.
type Sweep struct{ Sizes, Vampires, Humans, Strategies string }

// Row is one experiment of a sweep, and its statistics once it is measured.
type Row struct {
	buffy.Experiment
	buffy.Statistics
	Strategy string
}

// Rows returns a checked experiment for every combination of the settings.
func (s Sweep) Rows(seed uint64) (rows []Row, err error) {
	vampires, err := parseNumbers("vampires", s.Vampires)
	if err != nil {
		return nil, err
	}
	humans, err := parseNumbers("humans", s.Humans)
	if err != nil {
		return nil, err
	}
	sizes, strategies := strings.Split(s.Sizes, ","), strings.Split(strings.ToLower(s.Strategies), ",")
	count := len(sizes) * len(vampires) * len(humans) * len(strategies)
	if count > maxCombinations {
		return nil, errSweep.With(maxCombinations)
	}
	for i := 0; i < count; i++ {
		// The strategy changes fastest, so that rows to compare are side by side.
		row, rest := Row{Strategy: strings.TrimSpace(strategies[i%len(strategies)])}, i/len(strategies)
		setup := buffy.Setup{Humans: humans[rest%len(humans)], Vampires: vampires[rest/len(humans)%len(vampires)]}
		setup.Size, err = board.ParseSize(sizes[rest/len(humans)/len(vampires)])
		if err != nil {
			return nil, err
		}
		row.Experiment, err = Experiment(setup, row.Strategy, seed)
		if err != nil {
			return nil, err
		}
		rows = append(rows, row)
	}
	return rows, nil
}

// MeasureRows fills in the statistics of some rows, and returns those that are finished when ctx ends. It tells progress how
// many runs are done, of all the rows together.
func MeasureRows(ctx context.Context, rows []Row, runs, threads int, progress func(ai.Progress)) []Row {
	for i := range rows {
		statistics, err := rows[i].Measure(ctx, runs, threads, func(done int) {
			progress(ai.Progress{Done: i*runs + done, Total: len(rows) * runs})
		})
		if err != nil {
			return rows[:i]
		}
		rows[i].Statistics = statistics
	}
	return rows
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
