// Package buffyview is Buffy against the vampires on the screen.
package buffyview

import (
	"strconv"

	"bergerie/ai/slayer"
	"bergerie/board"
	"bergerie/board/buffy"
	"bergerie/ui/internal/dialog"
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

// Tab registers the game. With no strategy named, it opens on the textbook's field.
func Tab(setup buffy.Setup, strategy string) shell.Tab {
	if strategy == "" {
		setup, strategy = buffy.DefaultSetup(), slayer.Names()[0]
	}
	return shell.Tab{Name: Name, Title: "Buffy", Rules: rules, BoardColumns: 55, KeyRows: 6, Open: func(s *shell.Shell) shell.View {
		v := &view{shell: s, run: &buffy.Run{}}
		v.clock = s.NewClock(v.step, v.whyOver)
		v.board = widget.NewBoard(&s.Look, v.grid, v.click)
		v.newPanels()
		s.Warn(v.start(setup, strategy, s.NextSeed()))
		return v
	}}
}

type view struct {
	shell *shell.Shell
	clock *shell.Clock
	board *widget.Board
	info  *widget.Panel
	// charts and chartPanels are for the humans and for the vampires.
	charts      [2]*widget.Chart
	chartPanels [2]*widget.Panel

	experiment buffy.Experiment
	strategy   string
	run        *buffy.Run
	census     census
	// history holds the numbers of humans and of vampires after each turn.
	history [2][]int
}

func (v *view) start(setup buffy.Setup, strategy string, seed uint64) error {
	experiment, err := slayer.Experiment(setup, strategy, seed)
	if err != nil {
		return err
	}
	run, err := experiment.Start(0)
	if err != nil {
		return err
	}
	v.clock.Pause()
	v.experiment, v.strategy, v.run = experiment, strategy, run
	v.history = [2][]int{}
	v.followBuffy()
	v.observe()
	return nil
}

func (v *view) step() {
	v.run.Step()
	v.observe()
}

func (v *view) observe() {
	field := &v.run.Field
	for kind := range v.history {
		v.history[kind] = append(v.history[kind], field.Count(buffy.Kind(kind)))
	}
	v.census.take(field)
	if v.board.Following() {
		v.followBuffy()
	}
}

func (v *view) followBuffy() { v.board.Centre(v.run.Field.At(buffy.Buffy, 0)) }

func (v *view) whyOver() board.Message {
	return keys.Unless(!v.run.Field.Over(), "No vampire is left. Press N for a new field.")
}

func (v *view) Board() *widget.Board { return v.board }
func (v *view) Hide()                { v.clock.Pause() }

func (v *view) click(cell board.Cell) {
	here := v.census[cell]
	v.shell.Say("Cell %d, %d. Humans: %d. Vampires: %d.", cell.X+1, cell.Y+1, here.counts[buffy.Human], here.counts[buffy.Vampire])
}

func (v *view) Keys() []keys.Binding {
	return append(v.clock.Keys(), []keys.Binding{
		{Keys: "N", Label: "new field", Description: "new field: size, vampires, humans, strategy, seed", Group: keys.Game, Handler: v.openSetup},
		{Keys: "s", Label: "statistics", Description: "statistics of 10,000 runs with these settings", Group: keys.Files, Handler: v.measure},
		{Keys: "r", Label: "again", Description: "the same run again, from its start", Group: keys.Game, Handler: v.restart},
		{Keys: keys.Arrows, Description: "scroll the board", Group: keys.View, IndexHandler: func(arrow int) { v.board.Scroll(keys.Steps[arrow]) }},
		{
			Keys: "b", Label: "find Buffy", Description: "have the view follow Buffy again", Group: keys.View,
			Disabled: keys.Unless(!v.board.Following(), "The view is following Buffy."), Handler: v.followBuffy,
		},
	}...)
}

func (v *view) restart() { v.shell.Warn(v.start(v.experiment.Setup, v.strategy, v.experiment.Seed)) }

func (v *view) openSetup() {
	v.clock.Pause()
	last, names := v.experiment.Setup, slayer.Names()
	size := v.shell.Dialogs.NewEntry("Size", last.Size.String(), "")
	vampires := v.shell.Dialogs.NewEntry("Vampires", strconv.Itoa(last.Vampires), "")
	humans := v.shell.Dialogs.NewEntry("Humans", strconv.Itoa(last.Humans), "")
	var options []string
	for _, name := range names {
		options = append(options, v.shell.MachineName(name))
	}
	strategy := v.shell.Dialogs.NewChoice("Strategy", options, dialog.IndexOf(names, v.strategy))
	seedField := v.shell.Dialogs.NewEntry("Seed", "", "a new one")
	v.shell.Dialogs.Form("New field", []dialog.Field{size, vampires, humans, strategy, seedField}, func() error {
		setup, seed := last, v.shell.NextSeed()
		if err := dialog.FirstError(size.Size(&setup.Size), vampires.Number(&setup.Vampires), humans.Number(&setup.Humans), seedField.Seed(&seed)); err != nil {
			return err
		}
		return v.start(setup, names[strategy.Chosen()], seed)
	})
}
