package buffyview

import (
	"bergerie/board"
	"bergerie/board/buffy"
	"bergerie/board/buffy/model"
	"bergerie/board/ints"
	"bergerie/ui/internal/widget"
)

func (v *view) Status() string {
	h, s := v.history, v.shell
	events := h.shownEvents()
	var fates [3]int
	for _, event := range events {
		fates[event.Fate]++
	}
	switch {
	case v.steering != nil && v.steeringNews() != "":
		return v.steeringNews()
	case h.isOver() && h.count(buffy.Human) > 0:
		return s.T("No vampire is left. Humans saved: %d. Can you do better? Press t.", h.count(buffy.Human))
	case h.isOver():
		return s.T("No vampire is left, and no human either. Can you do better? Press t.")
	case len(events) == 1:
		return s.T("At %s: %s.", place(events[0]), v.describe(events[0]))
	case len(events) > 1:
		return s.T("This turn: vampires slain %d, humans dead %d, humans turned %d.", fates[buffy.Slain], fates[buffy.Died],
			fates[buffy.Turned])
	case v.steering != nil:
		return v.whereIsNearest()
	case v.clock.Running():
		return s.T("Running. Space pauses.")
	case h.shown < h.field.Turn():
		return s.T("Back at turn %d of %d. n goes forward again.", h.shown, h.field.Turn())
	}
	return s.T("Will Buffy save anyone? Space runs, n plays one turn, t lets you steer.")
}

func (v *view) newPanels() {
	look := &v.shell.Look
	v.info = widget.NewPanel(look, widget.NewText(look, v.writeInfo))
	v.log = widget.NewPanel(look, widget.NewText(look, v.writeLog))
	v.log.Grows = true
	for kind := range v.charts {
		v.charts[kind] = widget.NewChart()
		v.chartPanels[kind] = widget.NewPanel(look, v.charts[kind])
	}
}

// Panels ends with the log, which a small terminal leaves out.
func (v *view) Panels() []*widget.Panel {
	s, h := v.shell, v.history
	v.info.Title, v.log.Title = s.T("Turn %d", h.shown), s.T("Log")
	chartRows := ints.Max(2, (s.ScreenHeight()-2)/9)
	for kind, label := range [2]board.Message{buffy.Human: "Humans: %d", buffy.Vampire: "Vampires: %d"} {
		v.chartPanels[kind].Title = string(model.Kinds()[kind].Glyph) + " " + s.T(label, h.count(buffy.Kind(kind)))
		chart := v.charts[kind]
		chart.Values, chart.Max, chart.Rows, chart.ScaleStyle = h.counts[kind][:h.shown+1], h.maxCount, chartRows, s.Theme.Faint
	}
	v.charts[buffy.Human].Style = s.Theme.Good
	v.charts[buffy.Vampire].Style = s.Theme.Warning
	v.charts[buffy.Vampire].Axis = s.T("Turn")
	return []*widget.Panel{v.info, v.chartPanels[buffy.Human], v.chartPanels[buffy.Vampire], v.log}
}

// writeInfo keeps to four rows on a small terminal, registered kinds aside, and adds the full legend on a tall one.
func (v *view) writeInfo(w *widget.Writer) {
	const minHeightForLegend = 45
	isTall := v.shell.ScreenHeight() >= minHeightForLegend
	w.Paragraph(w.T("Field no. %d", v.settings.seed), widget.Plain)
	switch {
	case v.isOver():
		v.writeEnding(w)
	case v.steering != nil:
		v.writeCompass(w)
	default:
		w.Print("B ", widget.Bold)
		w.Paragraph(w.T("Strategy: %s", v.strategyName(v.settings.strategy)), widget.Plain)
		if !isTall {
			v.writeBriefLegend(w)
		}
	}
	if isTall {
		w.Line("", widget.Plain)
		v.writeLegend(w)
	}
}

func (v *view) writeEnding(w *widget.Writer) {
	h := v.history
	if h.count(buffy.Human) > 0 {
		w.Line(w.T("Saved: %d of %d", h.count(buffy.Human), v.experiment.Humans), w.Theme.Good)
	} else {
		w.Line(w.T("Saved: %d of %d", 0, v.experiment.Humans), w.Theme.Warning)
		w.Paragraph(w.T("Last human: turn %d", h.goneAfter[buffy.Human]), widget.Plain)
	}
	if h.isOver() {
		w.Paragraph(w.T("Last vampire: turn %d", h.goneAfter[buffy.Vampire]), widget.Plain)
	}
}
