package robotsview

import (
	"strings"

	"bergerie/board/robots"
	"bergerie/ui/internal/widget"
)

func (v *view) Panels() []*widget.Panel {
	v.info.Title = v.shell.T("Turn %d", v.run.Turn)
	v.cellInfo.Title = v.shell.T("Cell %d, %d", v.cursor.X+1, v.cursor.Y+1)
	return []*widget.Panel{v.info, v.cellInfo}
}

func (v *view) kindName(kind robots.Kind) string { return v.shell.Name(kind.Name, kind.French) }

// digitOf returns a kind's key, or a space if it has none.
func digitOf(kind int) string {
	if kind < len(digits) {
		return digits[kind]
	}
	return " "
}

// Legend implements shell.Legender.
func (v *view) Legend() string {
	var kinds []string
	for _, kind := range robots.Kinds() {
		kinds = append(kinds, v.kindName(kind)+" ("+string(kind.Glyph)+")")
	}
	return v.shell.T("The kinds, in the order of their digits: %s.", strings.Join(kinds, ", "))
}

// writeInfo writes the legend. A click on a kind puts one at the cursor, as its digit does.
func (v *view) writeInfo(w *widget.Writer) {
	w.Line(w.T("Seed %d", v.lab.Seed), widget.Plain)
	for i, kind := range robots.Kinds() {
		i := i
		put := func() { v.put(i) }
		w.Tab(i % 2 * w.Width / 2)
		w.Link(digitOf(i)+" ", w.Theme.Key, put)
		w.Link(string(kind.Glyph), w.Theme.On(accent(&w.Theme, i), w.Theme.Ground), put)
		w.Link(" "+v.kindName(kind), widget.Plain, put)
	}
}

func (v *view) writeCell(w *widget.Writer) {
	id := v.run.World.At(v.cursor)
	if id == 0 {
		w.Line(w.T("no robot"), w.Theme.Faint)
		return
	}
	robot := v.run.World.Robot(id)
	kind := robots.Kinds()[robots.KindOf(robot)]
	w.Line(w.T("Robot %d: %v", id, v.kindName(kind)), widget.Bold)
	if kind.Name != wallKind {
		w.Line(w.T("Heading %v, speed %d", headingNames[robot.Heading()], robot.Speed()), widget.Plain)
	}
	if visitor, ok := robot.(robots.Befriender); ok {
		if at, present := v.run.World.Where(visitor.Friend()); present {
			w.Paragraph(w.T("Friend: %d, at %d, %d", visitor.Friend(), at.X+1, at.Y+1), widget.Plain)
		}
	}
}
