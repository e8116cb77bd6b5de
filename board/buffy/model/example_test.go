package model_test

import (
	"fmt"

	"bergerie/board"
	"bergerie/board/buffy/model"
	_ "bergerie/board/buffy/model/testdata/guard"
)

// The manual prints testdata/guard/guard.go, which registers the kind.
func ExampleRegister() {
	field, _ := model.NewField(board.Size{Width: 9, Height: 1}, board.NewDice(1, 0))
	_ = field.Add(model.OtherKinds()[0].New(), board.Cell{X: 0})
	_ = field.Add(&model.Vampire{}, board.Cell{X: 1})
	field.NextTurn()
	event := field.Events()[0]
	fmt.Println(event.By.Kind(), "kills", event.Victim.Kind(), event.Victim.Number())
	// Output: guard kills vampire 2
}
