package robotsview

import (
	"time"

	"bergerie/board"
	"bergerie/board/robots"
	"bergerie/save"
	"bergerie/ui/internal/dialog"
	"bergerie/ui/internal/keys"
	"bergerie/ui/internal/lang"
	"bergerie/ui/internal/text"
)

var examples = []struct {
	name  string
	about lang.Text
}{
	{"square", "every kind, in a town square"},
	{"patrol", "polite robots walk the edge, and give way"},
	{"spiral", "fixed robots steer a hurried one inwards"},
	{"cage", "crazy robots stumble on the way out"},
	{"friends", "friendly robots take the short way round a torus"},
}

func (v *view) worldKeys() []keys.Binding {
	return []keys.Binding{
		{Keys: "N", Label: "new world", Help: "new random world: size, kind of world, robots, seed", Do: v.openSetup},
		{Keys: "s", Label: "save", Help: "save the scenario", Do: v.askName},
		{Keys: "l", Label: "load", Help: "load a saved or a built-in scenario", Do: v.openScenarios},
	}
}

func (v *view) openExample(name string) {
	world, err := save.Example(name)
	if v.shell.Warn(err); err == nil {
		v.start(world, v.shell.NextSeed())
	}
}

func (v *view) askName() {
	v.clock.Pause()
	v.shell.AskToSave(time.Now().Format("robots-0102-15h04"), func(name string, replace bool) error {
		return v.shell.Store.SaveScenario(name, v.world, replace)
	})
}

func (v *view) openScenarios() {
	const nameWidth = 10
	s, list := v.shell, &dialog.List{}
	window := &dialog.Window{Title: "Scenarios", Width: 76, Body: list}
	window.Keys = func() []keys.Binding { return []keys.Binding{{Shown: "Enter", Label: "load"}} }
	for _, entry := range s.Store.Scenarios() {
		path := entry.Path
		list.Rows = append(list.Rows, dialog.Row{Text: entry.Name, Pick: func() {
			world, err := s.Store.ReadScenario(path)
			if err != nil {
				s.ShowDamage(err)
				return
			}
			window.Close()
			v.start(world, s.NextSeed())
		}})
	}
	for _, example := range examples {
		name := example.name
		list.Rows = append(list.Rows, dialog.Row{Text: text.Pad(name, nameWidth) + s.T(example.about), Pick: window.Closing(func() { v.openExample(name) })})
	}
	v.clock.Pause()
	s.Open(window)
}

func (v *view) openSetup() {
	v.clock.Pause()
	size := dialog.NewEntry("Size", v.world.Size().String(), "")
	shape := &dialog.Choice{Label: "World", Options: v.shell.All("closed", "torus")}
	if v.world.Wraps() {
		shape.Chosen = 1
	}
	fields, seedField := []dialog.Field{size, shape}, dialog.NewEntry("Seed", "", "a new one")
	var countFields []*dialog.Entry
	for _, kind := range robots.Kinds() {
		field := dialog.NewEntry(lang.Text(kind.Name), "3", "")
		fields, countFields = append(fields, field), append(countFields, field)
	}
	v.shell.Open(dialog.Form("New world", append(fields, seedField), func() error {
		extent, seed, counts := v.world.Size(), v.shell.NextSeed(), make([]int, len(countFields))
		err := dialog.FirstError(size.Size(&extent), seedField.Seed(&seed))
		for i, field := range countFields {
			err = dialog.FirstError(err, field.Number(&counts[i]))
		}
		world, sizeErr := robots.New(extent, shape.Chosen == 1)
		if err := dialog.FirstError(err, sizeErr); err != nil {
			return err
		}
		dice := board.NewDice(seed, 1)
		if err = robots.Scatter(world, counts, &dice); err == nil {
			v.start(world, seed)
		}
		return err
	}))
}
