package robotsview

import (
	"time"

	"bergerie/board"
	"bergerie/board/robots"
	"bergerie/save"
	"bergerie/ui/internal/dialog"
	"bergerie/ui/internal/keys"
	"bergerie/ui/internal/text"
)

var examples = []struct {
	name  string
	about board.Message
}{
	{"square", "every kind, in a town square"},
	{"patrol", "polite robots walk the edge, and give way"},
	{"spiral", "fixed robots steer a hurried one inwards"},
	{"cage", "crazy robots stumble on the way out"},
	{"friends", "friendly robots take the short way round a torus"},
}

func (v *view) worldKeys() []keys.Binding {
	return []keys.Binding{
		{Keys: "N", Label: "new world", Group: keys.Game, Description: "new random world: size, kind of world, robots, seed", Handler: v.openSetup},
		{Keys: "s", Label: "save", Group: keys.Files, Description: "save the scenario", Handler: v.askName},
		{Keys: "l", Label: "load", Group: keys.Files, Description: "load a saved or a built-in scenario", Handler: v.openScenarios},
	}
}

func (v *view) openExample(name string) {
	world, err := save.Example(name)
	v.shell.Warn(err)
	if err == nil {
		v.start(world, v.shell.NextSeed())
	}
}

func (v *view) askName() {
	v.clock.Pause()
	store := v.shell.Store
	v.shell.AskToSave(time.Now().Format("robots-0102-15h04"), store.CheckScenarioName, func(name string, replace bool) func() error {
		// The world may change while it is being written, and its text is the way to copy it.
		text := save.ScenarioText(v.world)
		return func() error {
			world, err := save.ParseScenario([]byte(text))
			if err != nil {
				return err
			}
			return store.SaveScenario(name, world, replace)
		}
	})
}

func (v *view) openScenarios() {
	const nameWidth = 10
	s, list := v.shell, dialog.NewList()
	window := s.Dialogs.Open("Scenarios", 76, list)
	window.Keys = func() []keys.Binding { return []keys.Binding{{Keys: "Enter", Label: "load"}} }
	for _, entry := range s.Store.Scenarios() {
		path := entry.Path
		list.Add(entry.Name, func() {
			world, err := s.Store.ReadScenario(path)
			if err != nil {
				s.ShowDamage(err)
				return
			}
			window.Close()
			v.start(world, s.NextSeed())
		})
	}
	for _, example := range examples {
		name := example.name
		list.Add(text.Pad(name, nameWidth)+s.T(example.about), window.Closing(func() { v.openExample(name) }))
	}
	v.clock.Pause()
}

func (v *view) openSetup() {
	v.clock.Pause()
	size := v.shell.Dialogs.NewEntry("Size", v.world.Size().String(), "")
	shape := v.shell.Dialogs.NewChoice("World", v.shell.All("closed", "torus"), 0)
	if v.world.Wraps() {
		shape.SetCurrentOption(1)
	}
	fields, seedField := []dialog.Field{size, shape}, v.shell.Dialogs.NewEntry("Seed", "", "a new one")
	var countFields []*dialog.Entry
	for _, kind := range robots.Kinds() {
		field := v.shell.Dialogs.NewEntry(board.Message(kind.Name), "3", "")
		fields, countFields = append(fields, field), append(countFields, field)
	}
	v.shell.Dialogs.Form("New world", append(fields, seedField), func() error {
		extent, seed, counts := v.world.Size(), v.shell.NextSeed(), make([]int, len(countFields))
		err := dialog.FirstError(size.Size(&extent), seedField.Seed(&seed))
		for i, field := range countFields {
			err = dialog.FirstError(err, field.Number(&counts[i]))
		}
		world, sizeErr := robots.New(extent, shape.Chosen() == 1)
		if err := dialog.FirstError(err, sizeErr); err != nil {
			return err
		}
		dice := board.NewDice(seed, 1)
		err = robots.Scatter(world, counts, &dice)
		if err == nil {
			v.start(world, seed)
		}
		return err
	})
}
