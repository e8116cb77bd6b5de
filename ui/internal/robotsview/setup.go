package robotsview

import (
	"bergerie/board"
	"bergerie/board/robots"
	"bergerie/ui/internal/dialog"
)

func (v *view) newShapeChoice() *dialog.Choice {
	var names []string
	chosen := 0
	for i, shape := range robots.Shapes() {
		names = append(names, v.shell.Name(shape.Name, shape.French))
		if shape.Name == robots.ShapeOf(v.run.World).Name {
			chosen = i
		}
	}
	return v.shell.Dialogs.NewChoice("World", names, chosen)
}

func (v *view) openSetup() {
	v.clock.Pause()
	sizeField := v.shell.Dialogs.NewEntry("Size", v.run.World.Size().String(), "")
	shapeField := v.newShapeChoice()
	seedField := v.shell.Dialogs.NewEntry("Seed", "", "a new one")
	fields := []dialog.Field{sizeField, shapeField}
	var countFields []*dialog.Entry
	for _, kind := range robots.Kinds() {
		field := v.shell.Dialogs.NewEntry(board.Message(v.kindName(kind)), "3", "")
		fields = append(fields, field)
		countFields = append(countFields, field)
	}
	var form *dialog.Window
	form = v.shell.Dialogs.Form("New world", append(fields, seedField), func() error {
		size, seed, counts := v.run.World.Size(), v.shell.NextSeed(), make([]int, len(countFields))
		err := dialog.FirstError(sizeField.Size(&size), seedField.Seed(&seed))
		for i, field := range countFields {
			err = dialog.FirstError(err, field.Number(&counts[i]))
		}
		world, sizeErr := robots.NewShaped(size, robots.Shapes()[shapeField.Chosen()])
		if err := dialog.FirstError(err, sizeErr); err != nil {
			return err
		}
		dice := board.NewDice(seed, 1)
		if err := robots.Scatter(world, counts, &dice); err != nil {
			return err
		}
		form.Close()
		v.askToReplace(func() {
			v.start(v.newWorkspace(world, "", seed))
			v.keep() // No file has this world.
		}, func() {})
		return nil
	})
}
