package widget

import (
	"github.com/gdamore/tcell/v2"

	"bergerie/board"
)

// Grid is what a game shows on a Board. Its cells are in the game's coordinates, whichever way it is drawn.
type Grid struct {
	Title string
	// Banner, if not empty, is highlighted on the top border.
	Banner string
	// Captions are lines of text under the board, where there is room for them.
	Captions []string
	Size     board.Size
	// Orientation says where cell {0, 0} is drawn: by default, at the top left.
	Orientation Orientation
	// Squares lists the sizes that a square can have on screen, smallest first.
	Squares []board.Size
	// ColumnName and RowName label the edges; nil counts from 1.
	ColumnName, RowName func(int) string
	Paint               func(Square, board.Cell)

	// Pieces plots all that stands on the grid, for the overview and for zooming
	// out beyond the smallest square. Without it the board has neither.
	Pieces func(plot func(cell board.Cell, kind int))
	// Kinds says how each kind of piece is plotted. Where several meet, the last kind shows.
	Kinds []Kind
	// IsChecked gives the plotted grid the colours of a checked board.
	IsChecked bool
	// Landmark, if not nil, is the piece that the user must always be able to find.
	Landmark *Landmark
}

// Kind is the look of a piece that has less than a square: a pixel of the style's colour, or else the glyph.
type Kind struct {
	Glyph rune
	Style tcell.Style
}

// Landmark is a piece that is pointed to while it is out of view.
type Landmark struct {
	Kind
	Cell board.Cell

	isCursor bool
}

// CursorAt returns the landmark of a game that has no main piece: the cursor.
func CursorAt(cell board.Cell, theme *Theme) *Landmark {
	return &Landmark{Kind: Kind{Glyph: '+', Style: theme.Cursor.Reverse(true)}, Cell: cell, isCursor: true}
}

// Orientation says which of a grid's axes run against the screen's.
type Orientation struct{ Leftwards, Upwards bool }

// Step turns a step on the screen into one on the grid, and back.
func (o Orientation) Step(step board.Cell) board.Cell {
	if o.Leftwards {
		step.X = -step.X
	}
	if o.Upwards {
		step.Y = -step.Y
	}
	return step
}

// mirror turns a cell of the grid into one counted from the top left of the screen, and back.
func (g *Grid) mirror(cell board.Cell) board.Cell {
	if g.Orientation.Leftwards {
		cell.X = g.Size.Width - 1 - cell.X
	}
	if g.Orientation.Upwards {
		cell.Y = g.Size.Height - 1 - cell.Y
	}
	return cell
}
