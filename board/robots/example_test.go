package robots_test

import (
	"fmt"

	"bergerie/board"
	"bergerie/board/robots"
	_ "bergerie/board/robots/testdata/bouncy"
	_ "bergerie/board/robots/testdata/cylinder"
)

func ExampleRegister() {
	bouncy := robots.Kinds()[5].New()
	world, _ := robots.New(board.Size{Width: 4, Height: 1}, false)
	_ = world.Add(bouncy)
	robots.Run(world, 5, new(board.Dice), nil)
	fmt.Println(bouncy.Kind(), bouncy.Position(), bouncy.Heading())
	// Output: bouncy {1 0} west
}

func ExampleRegisterShape() {
	world, _ := robots.NewShaped(board.Size{Width: 4, Height: 3}, robots.Shapes()[2])
	fmt.Println(world.Shape().Name, world.FreeAround(board.Cell{}))
	// Output: cylinder [{1 0} {3 0} {0 1} {1 1} {3 1}]
}
