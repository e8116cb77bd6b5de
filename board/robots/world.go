package robots

import (
	"bergerie/board"
	"bergerie/board/ints"
	"bergerie/board/yield"
)

// The limits of a world.
const (
	MaxSize   = 1000
	MaxRobots = 100_000
)

// Reasons why a world cannot be made, or a robot is refused. They count cells from 1.
const (
	ErrWorldSize board.Message = "the world cannot be %s: width and height go from 1 to %d"
	ErrCrowd     board.Message = "this world holds 0 to %d robots"
	ErrOutside   board.Message = "cell %d, %d is outside the world"
	ErrTaken     board.Message = "cell %d, %d already holds a robot"
	ErrTooFar    board.Message = "cell %d, %d is more than a step away"
	ErrPanic     board.Message = "it broke down: %v"
)

// ID is a robot's number in its world, from 1. It is never given to another.
type ID int32

// Surroundings is all that a robot may ask of its world. It changes nothing.
type Surroundings interface {
	Size() board.Size
	// Legal reports whether a cell exists, and Free whether it also holds no robot.
	Legal(board.Cell) bool
	Free(board.Cell) bool
	// Normalize wraps a cell round a torus, and leaves it as it is in a closed world.
	Normalize(board.Cell) board.Cell
	// FreeAround lists the free cells among the eight around one, in reading order.
	// The list is valid until the next call.
	FreeAround(board.Cell) []board.Cell
	// HasNeighbour reports whether a robot is on another cell among those eight.
	HasNeighbour(board.Cell) bool
	// Distance returns the square of the straight-line distance, the short way round on a torus.
	Distance(a, b board.Cell) int
	// At returns the robot on a cell, or 0.
	At(board.Cell) ID
	// Count returns the number of robots, and Nth one of them, in the order they were added.
	Count() int
	Nth(int) ID
	// Where returns a robot's cell, and false if it is not in the world.
	Where(ID) (board.Cell, bool)
}

// World is a grid and its robots. One goroutine at a time may use it.
type World interface {
	Surroundings
	Shape() Shape
	// Wraps reports whether the world is a torus.
	Wraps() bool
	// Add puts a robot in the world, on the cell that its Position gives.
	Add(Robot) error
	Remove(ID)
	// Robot returns the robot of a number that is in the world.
	Robot(ID) Robot
	// Robots lists the robots in the order they were added.
	Robots() []Robot
	// Act has a robot act as often as its speed says. See Run for report.
	Act(id ID, dice *board.Dice, report func(Deed))
}

// grid implements what all worlds share, and leaves their edges to a Geometry.
type grid struct {
	size     board.Size
	shape    Shape
	geometry Geometry
	// taken has a bit for each cell, and stays in the processor's cache. cells, 32
	// times as large, says who is there; it is nil until At is first called.
	cells   []ID
	taken   []uint64
	members []member // by ID; one that was removed has no robot
	order   []ID
	free    [8]board.Cell
	view    Surroundings
	meter   yield.Meter
}

type member struct {
	robot Robot
	at    board.Cell
}

// New returns an empty world: a torus if it wraps, and otherwise a closed one, in
// which cells beyond the edge do not exist.
func New(size board.Size, wraps bool) (World, error) {
	if wraps {
		return NewShaped(size, torusShape)
	}
	return NewShaped(size, closedShape)
}

// NewShaped returns an empty world of any shape.
func NewShaped(size board.Size, shape Shape) (World, error) {
	if ints.Min(size.Width, size.Height) < 1 || ints.Max(size.Width, size.Height) > MaxSize {
		return nil, ErrWorldSize.With(size, MaxSize)
	}
	area := size.Width * size.Height
	g := &grid{size: size, shape: shape, geometry: shape.New(size), taken: make([]uint64, area/64+1), members: make([]member, 1)}
	g.view = readOnly{g}
	return g, nil
}

// readOnly keeps a robot from finding the World behind its Surroundings.
type readOnly struct{ Surroundings }

func (g *grid) Shape() Shape      { return g.shape }
func (g *grid) Wraps() bool       { return g.shape.Name == torusShape.Name }
func (g *grid) Count() int        { return len(g.order) }
func (g *grid) Nth(i int) ID      { return g.order[i] }
func (g *grid) Robot(id ID) Robot { return g.members[id].robot }

func (g *grid) Robots() []Robot {
	robots := make([]Robot, len(g.order))
	for i, id := range g.order {
		robots[i] = g.Robot(id)
	}
	return robots
}

func (g *grid) Where(id ID) (board.Cell, bool) {
	if id < 0 || int(id) >= len(g.members) {
		return board.Cell{}, false
	}
	return g.members[id].at, g.members[id].robot != nil
}

func (g *grid) Add(robot Robot) error {
	at := g.Normalize(robot.Position())
	if g.Count() == MaxRobots {
		return ErrCrowd.With(MaxRobots)
	}
	if err := g.checkFree(at); err != nil {
		return err
	}
	id := ID(len(g.members))
	g.members = append(g.members, member{robot, at})
	g.order = append(g.order, id)
	g.set(at, id)
	robot.PutAt(at)
	return nil
}

func (g *grid) Remove(id ID) {
	for i, other := range g.order {
		if other == id {
			g.set(g.members[id].at, 0)
			g.members[id] = member{}
			g.order = append(g.order[:i], g.order[i+1:]...)
			return
		}
	}
}

func (g *grid) checkFree(at board.Cell) error {
	switch {
	case !g.size.Contains(at):
		return ErrOutside.With(at.X+1, at.Y+1)
	case g.isTaken(at):
		return ErrTaken.With(at.X+1, at.Y+1)
	}
	return nil
}

// set fills a free cell or, given 0, empties one that is taken.
func (g *grid) set(at board.Cell, id ID) {
	i := uint(at.Y*g.size.Width + at.X)
	g.taken[i/64] ^= 1 << (i % 64)
	if g.cells != nil {
		g.cells[i] = id
	}
}

func (g *grid) isTaken(at board.Cell) bool {
	i := uint(at.Y*g.size.Width + at.X)
	return g.taken[i/64]>>(i%64)&1 != 0
}
