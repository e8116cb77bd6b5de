package robotsview

import (
	"bergerie/board/robots"
	"bergerie/ui/internal/widget"
)

// cellPanelHeight has room for all that is said of a robot, so that the legend stays still as the cursor moves.
const cellPanelHeight = 5

func (v *view) Panels() []*widget.Panel {
	v.info.Title = v.shell.T("Turn %d", v.run.Turn)
	v.cellInfo.Title = v.shell.T("Cell %d, %d", v.cursor.X+1, v.cursor.Y+1)
	return []*widget.Panel{v.info, v.cellInfo}
}

func (v *view) kindName(kind robots.Kind) string { return v.shell.Name(kind.Name, kind.French) }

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
