package buffyview

import (
	"strconv"

	"bergerie/ai/slayer"
	"bergerie/board"
	"bergerie/board/buffy/model"
	"bergerie/ui/internal/dialog"
	"bergerie/ui/internal/keys"
	"bergerie/ui/internal/text"
	"bergerie/ui/internal/widget"
	"bergerie/ui/internal/wording"
)

// The strategies that a player is compared with, by their names in package slayer.
const (
	textbook = "nearest"
	planner  = "planner"
)

var strategyHabits = map[string]board.Message{
	textbook:    "goes for the nearest vampire",
	"intercept": "cuts off a vampire that is about to bite",
	planner:     "thinks ahead before she picks a vampire",
}

func (v *view) strategyName(strategy string) string {
	if strategy == textbook {
		return v.shell.T("textbook")
	}
	return wording.MachineName(v.shell, strategy)
}

// askWhoPlays starts the same field again with the one chosen. It offers steering to one who watches, and the reverse.
func (v *view) askWhoPlays() {
	const nameWidth = 13
	v.clock.Pause()
	s, list := v.shell, dialog.NewList()
	note := widget.NewText(&s.Look, func(w *widget.Writer) { w.Paragraph("\n"+w.T("The same field starts again."), w.Theme.Faint) })
	window := s.Dialogs.Open("Who plays Buffy?", 64, list, list, note)
	window.Keys = func() []keys.Binding { return []keys.Binding{{Keys: "Enter", Label: "choose"}} }
	add := func(name string, habit board.Message, next settings) {
		list.Add(text.Pad(name, nameWidth)+" "+s.T(habit), window.Closing(func() { s.Warn(v.start(next)) }))
	}
	next := v.settings
	next.isSteered = true
	add(s.T("you"), "steer her, and see how you compare", next)
	next.isSteered = false
	for _, strategy := range slayer.Names() {
		next.strategy = strategy
		add(v.strategyName(strategy), strategyHabits[strategy], next)
	}
	if v.settings.isSteered {
		list.SetCurrentItem(1 + dialog.IndexOf(slayer.Names(), v.settings.strategy))
	}
}

// openSetup asks for another field. Whoever plays Buffy stays.
func (v *view) openSetup() {
	v.clock.Pause()
	dialogs, last := &v.shell.Dialogs, v.settings
	size := dialogs.NewEntry("Size", last.setup.Size.String(), "")
	vampires := dialogs.NewEntry("Vampires", strconv.Itoa(last.setup.Vampires), "")
	humans := dialogs.NewEntry("Humans", strconv.Itoa(last.setup.Humans), "")
	fields := []dialog.Field{size, vampires, humans}
	others := make([]int, len(model.OtherKinds()))
	copy(others, last.others)
	var otherFields []*dialog.Entry
	for i, kind := range model.OtherKinds() {
		field := dialogs.NewEntry(board.Message(v.kindName(kind)), strconv.Itoa(others[i]), "")
		fields, otherFields = append(fields, field), append(otherFields, field)
	}
	number := dialogs.NewEntry("Field no.", "", "at random")
	dialogs.Form("New field", append(fields, number), func() error {
		next := last
		next.others, next.seed = others, v.shell.NextSeed()
		err := dialog.FirstError(size.Size(&next.setup.Size), vampires.Number(&next.setup.Vampires), humans.Number(&next.setup.Humans),
			number.Seed(&next.seed))
		for i, field := range otherFields {
			err = dialog.FirstError(err, field.Number(&others[i]))
		}
		if err != nil {
			return err
		}
		return v.start(next)
	})
}
