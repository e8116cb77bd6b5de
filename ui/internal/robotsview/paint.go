package robotsview

import (
	"github.com/gdamore/tcell/v2"

	"bergerie/board"
	"bergerie/board/robots"
	"bergerie/ui/internal/lang"
	"bergerie/ui/internal/widget"
)

// trailTurns is how long a trail lasts.
const trailTurns = 16

var squareSizes = []board.Size{{Width: 2, Height: 1}, {Width: 4, Height: 2}, {Width: 6, Height: 3}}

func (v *view) Grid() widget.Grid {
	size, title := v.world.Size(), lang.Text("Closed world %d×%d")
	if v.world.Wraps() {
		title = "Torus %d×%d"
	}
	return widget.Grid{Title: v.shell.T(title, size.Width, size.Height), Size: size, Squares: squareSizes, Paint: v.paint}
}

func accent(c widget.Canvas, kind int) tcell.Style { return c.Theme.Accents[kind%len(c.Theme.Accents)] }

func (v *view) paint(c widget.Canvas, cell board.Cell) {
	id, pointed, paper := v.world.At(cell), cell == v.cursor, c.Theme.Ground
	if pointed {
		paper = c.Theme.Selected
	}
	square, x, y := c.Square(' ', paper), c.Width/2-1, (c.Height-1)/2
	if id == 0 {
		glyph, ink := v.ground(c, cell)
		square.Mark(x, y, glyph, ink)
	}
	// In two columns a robot leaves no room for brackets, and is reversed instead.
	if square.Brackets(pointed, false); id != 0 {
		robot := v.world.Robot(id)
		kind := robots.KindOf(robot)
		ink := accent(c, kind).Reverse(pointed && c.Width == 2)
		square.Write(x, y, string([]rune{robots.Kinds()[kind].Glyph, widget.Arrow(robot.Heading().Step())}), ink)
	}
}

func (v *view) ground(c widget.Canvas, cell board.Cell) (rune, tcell.Style) {
	if v.trails != nil {
		trace := v.footprint(cell)
		if _, present := v.world.Where(trace.robot); present && v.turn-int(trace.turn) < trailTurns {
			return '•', accent(c, robots.KindOf(v.world.Robot(trace.robot))).Bold(false)
		}
	}
	return '·', c.Theme.Dots
}

func (v *view) Info(c widget.Canvas) {
	c.Print(0, 0, c.T("Turn %d", v.turn), c.Theme.Text.Bold(true))
	c.Print(0, 1, c.T("Seed %d", v.seed), c.Theme.Text)
	kinds := robots.Kinds()
	for i, kind := range kinds {
		entry := c.Sub(i%2*c.Width/2, 2+i/2, c.Width/2, 1)
		entry.Put(0, 0, '1'+rune(i), c.Theme.Key)
		entry.Sub(2, 0, 1, 1).Square(' ', c.Theme.Ground).Mark(0, 0, kind.Glyph, accent(c, i))
		entry.Print(4, 0, c.T(lang.Text(kind.Name)), c.Theme.Text)
	}
	c = c.Below(2 + (len(kinds)+1)/2)
	c.Rule(0, c.T("Cell %d, %d", v.cursor.X+1, v.cursor.Y+1))
	id := v.world.At(v.cursor)
	if id == 0 {
		c.Print(0, 1, c.T("no robot"), c.Theme.Faint)
		return
	}
	robot := v.world.Robot(id)
	c.Print(0, 1, c.T("Robot %d: %v", id, lang.Text(robot.Kind())), c.Theme.Text.Bold(true))
	c.Print(0, 2, c.T("Heading %v, speed %d", headingNames[robot.Heading()], robot.Speed()), c.Theme.Text)
	if visitor, ok := robot.(robots.Befriender); ok {
		if at, present := v.world.Where(visitor.Friend()); present {
			c.Paragraph(3, c.T("Friend: %d, at %d, %d", visitor.Friend(), at.X+1, at.Y+1), c.Theme.Text)
		}
	}
}
