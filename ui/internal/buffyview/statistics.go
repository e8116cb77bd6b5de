package buffyview

import (
	"fmt"
	"strconv"
	"strings"

	"bergerie/ai"
	"bergerie/board/buffy"
	"bergerie/board/buffy/model"
	"bergerie/board/ints"
	"bergerie/ui/internal/task"
	"bergerie/ui/internal/text"
	"bergerie/ui/internal/widget"
)

const (
	runs = 10000
	// maxBars is the number of rows that the histogram has.
	maxBars = 12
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
			v.shell.Warn(err)
			if err == nil {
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
	for len(survivors)-first >= maxBars && survivors[first] == 0 {
		first++
	}
	width := ints.Max(1, (len(survivors)-first+maxBars-2)/(maxBars-1))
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
	e, strategy, bars := v.experiment, v.settings.strategy, histogram(statistics.Survivors)
	rate, low, high := statistics.Rate()
	v.shell.Dialogs.Open("Statistics", 70, widget.NewText(&v.shell.Look, func(w *widget.Writer) {
		w.Line(w.T("Buffy succeeds in %s of %d runs.", w.Percent(rate), statistics.Runs), widget.Bold)
		w.Line(w.T("The true rate is between %s and %s (95%% sure).", w.Percent(low), w.Percent(high)), widget.Plain)
		setup := w.T("%s, vampires %d, humans %d, %s, field no. %d first", e.Size, e.Vampires, e.Humans, v.strategyName(strategy), e.Seed)
		for i, count := range e.Others {
			setup += ", " + v.kindName(model.OtherKinds()[i]) + " " + strconv.Itoa(count)
		}
		w.Paragraph(setup+"\n", w.Theme.Faint)
		w.Line(w.T("Runs, by the humans who survive"), w.Theme.Title)
		writeBars(w, bars)
	}))
}

func writeBars(w *widget.Writer, bars []bar) {
	margin, max := 0, 1
	for _, b := range bars {
		margin = ints.Max(margin, len(b.label))
		max = ints.Max(max, b.runs)
	}
	style := w.Theme.Warning // The first bar is that of the failures.
	for _, b := range bars {
		w.Print(text.PadLeft(b.label, margin)+text.PadLeft(strconv.Itoa(b.runs), 7)+" ", widget.Plain)
		w.Line(strings.Repeat("█", (w.Room()*b.runs+max-1)/max), style)
		style = w.Theme.Good
	}
}
