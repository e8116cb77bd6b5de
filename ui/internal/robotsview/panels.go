package robotsview

import (
	"strconv"

	"bergerie/board"
	"bergerie/board/robots"
	"bergerie/ui/internal/widget"
)

func (v *view) Panels() []*widget.Panel {
	v.info.Title = v.shell.T("Turn %d", v.turn)
	v.cellInfo.Title = v.shell.T("Cell %d, %d", v.cursor.X+1, v.cursor.Y+1)
	return []*widget.Panel{v.info, v.cellInfo}
}

// writeInfo writes the legend. A click on a kind puts one at the cursor, as its digit does.
func (v *view) writeInfo(w *widget.Writer) {
	w.Line(w.T("Seed %d", v.seed), widget.Plain)
	_, ground, _ := w.Theme.Ground.Decompose()
	for i, kind := range robots.Kinds() {
		i := i
		put := func() { v.shell.Warn(v.put(i)) }
		w.Tab(i % 2 * w.Width / 2)
		w.Link(strconv.Itoa(i+1)+" ", w.Theme.Key, put)
		w.Link(string(kind.Glyph), accent(&w.Theme, i).Background(ground), put)
		w.Link(" "+w.T(board.Message(kind.Name)), widget.Plain, put)
	}
}

func (v *view) writeCell(w *widget.Writer) {
	id := v.world.At(v.cursor)
	if id == 0 {
		w.Line(w.T("no robot"), w.Theme.Faint)
		return
	}
	robot := v.world.Robot(id)
	w.Line(w.T("Robot %d: %v", id, board.Message(robot.Kind())), widget.Bold)
	w.Line(w.T("Heading %v, speed %d", headingNames[robot.Heading()], robot.Speed()), widget.Plain)
	if visitor, ok := robot.(robots.Befriender); ok {
		if at, present := v.world.Where(visitor.Friend()); present {
			w.Paragraph(w.T("Friend: %d, at %d, %d", visitor.Friend(), at.X+1, at.Y+1), widget.Plain)
		}
	}
}
