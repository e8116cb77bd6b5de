package buffyview

import (
	"context"
	"strconv"

	"bergerie/ai"
	"bergerie/board"
	"bergerie/board/buffy"
	"bergerie/board/buffy/model"
	"bergerie/board/ints"
	"bergerie/board/yield"
	"bergerie/ui/internal/keys"
	"bergerie/ui/internal/task"
	"bergerie/ui/internal/widget"
)

// quickReplay is the most acts that are replayed on the event loop.
const quickReplay = 50_000

// route is the user as a strategy, so the rules are those of any strategy. It holds the cell aimed at in each turn.
type route struct{ aims []board.Cell }

// Aim implements buffy.Strategy.
func (r *route) Aim(f *buffy.Field) board.Cell { return r.aims[f.Turn()] }

// takeOver returns an experiment with the route in place of its strategy.
func (r *route) takeOver(experiment model.Experiment) model.Experiment {
	experiment.NewStrategy = func(board.Dice) buffy.Strategy { return r }
	return experiment
}

// steering is the state of a run that the user plays. It has no clock, so the same keys always give the same run.
type steering struct {
	route *route
	// turnsTakenBack counts the turns that were played, and then replaced by steering from an earlier one.
	turnsTakenBack int
	// comparing works out rivalOutcomes, which is nil until then.
	comparing     *task.Job
	rivalOutcomes []model.Outcome
}

var diagonals = [4]board.Cell{{X: -1, Y: -1}, {X: 1, Y: -1}, {X: -1, Y: 1}, {X: 1, Y: 1}}

// steeringKeys lays the directions out as on a keypad. The aliases are the top rows of AZERTY, and the keypad with NumLock off.
func (v *view) steeringKeys() []keys.Binding {
	hidden := keys.Unless(v.steering != nil, keys.Hidden)
	disabled := keys.First(hidden, keys.Unless(!v.isOver(), "The run is over. R tries the same field again."))
	return keys.Grouped(keys.Play,
		keys.Binding{
			Keys: "Enter", Aliases: "n", Label: "compare", Disabled: keys.First(hidden, keys.Unless(v.isOver(), keys.Hidden)),
			Handler: v.openCard,
		},
		keys.Binding{
			Keys: keys.Arrows, Aliases: "4 6 8 2 ' - _ é ' § ! é", Label: "steer", Disabled: disabled,
			Description:  "as Buffy: two steps that way; 4 6 8 2 too, or click the cell to aim at",
			IndexHandler: func(arrow int) { v.steerAlong(keys.Steps[arrow]) },
		},
		keys.Binding{
			Keys: "7 9 1 3", Aliases: `è ç & " Home PgUp End PgDn`, Description: "as Buffy: two steps diagonally, as on a keypad",
			Disabled: disabled, IndexHandler: func(index int) { v.steerAlong(diagonals[index]) },
		},
		keys.Binding{
			Keys: "5", Aliases: "(", Description: "as Buffy: wait for a turn", Disabled: disabled,
			Handler: func() { v.steerAlong(board.Cell{}) },
		},
		keys.Binding{
			Keys: "n", Aliases: "Enter", Label: "to nearest", Description: "as Buffy: go for the nearest vampire; Enter too",
			Disabled: disabled, Handler: func() { v.steer(v.occupancy.nearest) },
		},
		keys.Binding{Keys: "e", Description: "as Buffy: undo a turn", Disabled: keys.First(hidden, v.whyNotBack()), Handler: v.stepBack},
		keys.Binding{
			Keys: "r", Description: "as Buffy: redo a turn", Handler: func() { v.show(v.history.shown + 1) },
			Disabled: keys.First(hidden, keys.Unless(v.history.shown < v.history.field.Turn(), "This is the latest turn.")),
		},
	)
}

// steerAlong aims two steps away, within the field, so that a diagonal slides along the edge.
func (v *view) steerAlong(step board.Cell) {
	size, at := v.history.field.Size(), v.occupancy.buffy
	aim := board.Cell{X: ints.Clamp(at.X+2*step.X, 0, size.Width-1), Y: ints.Clamp(at.Y+2*step.Y, 0, size.Height-1)}
	if aim == at && step != (board.Cell{}) && v.stepsToNearest() > 1 {
		v.shell.Say("The edge is in the way. 5 waits for a turn.")
		return
	}
	v.steer(aim)
}

// steer plays the turn after the one shown. Any later turns are dropped.
func (v *view) steer(aim board.Cell) {
	if v.history.shown < v.history.field.Turn() {
		v.dropLaterTurns(func() { v.steer(aim) })
		return
	}
	v.steering.route.aims = append(v.steering.route.aims, aim)
	v.show(v.history.shown + 1)
	v.followBuffy()
	if v.isOver() {
		v.openCard()
	}
}

// dropLaterTurns plays the run again up to the turn shown, since a field cannot go back, and then calls done.
// If the user cancels it, nothing changes.
func (v *view) dropLaterTurns(done func()) {
	turns, dropped := v.history.shown, v.history.field.Turn()-v.history.shown
	kept := &route{aims: append([]board.Cell(nil), v.steering.route.aims[:turns]...)}
	experiment := kept.takeOver(v.experiment)
	play := func(ctx context.Context, progress func(ai.Progress)) (finish func()) {
		replayed, err := replay(ctx, experiment, turns, progress)
		return func() {
			if err != nil {
				v.shell.Warn(err)
				return
			}
			v.history, v.steering.route = replayed, kept
			v.steering.turnsTakenBack += dropped
			done()
		}
	}
	if turns <= quickReplay/v.history.startCount {
		finish := play(context.Background(), func(ai.Progress) {})
		finish()
		return
	}
	v.shell.Await("Replaying from turn 0", func(job *task.Job, progress func(ai.Progress)) func() { return play(job.Context(), progress) })
}

// replay plays the first turns of an experiment's first run.
func replay(ctx context.Context, experiment model.Experiment, turns int, progress func(ai.Progress)) (*history, error) {
	field, err := experiment.Start(0)
	if err != nil {
		return nil, err
	}
	// Each report draws the screen, so there are few.
	turnsPerReport := ints.Max(1, turns/50)
	h := newHistory(field, maxKeptPieces)
	for h.shown < turns && err == nil {
		h.show(h.shown + 1)
		if h.shown%turnsPerReport == 0 {
			progress(ai.Progress{Done: h.shown, Total: turns})
		}
		err = yield.Err(ctx)
	}
	return h, err
}

func (v *view) stepsToNearest() int {
	way := v.occupancy.nearest.Sub(v.occupancy.buffy)
	return ints.Max(ints.Abs(way.X), ints.Abs(way.Y))
}

// steeringNews returns what the one who steers must know before the events of the turn, if anything.
func (v *view) steeringNews() string {
	switch h := v.history; {
	case v.isOver():
		return v.shell.T("The run is over. R tries the same field again.")
	case h.shown < h.field.Turn():
		return v.shell.T("Back at turn %d of %d. Steer on from here, or r goes forward.", h.shown, h.field.Turn())
	case v.stepsToNearest() <= 1:
		return v.shell.T("A vampire is in reach: Buffy slays it, whichever way you steer.")
	case h.shown == 0:
		return v.shell.T("You are Buffy. Arrows, digits or a click steer; n goes for the nearest V.")
	}
	return ""
}

// whereIsNearest tells of the nearest vampire, which may be out of view.
func (v *view) whereIsNearest() string {
	directions := [3][3]board.Message{{"north-west", "north", "north-east"}, {"west", "", "east"}, {"south-west", "south", "south-east"}}
	way, steps := v.occupancy.nearest.Sub(v.occupancy.buffy), v.stepsToNearest()
	// An axis counts if it makes up at least half of the steps.
	column, row := 1+ints.Sign(2*way.X/steps), 1+ints.Sign(2*way.Y/steps)
	return v.shell.T("The nearest vampire is %d steps away: %v. n goes for it.", steps, directions[row][column])
}

// writeCompass shows the digits that steer. A click on one steers too.
func (v *view) writeCompass(w *widget.Writer) {
	for y := -1; y <= 1; y++ {
		for x := -1; x <= 1; x++ {
			step := board.Cell{X: x, Y: y}
			steer := func() { v.steerAlong(step) }
			w.Link(strconv.Itoa(5+x-3*y), w.Theme.Key, steer)
			w.Link(" "+string(widget.Arrow(step))+"  ", widget.Plain, steer)
		}
		w.Tab(0)
	}
}
