// Package buffyview is Buffy against the vampires on the screen.
package buffyview

import (
	"strconv"

	"bergerie/ai/slayer"
	"bergerie/board"
	"bergerie/board/buffy"
	"bergerie/ui/internal/clock"
	"bergerie/ui/internal/dialog"
	"bergerie/ui/internal/keys"
	"bergerie/ui/internal/lang"
	"bergerie/ui/internal/shell"
	"bergerie/ui/internal/widget"
)

// Name identifies the tab.
const Name = "buffy"

var rules = []lang.Text{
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
		v.clock = clock.New(s, v.step, v.whyOver)
		s.Warn(v.start(setup, strategy, s.NextSeed()))
		return v
	}}
}

type view struct {
	shell  *shell.Shell
	clock  *clock.Clock
	window widget.Board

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
	v.experiment, v.strategy, v.run, v.history = experiment, strategy, run, [2][]int{}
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
	if v.census.take(field); v.window.Following() {
		v.followBuffy()
	}
}

func (v *view) followBuffy() { v.window.Centre(v.run.Field.At(buffy.Buffy, 0)) }

func (v *view) whyOver() lang.Text {
	return keys.Unless(!v.run.Field.Over(), "No vampire is left. Press N for a new field.")
}

func (v *view) Board() *widget.Board { return &v.window }
func (v *view) Hide()                { v.clock.Pause() }

func (v *view) Click(cell board.Cell) {
	here := v.census[cell]
	v.shell.Say("Cell %d, %d. Humans: %d. Vampires: %d.", cell.X+1, cell.Y+1, here.counts[buffy.Human], here.counts[buffy.Vampire])
}

func (v *view) Keys() []keys.Binding {
	return append(v.clock.Keys(), []keys.Binding{
		{Keys: "N", Label: "new field", Help: "new field: size, vampires, humans, strategy, seed", Do: v.openSetup},
		{Keys: "s", Label: "statistics", Help: "statistics of 10,000 runs with these settings", Do: v.measure},
		{Keys: "r", Label: "again", Help: "the same run again, from its start", Do: v.restart},
		{Keys: keys.Arrows, Shown: "arrows", Help: "scroll the board", Each: func(arrow int) { v.window.Scroll(keys.Steps[arrow]) }},
		{Keys: "b", Label: "find Buffy", Help: "have the view follow Buffy again", Why: keys.Unless(!v.window.Following(), "The view is following Buffy."), Do: v.followBuffy},
	}...)
}

func (v *view) restart() { v.shell.Warn(v.start(v.experiment.Setup, v.strategy, v.experiment.Seed)) }

func (v *view) openSetup() {
	v.clock.Pause()
	last, names := v.experiment.Setup, slayer.Names()
	size := dialog.NewEntry("Size", last.Size.String(), "")
	vampires := dialog.NewEntry("Vampires", strconv.Itoa(last.Vampires), "")
	humans := dialog.NewEntry("Humans", strconv.Itoa(last.Humans), "")
	strategy := &dialog.Choice{Label: "Strategy", Options: names}
	strategy.Choose(names, v.strategy)
	seedField := dialog.NewEntry("Seed", "", "a new one")
	v.shell.Open(dialog.Form("New field", []dialog.Field{size, vampires, humans, strategy, seedField}, func() error {
		setup, seed := last, v.shell.NextSeed()
		if err := dialog.FirstError(size.Size(&setup.Size), vampires.Number(&setup.Vampires), humans.Number(&setup.Humans), seedField.Seed(&seed)); err != nil {
			return err
		}
		return v.start(setup, names[strategy.Chosen], seed)
	}))
}
