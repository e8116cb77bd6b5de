package robotsview

import (
	"strconv"

	"bergerie/board"
	"bergerie/board/robots"
	"bergerie/ui/internal/dialog"
	"bergerie/ui/internal/keys"
)

var headingNames = []board.Message{robots.East: "east", robots.South: "south", robots.West: "west", robots.North: "north"}

func (v *view) editKeys() []keys.Binding {
	id := v.world.At(v.cursor)
	disabled := keys.Unless(id != 0, "There is no robot under the cursor.")
	return []keys.Binding{
		{Keys: "e", Label: "edit", Group: keys.Play, Description: "edit the cell at the cursor: kind, heading, speed", Handler: v.openEditor},
		{
			Keys: "1 2 3 4 5", Aliases: `& é " ' (`, Label: "add", Group: keys.Play, Description: "put a robot at the cursor, by its place in the legend",
			IndexHandler: func(index int) { v.shell.Warn(v.put(index)) },
		},
		{Keys: "x", Aliases: "Delete Backspace Backspace2", Label: "remove", Group: keys.Play, Description: "remove the robot at the cursor", Disabled: disabled, Handler: func() { v.world.Remove(id) }},
		{
			Keys: "r", Label: "turn", Group: keys.Play, Description: "turn the robot to the right", Disabled: disabled,
			Handler: func() { v.world.Robot(id).Face(v.world.Robot(id).Heading().Turned(1)) },
		},
		{
			Keys: "< >", Label: "its speed", Group: keys.Play, Description: "lower, raise the robot's speed", Disabled: disabled,
			IndexHandler: func(index int) { v.world.Robot(id).SetSpeed(v.world.Robot(id).Speed() + 2*index - 1) },
		},
	}
}

// put has a robot of a kind stand at the cursor. One that is of that kind already keeps its place in the turn.
func (v *view) put(kind int) error {
	id := v.world.At(v.cursor)
	if id != 0 && robots.KindOf(v.world.Robot(id)) == kind {
		return nil
	}
	v.world.Remove(id)
	robot := robots.Kinds()[kind].New()
	robot.PutAt(v.cursor)
	return v.world.Add(robot)
}

func (v *view) openEditor() {
	v.clock.Pause()
	s := v.shell
	var kinds, speeds []string
	for _, k := range robots.Kinds() {
		kinds = append(kinds, string(k.Glyph)+" "+s.T(board.Message(k.Name)))
	}
	for n := 0; n <= robots.MaxSpeed; n++ {
		speeds = append(speeds, strconv.Itoa(n))
	}
	robot := robots.Kinds()[0].New()
	if id := v.world.At(v.cursor); id != 0 {
		robot = v.world.Robot(id)
	}
	kind := s.Dialogs.NewChoice("Kind", append(kinds, s.T("no robot")), robots.KindOf(robot))
	heading := s.Dialogs.NewChoice("Heading", s.All(headingNames...), int(robot.Heading()))
	speed := s.Dialogs.NewChoice("Speed", speeds, robot.Speed())
	s.Dialogs.Form("Edit this cell", []dialog.Field{kind, heading, speed}, func() error {
		if kind.Chosen() == len(robots.Kinds()) {
			v.world.Remove(v.world.At(v.cursor))
			return nil
		}
		if err := v.put(kind.Chosen()); err != nil {
			return err
		}
		robot := v.world.Robot(v.world.At(v.cursor))
		robot.Face(robots.Heading(heading.Chosen()))
		robot.SetSpeed(speed.Chosen())
		return nil
	})
}
