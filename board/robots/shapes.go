package robots

import "bergerie/board"

// Geometry is all that tells one shape of world from another: what lies beyond the edges.
// A cell within the world's size is always legal, and is its own normal form.
type Geometry interface {
	// Legal reports whether a cell exists.
	Legal(board.Cell) bool
	// Normalize returns the cell within the world that a legal one stands for.
	Normalize(board.Cell) board.Cell
	// Distance returns the square of the straight-line distance, by the shortest way.
	Distance(a, b board.Cell) int
}

// Shape is a kind of world.
type Shape struct {
	// Name and French are what scenarios call it, in lower case.
	Name, French string
	New          func(board.Size) Geometry
	// About and FrenchAbout tell the legend what happens at the edges of a registered shape. They may be empty.
	About, FrenchAbout string
}

var (
	closedShape = Shape{Name: "closed", French: "fermé", New: func(size board.Size) Geometry { return &closed{size} }}
	torusShape  = Shape{Name: "torus", French: "tore", New: func(size board.Size) Geometry { return &torus{size} }}
	shapes      = []Shape{closedShape, torusShape}
)

// RegisterShape adds a shape from outside this package. Call it from an init function.
func RegisterShape(shape Shape) { shapes = append(shapes, shape) }

// Shapes lists the shapes of world. The first is the default.
func Shapes() []Shape { return shapes[:len(shapes):len(shapes)] }
