package buffyview

import (
	"bergerie/board/buffy"
	"bergerie/board/ints"
	"bergerie/ui/internal/lang"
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

func (v *view) Info(c widget.Canvas) {
	field := &v.run.Field
	c.Print(0, 0, c.T("Turn %d", field.Turn()), c.Theme.Text.Bold(true))
	c.Print(0, 1, c.T("Seed %d", v.experiment.Seed), c.Theme.Text)
	c.Print(c.Print(0, 2, "B ", c.Theme.Key), 2, c.T("Strategy: %s", v.strategy), c.Theme.Text)
	y := c.Paragraph(3, c.T("x slain   ! dead\n* turned  2 shared"), c.Theme.Faint)
	top := 1
	for _, counts := range v.history {
		for _, count := range counts {
			top = ints.Max(top, count)
		}
	}
	rows := (c.Height - y) / 2
	for kind, label := range [2]lang.Text{buffy.Human: "Humans: %d", buffy.Vampire: "Vampires: %d"} {
		area, style := c.Sub(0, y+kind*rows, c.Width, rows), c.Theme.Good
		if buffy.Kind(kind) == buffy.Vampire {
			style = c.Theme.Warning
		}
		area.Put(0, 0, glyphs[kind], style)
		area.Print(2, 0, c.T(label, field.Count(buffy.Kind(kind))), c.Theme.Text)
		area.Below(1).Chart(v.history[kind], top, style)
	}
}
