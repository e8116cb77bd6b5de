package buffyview

import (
	"bergerie/board"
	"bergerie/board/buffy"
	"bergerie/board/ints"
	"bergerie/ui/internal/widget"
)

func (v *view) Status() string {
	field, s := &v.run.Field, v.shell
	var fates [3]int
	for _, event := range field.Events() {
		fates[event.Fate]++
	}
	switch {
	case field.Over() && field.Count(buffy.Human) > 0:
		return s.T("No vampire is left. Humans saved: %d. Press N for a new field.", field.Count(buffy.Human))
	case field.Over():
		return s.T("No vampire is left, and no human either. Press N for a new field.")
	case len(field.Events()) > 0:
		return s.T("This turn: vampires slain %d, humans dead %d, humans turned %d.", fates[buffy.Slain], fates[buffy.Died], fates[buffy.Turned])
	case v.clock.Running():
		return s.T("Running. Space pauses.")
	}
	return s.T("Will Buffy save anyone? Space runs; n or Enter plays one turn.")
}

func (v *view) newPanels() {
	look := &v.shell.Look
	v.info = widget.NewPanel(look, widget.NewText(look, v.writeInfo))
	for kind := range v.charts {
		v.charts[kind] = widget.NewChart()
		v.chartPanels[kind] = widget.NewPanel(look, v.charts[kind])
		v.chartPanels[kind].Grows = true
	}
}

func (v *view) Panels() []*widget.Panel {
	s, field := v.shell, &v.run.Field
	v.info.Title = s.T("Turn %d", field.Turn())
	max := 1
	for _, counts := range v.history {
		for _, count := range counts {
			max = ints.Max(max, count)
		}
	}
	for kind, label := range [2]board.Message{buffy.Human: "Humans: %d", buffy.Vampire: "Vampires: %d"} {
		v.chartPanels[kind].Title = string(glyphs[kind]) + " " + s.T(label, field.Count(buffy.Kind(kind)))
		v.charts[kind].Values = v.history[kind]
		v.charts[kind].Max = max
	}
	v.charts[buffy.Human].Style = s.Theme.Good
	v.charts[buffy.Vampire].Style = s.Theme.Warning
	return []*widget.Panel{v.info, v.chartPanels[buffy.Human], v.chartPanels[buffy.Vampire]}
}

func (v *view) writeInfo(w *widget.Writer) {
	w.Line(w.T("Seed %d", v.experiment.Seed), widget.Plain)
	w.Print("B ", widget.Bold)
	w.Line(w.T("Strategy: %s", w.MachineName(v.strategy)), widget.Plain)
	if !v.board.ShowsPixels() {
		w.Paragraph(w.T("x slain   ! dead\n* turned  2 shared"), w.Theme.Faint)
		return
	}
	colors := styles(&w.Theme)
	w.Swatch(colors[buffy.Human], w.T("human"))
	w.Swatch(colors[buffy.Vampire], w.T("vampire"))
	w.Tab(0)
	w.Swatch(w.Theme.Allowed, w.T("a bite or a kill"))
}
