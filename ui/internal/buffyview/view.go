// Package buffyview is Buffy against the vampires on the screen.
package buffyview

import (
	"strconv"

	"bergerie/ai/slayer"
	"bergerie/board"
	"bergerie/board/buffy"
	"bergerie/board/buffy/model"
	"bergerie/ui/internal/dialog"
	"bergerie/ui/internal/keys"
	"bergerie/ui/internal/shell"
	"bergerie/ui/internal/widget"
	"bergerie/ui/internal/wording"
)

// Name identifies the tab.
const Name = "buffy"

var rules = []board.Message{
	"Buffy (B), vampires (V) and humans (h) all choose an action, and then act together. In reach means on the same cell or one of the eight around it.",
	"A human steps at random. A vampire bites the nearest human if in reach, and otherwise takes a step towards that human. A bitten human dies (!) or becomes a vampire (*), on the toss of a coin.",
	"Buffy kills the nearest vampire if it is in reach (x), and otherwise takes two steps. She succeeds if a human is alive when the last vampire falls.",
	"Cells may be shared: a digit says by how many.",
}

// Tab registers the game. With no strategy named, it opens on the textbook's field.
func Tab(setup buffy.Setup, strategy string) shell.Tab {
	if strategy == "" {
		setup, strategy = buffy.DefaultSetup(), slayer.Names()[0]
	}
	return shell.Tab{Name: Name, Title: "Buffy", Rules: rules, BoardColumns: 55, KeyRows: 5, Open: func(s *shell.Shell) shell.View {
		v := &view{shell: s}
		v.clock = s.NewClock(v.step)
		v.board = widget.NewBoard(&s.Look, v.grid, v.click)
		v.newPanels()
		if err := v.start(setup, nil, strategy, s.NextSeed()); err != nil {
			s.Warn(err)
			_ = v.start(buffy.DefaultSetup(), nil, slayer.Names()[0], s.NextSeed()) // The view needs a field, and this one is valid.
		}
		return v
	}}
}

type view struct {
	shell     *shell.Shell
	clock     *shell.Clock
	board     *widget.Board
	info, log *widget.Panel
	// charts and chartPanels are for the humans and for the vampires.
	charts      [2]*widget.Chart
	chartPanels [2]*widget.Panel

	experiment model.Experiment
	strategy   string
	history    *history
	occupancy  occupancy
}

func (v *view) start(setup buffy.Setup, others []int, strategy string, seed uint64) error {
	basic, err := slayer.Experiment(setup, strategy, seed)
	if err != nil {
		return err
	}
	experiment := model.Experiment{Experiment: basic, Others: others}
	field, err := experiment.Start(0)
	if err != nil {
		return err
	}
	v.clock.Pause()
	v.experiment, v.strategy, v.history = experiment, strategy, newHistory(field, maxKeptPieces)
	v.show(0)
	v.followBuffy()
	return nil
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
	here := v.occupancy.cells[cell]
	v.shell.Say("Cell %d, %d. Humans: %d. Vampires: %d.", cell.X+1, cell.Y+1, here.humans, here.vampires)
}

func (v *view) Keys() []keys.Binding {
	return append(v.clock.Keys(), []keys.Binding{
		{Keys: "P", Label: "back", Description: "go back one turn", Group: keys.Play, Disabled: v.whyNotBack(), Handler: v.stepBack},
		{
			Keys: "L", Label: "log", Description: "who was bitten, turned or slain, where and when", Group: keys.Play,
			Disabled: keys.Unless(len(v.history.events) > 0, "Nobody has been bitten or slain yet."), Handler: v.openLog,
		},
		{
			Keys: "N", Label: "new field", Description: "new field: size, vampires, humans, strategy, seed", Group: keys.Game,
			Handler: v.openSetup,
		},
		{
			Keys: "s", Label: "statistics", Description: "statistics of 10,000 runs with these settings", Group: keys.Files,
			Handler: v.measure,
		},
		{Keys: "r", Label: "again", Description: "the same run again, from its start", Group: keys.Game, Handler: v.restart},
		{
			Keys: keys.Arrows, Description: "scroll the board", Group: keys.View,
			IndexHandler: func(arrow int) { v.board.Scroll(keys.Steps[arrow]) },
		},
		{
			Keys: "b", Label: "find Buffy", Description: "have the view follow Buffy again", Group: keys.View,
			Disabled: keys.Unless(!v.board.Following(), "The view is following Buffy."), Handler: v.followBuffy,
		},
	}...)
}

func (v *view) restart() {
	v.shell.Warn(v.start(v.experiment.Setup, v.experiment.Others, v.strategy, v.experiment.Seed))
}

func (v *view) openSetup() {
	v.clock.Pause()
	dialogs, last, names := &v.shell.Dialogs, v.experiment.Setup, slayer.Names()
	size := dialogs.NewEntry("Size", last.Size.String(), "")
	vampires := dialogs.NewEntry("Vampires", strconv.Itoa(last.Vampires), "")
	humans := dialogs.NewEntry("Humans", strconv.Itoa(last.Humans), "")
	fields := []dialog.Field{size, vampires, humans}
	others := make([]int, len(model.OtherKinds()))
	copy(others, v.experiment.Others)
	var otherFields []*dialog.Entry
	for i, kind := range model.OtherKinds() {
		field := dialogs.NewEntry(board.Message(v.kindName(kind)), strconv.Itoa(others[i]), "")
		fields, otherFields = append(fields, field), append(otherFields, field)
	}
	var options []string
	for _, name := range names {
		options = append(options, wording.MachineName(v.shell, name))
	}
	strategy := dialogs.NewChoice("Strategy", options, dialog.IndexOf(names, v.strategy))
	seedField := dialogs.NewEntry("Seed", "", "a new one")
	dialogs.Form("New field", append(fields, strategy, seedField), func() error {
		setup, seed := last, v.shell.NextSeed()
		err := dialog.FirstError(size.Size(&setup.Size), vampires.Number(&setup.Vampires), humans.Number(&setup.Humans),
			seedField.Seed(&seed))
		for i, field := range otherFields {
			err = dialog.FirstError(err, field.Number(&others[i]))
		}
		if err != nil {
			return err
		}
		return v.start(setup, others, names[strategy.Chosen()], seed)
	})
}
