package buffyview

import (
	"fmt"
	"strconv"

	"bergerie/ai"
	"bergerie/board/buffy"
	"bergerie/board/ints"
	"bergerie/ui/internal/dialog"
	"bergerie/ui/internal/task"
	"bergerie/ui/internal/text"
	"bergerie/ui/internal/widget"
)

const (
	runs = 10000
	// mostBars is the number of rows that the histogram has.
	mostBars = 12
)

func (v *view) measure() {
	experiment := v.experiment
	v.clock.Pause()
	v.shell.Await("Statistics", func(job *task.Job, progress func(ai.Progress)) func() {
		const steps = 50
		shown := 0
		statistics, err := experiment.Measure(job.Context(), runs, 0, func(done int) {
			if done*steps/runs > shown {
				shown = done * steps / runs
				progress(ai.Progress{Done: shown, Total: steps})
			}
		})
		return func() {
			if v.shell.Warn(err); err == nil {
				v.showStatistics(statistics)
			}
		}
	})
}

type bar struct {
	label string
	runs  int
}

// histogram gives failures a bar of their own, and groups the other counts if they are many.
func histogram(survivors []int) []bar {
	bars, first := []bar{{"0", survivors[0]}}, 1
	for len(survivors)-first >= mostBars && survivors[first] == 0 {
		first++
	}
	width := ints.Max(1, (len(survivors)-first+mostBars-2)/(mostBars-1))
	for ; first < len(survivors); first += width {
		group, b := survivors[first:ints.Min(first+width, len(survivors))], bar{label: strconv.Itoa(first)}
		if len(group) > 1 {
			b.label = fmt.Sprintf("%d-%d", first, first+len(group)-1)
		}
		for _, runs := range group {
			b.runs += runs
		}
		bars = append(bars, b)
	}
	return bars
}

func (v *view) showStatistics(statistics buffy.Statistics) {
	const headRows = 5
	e, strategy, bars := v.experiment, v.strategy, histogram(statistics.Survivors)
	rate, low, high := statistics.Rate()
	v.shell.Open(&dialog.Window{Title: "Statistics", Width: 70, Body: &dialog.Panel{Rows: headRows + len(bars), Paint: func(c widget.Canvas) {
		c.Print(0, 0, c.T("Buffy succeeds in %s of %d runs.", c.Percent(rate), statistics.Runs), c.Theme.Text.Bold(true))
		c.Print(0, 1, c.T("95%% interval: %s to %s.", c.Percent(low), c.Percent(high)), c.Theme.Text)
		c.Print(0, 2, c.T("%s, vampires %d, humans %d, %s, seed %d", e.Size, e.Vampires, e.Humans, strategy, e.Seed), c.Theme.Faint)
		c.Rule(headRows-1, c.T("Runs, by the humans who survive"))
		drawBars(c.Below(headRows), bars)
	}}})
}

func drawBars(c widget.Canvas, bars []bar) {
	margin, most := 0, 1
	for _, b := range bars {
		margin, most = ints.Max(margin, len(b.label)), ints.Max(most, b.runs)
	}
	for y, b := range bars {
		x := c.Print(0, y, text.PadLeft(b.label, margin)+text.PadLeft(strconv.Itoa(b.runs), 7), c.Theme.Text) + 1
		style := c.Theme.Good
		if y == 0 {
			style = c.Theme.Warning
		}
		c.Sub(x, y, ((c.Width-x)*b.runs+most-1)/most, 1).Fill('█', style)
	}
}
