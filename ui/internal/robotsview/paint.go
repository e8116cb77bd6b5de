package robotsview

import (
	"github.com/gdamore/tcell/v2"

	"bergerie/board"
	"bergerie/board/robots"
	"bergerie/ui/internal/widget"
)

// trailTurns is how long a trail lasts.
const trailTurns = 16

var squareSizes = []board.Size{{Width: 2, Height: 1}, {Width: 4, Height: 2}, {Width: 6, Height: 3}}

func (v *view) grid() widget.Grid {
	size, title := v.world.Size(), board.Message("Closed world %d×%d")
	if v.world.Wraps() {
		title = "Torus %d×%d"
	}
	theme := &v.shell.Theme
	grid := widget.Grid{
		Title: v.shell.T(title, size.Width, size.Height), Size: size, Squares: squareSizes, Paint: v.paint, Pieces: v.plot,
		Landmark: &widget.Landmark{Kind: widget.Kind{Glyph: '+', Style: theme.Cursor}, Cell: v.cursor},
	}
	for i, kind := range robots.Kinds() {
		grid.Kinds = append(grid.Kinds, widget.Kind{Glyph: kind.Glyph, Style: accent(theme, i)})
	}
	return grid
}

func (v *view) plot(plot func(board.Cell, int)) {
	for i := 0; i < v.world.Count(); i++ {
		id := v.world.Nth(i)
		at, _ := v.world.Where(id)
		plot(at, robots.KindOf(v.world.Robot(id)))
	}
}

func accent(theme *widget.Theme, kind int) tcell.Style { return theme.Accents[kind%len(theme.Accents)] }

func (v *view) paint(square widget.Square, cell board.Cell) {
	id, pointed, background := v.world.At(cell), cell == v.cursor, square.Theme.Ground
	if pointed {
		background = square.Theme.Selected
	}
	square.Fill(' ', background)
	x, y := square.Width/2-1, (square.Height-1)/2
	if id == 0 {
		glyph, style := v.ground(square.Theme, cell)
		square.Mark(x, y, glyph, style)
	}
	// In two columns a robot leaves no room for brackets, and is reversed instead.
	square.Brackets(pointed, false)
	if id != 0 {
		robot := v.world.Robot(id)
		kind := robots.KindOf(robot)
		style := accent(square.Theme, kind).Reverse(pointed && square.Width == 2)
		square.Write(x, y, string([]rune{robots.Kinds()[kind].Glyph, widget.Arrow(robot.Heading().Step())}), style)
	}
}

func (v *view) ground(theme *widget.Theme, cell board.Cell) (rune, tcell.Style) {
	if v.trails != nil {
		trace := v.footprint(cell)
		if _, present := v.world.Where(trace.robot); present && v.turn-int(trace.turn) < trailTurns {
			return '•', accent(theme, robots.KindOf(v.world.Robot(trace.robot))).Bold(false)
		}
	}
	return '·', theme.Dots
}
