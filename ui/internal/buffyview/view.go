// Package buffyview is Buffy against the vampires on the screen.
//
// A strategy plays her while the user watches, or the user steers her (steer.go), and is then
// compared with two strategies on the same field (card.go). Either way the run is a model.Field,
// whose past turns a history keeps.
package buffyview

import (
	"bergerie/ai/slayer"
	"bergerie/board"
	"bergerie/board/buffy"
	"bergerie/board/buffy/model"
	"bergerie/ui/internal/keys"
	"bergerie/ui/internal/shell"
	"bergerie/ui/internal/widget"
)

// Name identifies the tab.
const Name = "buffy"

var rules = []board.Message{
	"Buffy (B), vampires (V) and humans (h) all choose an action, and then act together. In reach means on the same cell or one of the eight around it.",
	"A human steps at random. A vampire bites the nearest human if in reach, and otherwise takes a step towards that human. A bitten human dies (!) or becomes a vampire (*), on the toss of a coin.",
	"Buffy kills the nearest vampire if it is in reach (x), and otherwise takes two steps. She succeeds if a human is alive when the last vampire falls.",
	"Cells may be shared: a digit says by how many.",
}

var screenHelp = []board.Message{
	"To be Buffy, press t. Each arrow, digit or click then plays one turn, under the same rules. At the end you are compared with two strategies on the same field.",
	"While the whole field is squeezed onto a small screen, those who would hide one another are drawn side by side. Z or a click comes closer.",
}

// maxLettered is the most humanoids that stay letters when the field is squeezed. More are coloured dots, of which more fit.
const maxLettered = 200

// Tab registers the game. With no strategy named, it opens on the textbook's field.
func Tab(setup buffy.Setup, strategy string) shell.Tab {
	if strategy == "" {
		setup, strategy = buffy.DefaultSetup(), textbook
	}
	open := func(s *shell.Shell) shell.View {
		v := &view{shell: s}
		v.clock = s.NewClock(v.step)
		v.board = widget.NewBoard(&s.Look, v.grid, v.click)
		v.newPanels()
		if err := v.start(settings{setup: setup, seed: s.NextSeed(), strategy: strategy}); err != nil {
			s.Warn(err)
			// The view needs a field, and this one is valid.
			_ = v.start(settings{setup: buffy.DefaultSetup(), seed: s.NextSeed(), strategy: textbook})
		}
		return v
	}
	return shell.Tab{Name: Name, Title: "Buffy", Rules: rules, ScreenHelp: screenHelp, BoardColumns: 55, Open: open}
}

// settings is all that a run starts from.
type settings struct {
	setup buffy.Setup
	// others counts the humanoids of each registered kind.
	others []int
	seed   uint64
	// strategy plays unless isSteered. The statistics are always its own.
	strategy  string
	isSteered bool
}

// experiment returns the runs of a strategy on these fields. The first is the one on the screen.
func (s settings) experiment(strategy string) (model.Experiment, error) {
	basic, err := slayer.Experiment(s.setup, strategy, s.seed)
	return model.Experiment{Experiment: basic, Others: s.others}, err
}

type view struct {
	shell     *shell.Shell
	clock     *shell.Clock
	board     *widget.Board
	info, log *widget.Panel
	// charts and chartPanels are for the humans and for the vampires.
	charts      [2]*widget.Chart
	chartPanels [2]*widget.Panel

	settings   settings
	experiment model.Experiment
	history    *history
	occupancy  occupancy
	// steering is nil while a strategy plays.
	steering *steering
}

// start replaces the run, unless the settings are refused.
func (v *view) start(next settings) error {
	experiment, err := next.experiment(next.strategy)
	if err != nil {
		return err
	}
	var steered *steering
	played := experiment
	if next.isSteered {
		steered = &steering{route: &route{}}
		played = steered.route.takeOver(experiment)
	}
	field, err := played.Start(0)
	if err != nil {
		return err
	}
	v.clock.Pause()
	if v.steering != nil {
		v.steering.comparing.Cancel()
	}
	v.settings, v.experiment, v.steering = next, experiment, steered
	v.history = newHistory(field, maxKeptPieces)
	v.show(0)
	v.resetBoard()
	return nil
}

func (v *view) restart() { v.shell.Warn(v.start(v.settings)) }

// resetBoard shows the whole field to one who watches, and Buffy's surroundings to one who steers.
func (v *view) resetBoard() {
	v.board.KeepsLetters = len(v.history.pieces()) <= maxLettered
	v.board.TakesRoughPresses = v.steering != nil
	v.followBuffy()
	if v.steering != nil {
		v.board.OpenClose()
	} else {
		v.board.OpenWhole()
	}
}

// isOver reports whether the run has ended, by the turn shown. Nobody is asked to steer on once no human is left to save.
func (v *view) isOver() bool {
	return v.history.isOver() || v.steering != nil && v.history.count(buffy.Human) == 0
}

// step pauses at the fall of the last vampire. The run can then go on, and Buffy wanders.
func (v *view) step() {
	wasOver := v.history.isOver()
	v.show(v.history.shown + 1)
	if v.history.isOver() && !wasOver {
		v.clock.Pause()
	}
}

func (v *view) stepBack() {
	v.clock.Pause()
	v.show(v.history.shown - 1)
}

func (v *view) whyNotBack() board.Message {
	if v.history.shown == 0 {
		return "This is turn 0."
	}
	return keys.Unless(v.history.shown > v.history.firstKept, errNotKept)
}

func (v *view) show(turn int) {
	v.history.show(turn)
	v.occupancy.update(v.history)
	if v.board.Following() {
		v.followBuffy()
	}
}

func (v *view) followBuffy() { v.board.Centre(v.occupancy.buffy) }

func (v *view) Board() *widget.Board { return v.board }
func (v *view) Hide()                { v.clock.Pause() }

func (v *view) click(cell board.Cell) {
	if v.steering != nil && !v.isOver() {
		v.steer(cell)
		return
	}
	here := v.occupancy.cells[cell]
	v.shell.Say("Cell %d, %d. Humans: %d. Vampires: %d.", cell.X+1, cell.Y+1, here.humans, here.vampires)
}

func (v *view) Keys() []keys.Binding {
	isSteered, isOver := v.steering != nil, v.isOver()
	clock := v.clock.Keys()
	for i := range clock {
		clock[i].Disabled = keys.Unless(!isSteered, "While you steer, each key plays one turn. n goes for the nearest vampire.")
		clock[i].Label = labelIf(!isOver || v.clock.Running(), clock[i].Label)
	}
	player := keys.Binding{
		Keys: "t", Label: "be Buffy", Description: "who plays Buffy: you, or a strategy", Group: keys.Game, Handler: v.askWhoPlays,
	}
	if isSteered {
		player.Label = "who plays"
	}
	return keys.Join(v.steeringKeys(), []keys.Binding{player}, clock, []keys.Binding{
		{
			Keys: "b", Label: "find Buffy", Description: "have the view follow Buffy again", Group: keys.View,
			Disabled: keys.Unless(!v.board.Following(), "The view is following Buffy."), Handler: v.followBuffy,
		},
		{
			Keys: "P", Label: labelIf(isSteered || isOver, "back"), Description: "go back one turn", Group: keys.Play,
			Disabled: v.whyNotBack(), Handler: v.stepBack,
		},
		{
			Keys: "R", Label: labelIf(isSteered || isOver, "again"), Description: "the same field again, from its start", Group: keys.Game,
			Handler: v.restart,
		},
		{
			Keys: "N", Label: labelIf(!isSteered || isOver, "new field"), Description: "new field: size, vampires, humans, number",
			Group: keys.Game, Handler: v.openSetup,
		},
		{
			Keys: "s", Label: labelIf(!isSteered, "statistics"), Description: "statistics of 10,000 runs with these settings",
			Group: keys.Files, Handler: v.measure,
		},
		{
			Keys: "B", Description: "log: who was bitten, turned or slain, where and when", Group: keys.Play,
			Disabled: keys.Unless(len(v.history.events) > 0, "Nobody has been bitten or slain yet."), Handler: v.openLog,
		},
		{
			Keys: keys.Arrows, Description: "scroll the board", Group: keys.View, Disabled: keys.Unless(!isSteered, keys.Hidden),
			IndexHandler: func(arrow int) { v.board.Scroll(keys.Steps[arrow]) },
		},
	})
}

// labelIf returns a label while its key matters, and otherwise none, which keeps the key out of the bar.
func labelIf(matters bool, label board.Message) board.Message { return keys.Unless(!matters, label) }
