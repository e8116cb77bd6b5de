package buffyview

import (
	"strconv"

	"bergerie/ai/slayer"
	"bergerie/board"
	"bergerie/board/buffy/model"
	"bergerie/ui/internal/dialog"
	"bergerie/ui/internal/wording"
)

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
		err := dialog.FirstError(size.Size(&setup.Size), vampires.Number(&setup.Vampires), humans.Number(&setup.Humans), seedField.Seed(&seed))
		for i, field := range otherFields {
			err = dialog.FirstError(err, field.Number(&others[i]))
		}
		if err != nil {
			return err
		}
		return v.start(setup, others, names[strategy.Chosen()], seed)
	})
}
