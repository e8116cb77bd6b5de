// Package robotsview is the world of robots on the screen.
package robotsview

import (
	"bergerie/board"
	"bergerie/board/ints"
	"bergerie/board/robots"
	"bergerie/save"
	"bergerie/ui/internal/keys"
	"bergerie/ui/internal/robotlab"
	"bergerie/ui/internal/shell"
	"bergerie/ui/internal/widget"
)

var rules = []board.Message{
	"Robots act one after another, each as many times a turn as its speed, and never share a cell. A closed world ends at its edge; on a torus, what leaves one side comes back on the other. The arrow beside a robot is its heading.",
}

var screenHelp = []board.Message{
	"To draw a row, drag the mouse, or press J at each end. It copies the robot that it starts on, or else takes the kind that was last put.",
	"An edit belongs to its turn: after P or R it is made again when that turn comes. s saves the world as it is shown. Your edits are kept when you quit.",
}

// Tab registers the game, on a world that was read from file. With a nil world it
// opens on the one that was kept, or else on the first built-in scenario.
func Tab(world robots.World, file string) shell.Tab {
	open := func(s *shell.Shell) shell.View {
		v := &view{shell: s}
		v.clock = s.NewClock(v.step)
		v.board = widget.NewBoard(&s.Look, v.grid, v.onPress)
		v.board.OnDrag, v.board.OnRelease, v.board.OnCancel = v.onDrag, v.onRelease, v.onCancel
		v.info = widget.NewPanel(&s.Look, widget.NewText(&s.Look, v.writeInfo))
		v.cellInfo = widget.NewPanel(&s.Look, widget.NewText(&s.Look, v.writeCell))
		v.info.Grows, v.cellInfo.MinHeight = true, cellPanelHeight
		v.openFirst(world, file)
		s.AtExit(v.keepAtExit)
		return v
	}
	return shell.Tab{Name: "robots", Title: "Robots", Rules: rules, ScreenHelp: screenHelp, KeyRows: 4, Open: open}
}

type view struct {
	shell          *shell.Shell
	clock          *shell.Clock
	board          *widget.Board
	info, cellInfo *widget.Panel

	workspace
	// revision changes with each edit, undo or other world.
	revision int
	cursor   board.Cell
	lastKind int
	press    press
}

// workspace is all that goes when the world is replaced.
type workspace struct {
	// ownFile names the user's file that the world was read from, which s never writes.
	ownFile string
	lab     robotlab.Lab
	run     *robotlab.Run
	keeper  *save.WorldKeeper
	// isKept is false for a scenario that is only watched.
	isKept bool
	// isResumed is true from the return of a kept world until its next turn or edit.
	isResumed bool
	keepErr   error
	row       *row
}

// step keeps the cursor on the robot that it was on.
func (v *view) step() {
	selected := v.run.World.At(v.cursor)
	v.shell.Warn(v.lab.Step(v.run))
	v.lab.Turn = v.run.Turn
	v.isResumed = false
	v.follow(selected)
}

func (v *view) follow(id robots.ID) {
	if at, present := v.run.World.Where(id); present {
		v.moveCursor(at)
		if v.board.Following() {
			v.board.Follow(at)
		}
	}
}

func (v *view) toggleTrails() {
	v.run.SetTrails(!v.run.HasTrails())
	if v.run.HasTrails() {
		v.shell.Say("Trails are on.")
	} else {
		v.shell.Say("Trails are off.")
	}
}

func (v *view) moveCursor(cell board.Cell) {
	size := v.run.World.Size()
	v.cursor = board.Cell{X: ints.Clamp(cell.X, 0, size.Width-1), Y: ints.Clamp(cell.Y, 0, size.Height-1)}
	if v.row != nil {
		v.row.stretchTo(v.cursor)
	}
}

// showCursorAt moves the cursor, and brings it into view.
func (v *view) showCursorAt(cell board.Cell) {
	v.moveCursor(cell)
	v.board.Follow(v.cursor)
}

func (v *view) selectNext(direction int) {
	next := ints.Min(0, direction)
	for i := 0; i < v.run.World.Count(); i++ {
		if v.run.World.Nth(i) == v.run.World.At(v.cursor) {
			next = i + direction
		}
	}
	at, _ := v.run.World.Where(v.run.World.Nth(ints.Wrap(next, v.run.World.Count())))
	v.showCursorAt(at)
}

func (v *view) Board() *widget.Board { return v.board }
func (v *view) Hide()                { v.clock.Pause() }

func (v *view) Keys() []keys.Binding {
	// On a robot, the keys that change it take the place of this one in the bar.
	selectLabel := keys.Unless(v.run.World.At(v.cursor) != 0, "select")
	looking := []keys.Binding{
		{
			Keys: keys.Arrows, Group: keys.Play, Description: "move the cursor",
			IndexHandler: func(arrow int) { v.showCursorAt(v.cursor.Add(keys.Steps[arrow])) },
		},
		{
			Keys: "o i", Label: selectLabel, Group: keys.Play, Description: "select the next, the previous robot",
			Disabled:     keys.Unless(v.run.World.Count() > 0, "There is no robot."),
			IndexHandler: func(index int) { v.selectNext(1 - 2*index) },
		},
		{Keys: "V", Group: keys.View, Description: "trails on or off", Handler: v.toggleTrails},
	}
	if v.row != nil {
		return keys.Join(v.rowKeys(), looking, []keys.Binding{v.kindKeys()})
	}
	return keys.Join(v.clock.Keys(), v.editKeys(), looking, v.historyKeys(), v.rowKeys(), v.worldKeys())
}

func (v *view) Status() string {
	id := v.run.World.At(v.cursor)
	deed, laterEdits := v.run.LastDeed(id), v.lab.EditsAfter(v.run.Turn)
	switch {
	case v.row != nil:
		return v.shell.T("Go to the row's end; a digit picks the kind. J draws it, Esc cancels.")
	case v.isResumed:
		return v.shell.T("This is the world that you left. l or N opens another.")
	case deed.Fault != nil:
		return v.shell.Sentence(robotlab.ErrFault.With(id, deed.Fault))
	case id != 0 && v.run.World.Robot(id).Speed() == 0:
		return v.shell.T("Robot %d: at speed 0 it does nothing.", id)
	case deed.Why != "":
		return v.shell.T("Robot %d: %v.", id, board.Message(deed.Why))
	case v.clock.Running():
		return v.shell.T("Running. Space pauses.")
	case laterEdits > 0:
		return v.shell.T("Edits still to come, each at its turn: %d.", laterEdits)
	}
	return v.shell.T("Space runs. Select a robot to follow it; E or a second click edits a cell.")
}
