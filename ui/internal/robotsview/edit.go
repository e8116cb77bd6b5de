package robotsview

import (
	"strconv"

	"bergerie/board/robots"
	"bergerie/ui/internal/dialog"
	"bergerie/ui/internal/keys"
	"bergerie/ui/internal/lang"
)

var headingNames = []lang.Text{robots.East: "east", robots.South: "south", robots.West: "west", robots.North: "north"}

func (v *view) editKeys() []keys.Binding {
	id := v.world.At(v.cursor)
	why := keys.Unless(id != 0, "There is no robot under the cursor.")
	return []keys.Binding{
		{Keys: "e", Label: "edit", Help: "edit the cell at the cursor: kind, heading, speed", Do: v.openEditor},
		{
			Keys: `1 2 3 4 5 & é " ' (`, Shown: "1-5", Label: "add", Help: "put a robot at the cursor, by its place in the legend",
			Each: func(index int) { v.shell.Warn(v.put(index % 5)) },
		},
		{Keys: "x Delete Backspace Backspace2", Label: "remove", Help: "remove the robot at the cursor", Why: why, Do: func() { v.world.Remove(id) }},
		{
			Keys: "r", Label: "turn", Help: "turn the robot to the right", Why: why,
			Do: func() { v.world.Robot(id).Face(v.world.Robot(id).Heading().Turned(1)) },
		},
		{
			Keys: "< >", Shown: "< >", Label: "its speed", Help: "lower, raise the robot's speed", Why: why,
			Each: func(index int) { v.world.Robot(id).SetSpeed(v.world.Robot(id).Speed() + 2*index - 1) },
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
	kind := &dialog.Choice{Label: "Kind"}
	for _, k := range robots.Kinds() {
		kind.Options = append(kind.Options, string(k.Glyph)+" "+v.shell.T(lang.Text(k.Name)))
	}
	kind.Options = append(kind.Options, v.shell.T("no robot"))
	heading, speed := &dialog.Choice{Label: "Heading", Options: v.shell.All(headingNames...)}, &dialog.Choice{Label: "Speed", Chosen: 1}
	for n := 0; n <= robots.MaxSpeed; n++ {
		speed.Options = append(speed.Options, strconv.Itoa(n))
	}
	if id := v.world.At(v.cursor); id != 0 {
		robot := v.world.Robot(id)
		kind.Chosen, heading.Chosen, speed.Chosen = robots.KindOf(robot), int(robot.Heading()), robot.Speed()
	}
	v.shell.Open(dialog.Form("Edit this cell", []dialog.Field{kind, heading, speed}, func() error {
		if kind.Chosen == len(robots.Kinds()) {
			v.world.Remove(v.world.At(v.cursor))
			return nil
		}
		if err := v.put(kind.Chosen); err != nil {
			return err
		}
		robot := v.world.Robot(v.world.At(v.cursor))
		robot.Face(robots.Heading(heading.Chosen))
		robot.SetSpeed(speed.Chosen)
		return nil
	}))
}
