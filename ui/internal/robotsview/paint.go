package robotsview

import (
	"fmt"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/gdamore/tcell/v2"

	"bergerie/board"
	"bergerie/board/robots"
	"bergerie/ui/internal/robotlab"
	"bergerie/ui/internal/widget"
)

// wallKind is the name of the robots that are drawn as walls.
const wallKind = "fixed"

var squareSizes = []board.Size{{Width: 2, Height: 1}, {Width: 4, Height: 2}, {Width: 6, Height: 3}}

func (v *view) grid() widget.Grid {
	theme := &v.shell.Theme
	grid := widget.Grid{
		Title: v.title(), Size: v.run.World.Size(), Squares: squareSizes, Paint: v.paint, Pieces: v.plot,
		Landmark: widget.CursorAt(v.cursor, theme),
	}
	for i, kind := range robots.Kinds() {
		grid.Kinds = append(grid.Kinds, widget.Kind{Glyph: kind.Glyph, Style: accent(theme, i)})
	}
	return grid
}

func (v *view) title() string {
	size, shape := v.run.World.Size(), v.run.World.Shape()
	if shape.Name == "closed" {
		return v.shell.T("Closed world %d×%d", size.Width, size.Height)
	}
	name := v.shell.Name(shape.Name, shape.French)
	initial, length := utf8.DecodeRuneInString(name)
	return fmt.Sprintf("%c%s %d×%d", unicode.ToUpper(initial), name[length:], size.Width, size.Height)
}

func (v *view) plot(plot func(board.Cell, int)) {
	for i := 0; i < v.run.World.Count(); i++ {
		id := v.run.World.Nth(i)
		at, _ := v.run.World.Where(id)
		plot(at, robots.KindOf(v.run.World.Robot(id)))
	}
}

func accent(theme *widget.Theme, kind int) tcell.Style { return theme.Accents[kind%len(theme.Accents)] }

func (v *view) paint(square widget.Square, cell board.Cell) {
	pointed, background := cell == v.cursor, square.Theme.Ground
	content := robotlab.Content(v.run.World, cell)
	isInRow := v.row != nil && v.row.cells[cell]
	if isInRow && content.Kind == robotlab.NoRobot {
		content = v.row.first
	}
	// A robot keeps the plain ground, on which its colour reads in every theme.
	isMoving := content.Kind != robotlab.NoRobot && robots.Kinds()[content.Kind].Name != wallKind
	if pointed && !isMoving || isInRow {
		background = square.Theme.Selected
	}
	square.Fill(' ', background)
	x, y := square.Width/2-1, (square.Height-1)/2
	if content.Kind == robotlab.NoRobot {
		glyph, style := v.ground(square.Theme, cell)
		square.Mark(x, y, glyph, style)
		square.Brackets(pointed, false)
		return
	}
	square.Brackets(pointed, false)
	// In two columns a robot leaves no room for brackets, and is reversed instead.
	style := accent(square.Theme, content.Kind).Reverse(pointed && square.Width == 2)
	switch kind := robots.Kinds()[content.Kind]; {
	case isMoving:
		square.Badge(string([]rune{kind.Glyph, widget.Arrow(content.Heading.Step())}), style)
	case pointed || isInRow: // A solid wall would hide the mark.
		square.Write(x, y, string([]rune{kind.Glyph, kind.Glyph}), style)
	default:
		for y := 0; y < square.Height; y++ {
			square.Write(0, y, strings.Repeat("█", square.Width), style)
		}
	}
}

func (v *view) ground(theme *widget.Theme, cell board.Cell) (rune, tcell.Style) {
	if robot := v.run.Trail(cell); robot != nil {
		return '•', accent(theme, robots.KindOf(robot)).Bold(false)
	}
	return '·', theme.Dots
}
