package buffyview

import (
	"bergerie/board"
	"bergerie/board/buffy"
	"bergerie/board/buffy/model"
	"bergerie/board/ints"
	"bergerie/ui/internal/widget"
	"bergerie/ui/internal/wording"
)

func (v *view) Status() string {
	h, s := v.history, v.shell
	events := h.shownEvents()
	var fates [3]int
	for _, event := range events {
		fates[event.Fate]++
	}
	switch {
	case h.isOver() && h.count(buffy.Human) > 0:
		return s.T("No vampire is left. Humans saved: %d. n goes on; N makes a new field.", h.count(buffy.Human))
	case h.isOver():
		return s.T("No vampire is left, and no human either. n goes on; N makes a new field.")
	case len(events) == 1:
		return s.T("At %s: %s.", place(events[0]), v.describe(events[0]))
	case len(events) > 1:
		return s.T("This turn: vampires slain %d, humans dead %d, humans turned %d.", fates[buffy.Slain], fates[buffy.Died],
			fates[buffy.Turned])
	case v.clock.Running():
		return s.T("Running. Space pauses.")
	case h.shown < h.field.Turn():
		return s.T("Back at turn %d of %d. n goes forward again.", h.shown, h.field.Turn())
	}
	return s.T("Will Buffy save anyone? Space runs; n or Enter plays one turn.")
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
	_, _, _, height := v.board.GetRect()
	for kind, label := range [2]board.Message{buffy.Human: "Humans: %d", buffy.Vampire: "Vampires: %d"} {
		v.chartPanels[kind].Title = string(model.Kinds()[kind].Glyph) + " " + s.T(label, h.count(buffy.Kind(kind)))
		chart := v.charts[kind]
		chart.Values, chart.Max, chart.Rows, chart.ScaleStyle = h.counts[kind][:h.shown+1], h.maxCount, ints.Max(2, height/9), s.Theme.Faint
	}
	v.charts[buffy.Human].Style = s.Theme.Good
	v.charts[buffy.Vampire].Style = s.Theme.Warning
	v.charts[buffy.Vampire].Axis = s.T("Turn")
	return []*widget.Panel{v.info, v.chartPanels[buffy.Human], v.chartPanels[buffy.Vampire], v.log}
}

func (v *view) writeInfo(w *widget.Writer) {
	w.Line(w.T("Seed %d", v.experiment.Seed), widget.Plain)
	if v.history.isOver() {
		v.writeEnding(w)
		return
	}
	w.Print("B ", widget.Bold)
	w.Line(w.T("Strategy: %s", wording.MachineName(w, v.strategy)), widget.Plain)
	v.writeLegend(w)
}

func (v *view) writeEnding(w *widget.Writer) {
	h := v.history
	if h.count(buffy.Human) > 0 {
		w.Line(w.T("Saved: %d of %d", h.count(buffy.Human), v.experiment.Humans), w.Theme.Good)
	} else {
		w.Line(w.T("Saved: %d of %d", 0, v.experiment.Humans), w.Theme.Warning)
		w.Paragraph(w.T("Last human: turn %d", h.goneAfter[buffy.Human]), widget.Plain)
	}
	w.Paragraph(w.T("Last vampire: turn %d", h.goneAfter[buffy.Vampire]), widget.Plain)
}

func (v *view) writeLegend(w *widget.Writer) {
	if v.board.ShowsPixels() {
		w.Swatch(styleOf(&w.Theme, int(buffy.Human)), w.T("human"))
		w.Swatch(styleOf(&w.Theme, int(buffy.Vampire)), w.T("vampire"))
		w.Tab(0)
		w.Swatch(w.Theme.Allowed, w.T("a bite or a kill"))
		w.Tab(0)
	} else {
		w.Paragraph(w.T("x slain   ! dead\n* turned  2 shared"), w.Theme.Faint)
	}
	for i, count := range v.experiment.Others {
		if kind := model.OtherKinds()[i]; count > 0 {
			w.Print(string(kind.Glyph), w.Theme.On(styleOf(&w.Theme, int(buffy.Buffy)+1+i), w.Theme.Ground))
			w.Line(" "+v.kindName(kind), widget.Plain)
		}
	}
}
