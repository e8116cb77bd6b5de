package robots_test

import (
	"fmt"

	"bergerie/board"
	"bergerie/board/robots"
)

// bouncy goes straight ahead, and turns back at whatever blocks it.
type bouncy struct{ robots.Body }

func (*bouncy) Kind() string { return "bouncy" }

func (r *bouncy) Next(around robots.Surroundings, _ *board.Dice) (board.Cell, board.Reason) {
	if _, found := r.TurnUntil(2, around.Free); !found {
		return r.Position(), "it is stuck"
	}
	return r.Ahead(), "it bounces along"
}

func init() {
	robots.Register(robots.Kind{Name: "bouncy", French: "rebond", Glyph: 'o', New: func() robots.Robot { return &bouncy{} }})
}

func ExampleRegister() {
	world, _ := robots.New(board.Size{Width: 4, Height: 1}, false)
	_ = world.Add(&bouncy{})
	robot := robots.Run(world, 5, new(board.Dice), nil).Robots()[0]
	fmt.Println(robot.Position(), robot.Heading())
	// Output: {1 0} west
}
