package robotsview

import (
	"strconv"
	"strings"

	"bergerie/board"
	"bergerie/board/ints"
	"bergerie/board/robots"
	"bergerie/ui/internal/dialog"
	"bergerie/ui/internal/keys"
	"bergerie/ui/internal/robotlab"
)

var headingNames = []board.Message{robots.East: "east", robots.South: "south", robots.West: "west", robots.North: "north"}

// digits and azertyDigits hold the keys of the first nine kinds. The 6 of a PC's
// AZERTY is -, which slows the clock, so only that of Belgium and the Mac is here.
var (
	digits       = strings.Fields("1 2 3 4 5 6 7 8 9")
	azertyDigits = strings.Fields(`& é " ' ( § è _ ç`)
)

func (v *view) kindKeys() keys.Binding {
	count := ints.Min(len(robots.Kinds()), len(digits))
	return keys.Binding{
		Keys: strings.Join(digits[:count], " "), Aliases: strings.Join(azertyDigits[:count], " "),
		Group: keys.Play, Description: "put a robot at the cursor, by its place in the legend", IndexHandler: v.put,
	}
}

func (v *view) editKeys() []keys.Binding {
	disabled := keys.Unless(v.run.World.At(v.cursor) != 0, "There is no robot under the cursor.")
	return []keys.Binding{
		{
			Keys: "E", Label: "edit", Group: keys.Play, Description: "edit the cell at the cursor: kind, heading, speed",
			Handler: v.openEditor,
		},
		v.kindKeys(),
		{
			Keys: "Delete", Aliases: "Backspace Backspace2", Label: "remove", Group: keys.Play,
			Description: "remove the robot at the cursor", Disabled: disabled, Handler: v.remove,
		},
		{Keys: "j", Label: "turn", Group: keys.Play, Description: "turn the robot to the right", Disabled: disabled, Handler: v.turnRight},
		{
			Keys: "< >", Group: keys.Play, Description: "lower, raise the robot's speed", Disabled: disabled,
			IndexHandler: func(index int) { v.changeSpeed(2*index - 1) },
		},
	}
}

// edit makes some changes as one edit. Those that change nothing, or are refused, are left out of it.
func (v *view) edit(changes ...robotlab.Change) (refusal error) {
	edit := robotlab.Edit{Turn: v.run.Turn}
	for _, change := range changes {
		if change == robotlab.Content(v.run.World, change.Cell) {
			continue
		}
		refusal = change.Apply(v.run.World)
		if refusal != nil {
			break
		}
		edit.Changes = append(edit.Changes, change)
	}
	if len(edit.Changes) > 0 {
		v.lab = v.lab.With(edit)
		v.noteEdit()
	}
	return refusal
}

func (v *view) noteEdit() {
	v.lab.Turn = v.run.Turn
	v.revision++
	v.isResumed = false
	v.keep()
}

// put has a robot of a kind stand at the cursor or, while a row is drawn, make up the row.
func (v *view) put(kind int) {
	v.lastKind = kind
	switch {
	case v.row != nil:
		v.row.first = robotlab.NewRobot(kind, v.row.first.Cell)
	case robotlab.Content(v.run.World, v.cursor).Kind != kind:
		v.shell.Warn(v.edit(robotlab.NewRobot(kind, v.cursor)))
	}
}

func (v *view) remove() {
	v.shell.Warn(v.edit(robotlab.Change{Cell: v.cursor, Kind: robotlab.NoRobot}))
}

func (v *view) turnRight() {
	change := robotlab.Content(v.run.World, v.cursor)
	change.Heading = change.Heading.Turned(1)
	v.shell.Warn(v.edit(change))
}

func (v *view) changeSpeed(by int) {
	change := robotlab.Content(v.run.World, v.cursor)
	change.Speed = ints.Clamp(change.Speed+by, 0, robots.MaxSpeed)
	v.shell.Warn(v.edit(change))
}

func (v *view) openEditor() {
	v.clock.Pause()
	s := v.shell
	var kinds, speeds []string
	for _, k := range robots.Kinds() {
		kinds = append(kinds, string(k.Glyph)+" "+v.kindName(k))
	}
	for n := 0; n <= robots.MaxSpeed; n++ {
		speeds = append(speeds, strconv.Itoa(n))
	}
	robot := robots.Kinds()[0].New()
	if id := v.run.World.At(v.cursor); id != 0 {
		robot = v.run.World.Robot(id)
	}
	kind := s.Dialogs.NewChoice("Kind", append(kinds, s.T("no robot")), robots.KindOf(robot))
	heading := s.Dialogs.NewChoice("Heading", s.All(headingNames...), int(robot.Heading()))
	speed := s.Dialogs.NewChoice("Speed", speeds, robot.Speed())
	s.Dialogs.Form("Edit this cell", []dialog.Field{kind, heading, speed}, func() error {
		if kind.Chosen() == len(robots.Kinds()) {
			v.remove()
			return nil
		}
		v.lastKind = kind.Chosen()
		return v.edit(robotlab.Change{
			Cell: v.cursor, Kind: kind.Chosen(), Heading: robots.Heading(heading.Chosen()), Speed: speed.Chosen(),
		})
	})
}
