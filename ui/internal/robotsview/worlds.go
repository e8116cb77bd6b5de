package robotsview

import (
	"os"
	"path/filepath"
	"strings"
	"time"

	"bergerie/board"
	"bergerie/board/robots"
	"bergerie/save"
	"bergerie/ui/internal/dialog"
	"bergerie/ui/internal/keys"
	"bergerie/ui/internal/robotlab"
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

// FirstWorld is the built-in scenario to open when none was kept.
const FirstWorld = "square"

// worldKeys offers to save a world that has been edited, and otherwise to go to another.
func (v *view) worldKeys() []keys.Binding {
	random := keys.Binding{
		Keys: "N", Group: keys.Game, Description: "new random world: size, kind of world, robots, number", Handler: v.openSetup,
	}
	store := keys.Binding{Keys: "s", Group: keys.Files, Description: "save the scenario", Handler: v.askName}
	load := keys.Binding{Keys: "l", Group: keys.Files, Description: "load a saved or a built-in scenario", Handler: v.openScenarios}
	isOnRobot := v.run.World.At(v.cursor) != 0
	switch {
	case !v.lab.HasEdits() && !isOnRobot:
		random.Label, load.Label = "new world", "load"
	case !v.lab.HasEdits():
		load.Label = "load"
	case !isOnRobot:
		store.Label = "save"
	}
	return []keys.Binding{random, store, load}
}

// openFirst opens the world of the command line, which may be nil, or the one that was kept.
func (v *view) openFirst(world robots.World, file string) {
	name := ""
	if file != "" {
		name = strings.TrimSuffix(filepath.Base(file), ".txt")
	}
	openGiven := func() {
		v.start(v.newWorkspace(world, name, v.shell.NextSeed()))
		if info, err := os.Stat(file); err == nil && info.Mode().IsRegular() && !strings.HasPrefix(file, v.shell.Store.Dir) {
			v.ownFile = filepath.Base(file)
		}
	}
	kept, warnings, found := v.latestKept()
	resume := func() {
		v.resume()
		v.shell.ShowWarnings(warnings)
	}
	switch {
	case found && world == nil:
		v.start(kept)
		resume()
	case found:
		v.start(kept)
		v.askToReplace(openGiven, resume)
	case world == nil:
		v.openExample(FirstWorld)
	default:
		openGiven()
	}
}

func (v *view) newWorkspace(world robots.World, name string, seed uint64) workspace {
	return workspace{lab: robotlab.New(world, name, seed), run: robotlab.NewRun(world, seed), keeper: v.shell.Store.WorldKeeper()}
}

// start replaces the world, without asking.
func (v *view) start(next workspace) {
	v.clock.Pause()
	if v.isKept {
		v.discard(v.keeper)
	}
	next.run.SetTrails(v.run != nil && v.run.HasTrails())
	v.workspace = next
	v.revision++
	size := v.run.World.Size()
	v.showCursorAt(board.Cell{X: size.Width / 2, Y: size.Height / 2})
}

// askToReplace calls replace at once if that loses no edit.
func (v *view) askToReplace(replace, onNo func()) {
	if !v.lab.HasUnsavedEdits() {
		replace()
		return
	}
	question := v.shell.T("The world on the screen has unsaved edits. Replace it, and lose them? To save them, answer no and press s.")
	window := v.shell.Dialogs.Confirm("Replace this world", question, replace)
	window.OnNo = onNo
	window.DefaultToNo()
}

func (v *view) openExample(name string) {
	world, err := save.Example(name)
	v.shell.Warn(err)
	if err == nil {
		v.start(v.newWorkspace(world, name, v.shell.NextSeed()))
	}
}

func (v *view) askName() {
	v.clock.Pause()
	store, offered := v.shell.Store, v.lab.Name
	if offered == "" {
		offered = time.Now().Format("robots-0102-15h04")
	}
	v.shell.AskToSave(offered, store.CheckScenarioName, func(name string, replace bool) (func() error, func()) {
		// The world may change while it is being written, and its text is the way to copy it.
		text, revision, turn := save.ScenarioText(v.run.World), v.revision, v.run.Turn
		write := func() error {
			world, err := save.ParseScenario([]byte(text))
			if err != nil {
				return err
			}
			return store.SaveScenario(name, world, replace)
		}
		return write, func() {
			v.sayWhatIsSaved(name, turn)
			v.noteSaved(name, revision, turn)
		}
	})
}

// sayWhatIsSaved tells what a save has left out, and that a file of the user's own is not the one written.
func (v *view) sayWhatIsSaved(name string, turn int) {
	switch later := v.lab.EditsAfter(turn); {
	case later > 0:
		v.shell.Say("Saved as %s, without the edits of later turns: %d.", name, later)
	case v.ownFile != "":
		v.shell.Say("Saved as %s, in the list of l. %s is unchanged.", name, v.ownFile)
	}
}

// noteSaved does nothing if the world has changed since its copy was taken.
func (v *view) noteSaved(name string, revision, turn int) {
	if revision != v.revision {
		return
	}
	v.lab = v.lab.Saved(name, turn)
	if v.isKept {
		v.keep()
	}
}

func (v *view) openScenarios() {
	const nameWidth = 10
	v.clock.Pause()
	s, list := v.shell, dialog.NewList()
	window := s.Dialogs.Open("Scenarios", 76, list)
	window.Keys = func() []keys.Binding { return []keys.Binding{{Keys: "Enter", Label: "load"}} }
	load := func(err error, replace func()) {
		if err != nil {
			s.ShowDamage(err)
			return
		}
		window.Close()
		v.askToReplace(replace, func() {})
	}
	for _, entry := range s.Store.KeptWorlds() {
		path := entry.Path
		if v.keeper.Holds(path) {
			continue
		}
		list.Add(s.T("(automatic) the world left on %s", entry.Modified.Format("2006-01-02 15:04")), func() {
			kept, warnings, err := readKept(s.Store, path)
			load(err, func() {
				v.start(kept)
				v.resume()
				s.ShowWarnings(warnings)
			})
		})
	}
	for _, entry := range s.Store.Scenarios() {
		entry := entry
		list.Add(entry.Name, func() {
			world, warnings, err := s.Store.ReadScenario(entry.Path)
			load(err, func() {
				v.start(v.newWorkspace(world, entry.Name, s.NextSeed()))
				s.ShowWarnings(warnings)
			})
		})
	}
	for _, example := range examples {
		name := example.name
		list.Add(text.Pad(name, nameWidth)+s.T(example.about), func() { load(nil, func() { v.openExample(name) }) })
	}
}

func (v *view) newShapeChoice() *dialog.Choice {
	var names []string
	chosen := 0
	for i, shape := range robots.Shapes() {
		names = append(names, v.shell.Name(shape.Name, shape.French))
		if shape.Name == v.run.World.Shape().Name {
			chosen = i
		}
	}
	return v.shell.Dialogs.NewChoice("World", names, chosen)
}

func (v *view) openSetup() {
	v.clock.Pause()
	sizeField := v.shell.Dialogs.NewEntry("Size", v.run.World.Size().String(), "")
	shapeField := v.newShapeChoice()
	seedField := v.shell.Dialogs.NewEntry("World no.", "", "at random")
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
