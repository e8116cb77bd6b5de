package robotsview

import (
	"strings"

	"bergerie/board"
	"bergerie/board/robots"
	"bergerie/ui/internal/widget"
)

// explanation says one thing in a few words, and in full.
type explanation struct{ brief, full board.Message }

var habits = map[string]explanation{
	"fixed":    {"a wall", "never moves, and is drawn as a wall"},
	"crazy":    {"wanders", "steps to any free cell around it, at random"},
	"polite":   {"gives way", "goes straight, waits while a robot is beside it, and turns right at the edge"},
	"hurried":  {"never waits", "goes straight, and turns left at whatever blocks it"},
	"friendly": {"pays visits", "goes to visit one robot after another"},
}

var edges = map[string]explanation{
	"closed": {"The edge is a wall.", "This world is closed: no robot can cross its edge."},
	"torus":  {"Opposite edges join.", "This world is a torus: a robot that leaves by one side comes back on the other."},
}

var marks = []struct {
	sign    string
	meaning board.Message
}{
	{"→", "the way that a robot faces"},
	{"[]", "the cursor; a digit puts a robot of that kind there"},
	{"•", "a robot has just passed here; V shows or hides these trails"},
}

// habitOf says in full what a kind does. Of a registered kind that does not say, it tells how to find out.
func (v *view) habitOf(kind robots.Kind) string {
	if habit, isBuiltIn := habits[kind.Name]; isBuiltIn {
		return v.shell.T(habit.full)
	}
	if about := v.shell.Name(kind.About, kind.FrenchAbout); about != "" {
		return about
	}
	return v.shell.T("select one, and it says why it moves")
}

// edgeText says in full what happens at the edges of the world.
func (v *view) edgeText() string {
	shape := v.run.World.Shape()
	if edge, isBuiltIn := edges[shape.Name]; isBuiltIn {
		return v.shell.T(edge.full)
	}
	if about := v.shell.Name(shape.About, shape.FrenchAbout); about != "" {
		return about
	}
	return v.shell.T("This world's shape, %s, decides what lies beyond its edges.", v.shell.Name(shape.Name, shape.French))
}

// Legend implements shell.Legender. It is the full legend, for a terminal too small to show it beside the world.
func (v *view) Legend() string {
	var lines []string
	for i, kind := range robots.Kinds() {
		lines = append(lines, digitOf(i)+" "+string(kind.Glyph)+" "+v.shell.T("%s: %s", v.kindName(kind), v.habitOf(kind)))
	}
	for _, mark := range marks {
		lines = append(lines, mark.sign+" "+v.shell.T(mark.meaning))
	}
	return strings.Join(append(lines, v.edgeText()), "\n")
}

// digitOf returns a kind's key, or a space if it has none.
func digitOf(kind int) string {
	if kind < len(digits) {
		return digits[kind]
	}
	return " "
}

// writeInfo writes the world's number, and the fullest legend that fits.
func (v *view) writeInfo(w *widget.Writer) {
	w.Paragraph(w.T("World no. %d", v.lab.Seed), widget.Plain)
	_, _, _, rows := v.info.GetInnerRect()
	for _, write := range []func(*widget.Writer){v.writeFullLegend, v.writeBriefLegend} {
		trial := &widget.Writer{Look: w.Look, Width: w.Width}
		write(trial)
		if w.Rows()+trial.Rows() <= rows {
			write(w)
			return
		}
	}
	v.writeNames(w)
}

func (v *view) writeFullLegend(w *widget.Writer) {
	const margin = 4
	w.Line("", widget.Plain)
	for i, kind := range robots.Kinds() {
		v.writeKind(w, i)
		w.Tab(margin)
		w.Paragraph(v.habitOf(kind), w.Theme.Faint)
	}
	w.Line("", widget.Plain)
	for _, mark := range marks {
		w.Print(mark.sign, widget.Bold)
		w.Tab(margin)
		w.Paragraph(w.T(mark.meaning), w.Theme.Faint)
	}
	w.Paragraph("\n"+v.edgeText(), widget.Plain)
}

func (v *view) writeBriefLegend(w *widget.Writer) {
	const margin = 13
	for i, kind := range robots.Kinds() {
		v.writeKind(w, i)
		if habit, isBuiltIn := habits[kind.Name]; isBuiltIn {
			w.Tab(margin)
			w.Paragraph(w.T(habit.brief), w.Theme.Faint)
		}
		w.Tab(0)
	}
	v.writeBriefMarks(w)
}

func (v *view) writeNames(w *widget.Writer) {
	for i := range robots.Kinds() {
		w.Tab(i % 2 * w.Width / 2)
		v.writeKind(w, i)
	}
	w.Tab(0)
	v.writeBriefMarks(w)
}

func (v *view) writeBriefMarks(w *widget.Writer) {
	w.Paragraph(w.T("→ its heading  [] cursor"), w.Theme.Faint)
	if v.run.HasTrails() {
		w.Paragraph(w.T("• where it has just been"), w.Theme.Faint)
	}
	if edge, isBuiltIn := edges[v.run.World.Shape().Name]; isBuiltIn {
		w.Paragraph(w.T(edge.brief), w.Theme.Faint)
	}
}

// writeKind writes a kind's digit, letter and name. A click on them puts one at the cursor, as its digit does.
func (v *view) writeKind(w *widget.Writer, index int) {
	kind := robots.Kinds()[index]
	put := func() { v.put(index) }
	w.Link(digitOf(index)+" ", w.Theme.Key, put)
	w.Link(string(kind.Glyph), w.Theme.On(accent(&w.Theme, index), w.Theme.Ground), put)
	w.Link(" "+v.kindName(kind), widget.Plain, put)
}
