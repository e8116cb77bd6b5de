// Package robotsview is the world of robots on the screen.
package robotsview

import (
	"bergerie/board"
	"bergerie/board/ints"
	"bergerie/board/robots"
	"bergerie/ui/internal/keys"
	"bergerie/ui/internal/shell"
	"bergerie/ui/internal/widget"
)

var rules = []board.Message{
	"Robots act one after another, each as many times a turn as its speed, and never share a cell. A closed world ends at its edge; on a torus, what leaves one side comes back on the other. The arrow beside a robot is its heading.",
	"A fixed robot (#) stays, and a crazy one (?) steps at random. A polite one (P) waits while a robot is beside it, and turns right at the edge. A hurried one (!) turns left at whatever blocks it. A friendly one (&) goes to visit one robot after another.",
}

// Tab registers the game. With a nil world it opens on the first built-in scenario.
func Tab(world robots.World) shell.Tab {
	return shell.Tab{Name: "robots", Title: "Robots", Rules: rules, KeyRows: 8, Open: func(s *shell.Shell) shell.View {
		v := &view{shell: s}
		v.clock = s.NewClock(v.step)
		v.board = widget.NewBoard(&s.Look, v.grid, v.click)
		v.info = widget.NewPanel(&s.Look, widget.NewText(&s.Look, v.writeInfo))
		v.cellInfo = widget.NewPanel(&s.Look, widget.NewText(&s.Look, v.writeCell))
		if world == nil {
			v.openExample(examples[0].name)
		} else {
			v.start(world, s.NextSeed())
		}
		return v
	}}
}

type view struct {
	shell          *shell.Shell
	clock          *shell.Clock
	board          *widget.Board
	info, cellInfo *widget.Panel

	world robots.World
	seed  uint64
	dice  board.Dice
	turn  int
	// deeds holds each robot's last act, by its number.
	deeds []robots.Deed
	// trails holds, while they are on, who last left each cell and when.
	trails []footprint
	cursor board.Cell
}

type footprint struct {
	turn  int32
	robot robots.ID
}

func (v *view) start(world robots.World, seed uint64) {
	v.clock.Pause()
	v.world = world
	v.seed = seed
	v.dice = board.NewDice(seed, 0)
	v.turn = 0
	v.deeds = nil
	if v.trails != nil {
		v.trails = nil
		v.toggleTrails()
	}
	v.point(board.Cell{X: world.Size().Width / 2, Y: world.Size().Height / 2})
}

// step keeps the cursor on the robot that it was on.
func (v *view) step() {
	selected := v.world.At(v.cursor)
	v.turn++
	robots.Run(v.world, 1, &v.dice, v.note)
	if at, present := v.world.Where(selected); present {
		v.cursor = at
		if v.board.Following() {
			v.board.Follow(at)
		}
	}
}

const errFault board.Reason = "robot %d stays where it is: %v"

func (v *view) note(deed robots.Deed) {
	for len(v.deeds) <= int(deed.Robot) {
		v.deeds = append(v.deeds, robots.Deed{})
	}
	v.deeds[deed.Robot] = deed
	if deed.Fault != nil {
		v.shell.Warn(errFault.With(deed.Robot, deed.Fault))
	}
	if v.trails != nil && deed.From != deed.To {
		*v.footprint(deed.From) = footprint{int32(v.turn), deed.Robot}
	}
}

func (v *view) footprint(cell board.Cell) *footprint {
	return &v.trails[cell.Y*v.world.Size().Width+cell.X]
}

func (v *view) toggleTrails() {
	if size := v.world.Size(); v.trails == nil {
		v.trails = make([]footprint, size.Width*size.Height)
		v.shell.Say("Trails are on.")
	} else {
		v.trails = nil
		v.shell.Say("Trails are off.")
	}
}

func (v *view) point(cell board.Cell) {
	size := v.world.Size()
	v.cursor = board.Cell{X: ints.Clamp(cell.X, 0, size.Width-1), Y: ints.Clamp(cell.Y, 0, size.Height-1)}
	v.board.Follow(v.cursor)
}

func (v *view) selectNext(direction int) {
	next := ints.Min(0, direction)
	for i := 0; i < v.world.Count(); i++ {
		if v.world.Nth(i) == v.world.At(v.cursor) {
			next = i + direction
		}
	}
	at, _ := v.world.Where(v.world.Nth(ints.Wrap(next, v.world.Count())))
	v.point(at)
}

func (v *view) Board() *widget.Board { return v.board }
func (v *view) Hide()                { v.clock.Pause() }

// click selects a cell, and on one that is selected already it edits.
func (v *view) click(cell board.Cell) {
	if cell == v.cursor {
		v.openEditor()
	}
	v.cursor = cell
	v.board.Stay()
}

func (v *view) Keys() []keys.Binding {
	looking := []keys.Binding{
		{Keys: keys.Arrows, Group: keys.Play, Description: "move the cursor", IndexHandler: func(arrow int) { v.point(v.cursor.Add(keys.Steps[arrow])) }},
		{
			Keys: "o i", Label: "select", Group: keys.Play, Description: "select the next, the previous robot",
			Disabled: keys.Unless(v.world.Count() > 0, "There is no robot."), IndexHandler: func(index int) { v.selectNext(1 - 2*index) },
		},
		{Keys: "t", Label: "trails", Group: keys.View, Description: "trails on or off", Handler: v.toggleTrails},
	}
	return keys.Join(v.clock.Keys(), looking, v.editKeys(), v.worldKeys())
}

func (v *view) Status() string {
	id := v.world.At(v.cursor)
	switch {
	case id != 0 && int(id) < len(v.deeds) && v.deeds[id].Fault != nil:
		return v.shell.Sentence(errFault.With(id, v.deeds[id].Fault))
	case id != 0 && v.world.Robot(id).Speed() == 0:
		return v.shell.T("Robot %d: at speed 0 it does nothing.", id)
	case id != 0 && int(id) < len(v.deeds) && v.deeds[id].Why != "":
		return v.shell.T("Robot %d: %v.", id, v.deeds[id].Why)
	case v.clock.Running():
		return v.shell.T("Running. Space pauses.")
	}
	return v.shell.T("Space runs. Select a robot to follow it; e or a second click edits a cell.")
}
