package duel

import (
	"time"

	"bergerie/ai/roster"
	"bergerie/save"
	"bergerie/ui/internal/dialog"
	"bergerie/ui/internal/keys"
	"bergerie/ui/internal/score"
	"bergerie/ui/internal/shell"
)

// Resume goes on with the game that was read from a file, in its game's tab.
func Resume(s *shell.Shell, record save.Record, path string) {
	t := tableOf(s, record)
	fresh := t.NewRecord(record.Game, withKnownMachines(record))
	if record.Seats = fresh.Seats; record.ID == "" {
		record.ID = fresh.ID
	}
	if record.Seed == 0 {
		record.Seed = fresh.Seed
	}
	t.lay(record, path)
	t.Match.Resume()
}

// withKnownMachines gives the seat of an outside bot to a built-in player.
func withKnownMachines(record save.Record) [2]save.Seat {
	names := roster.Names(record.Game.Name())
	for side, seat := range record.Seats {
		if _, err := roster.New(record.Game.Name(), seat.Machine, 0); err != nil && !seat.IsHuman() {
			record.Seats[side].Machine = names[len(names)/2]
		}
	}
	return record.Seats
}

// OfferToResume asks whether to go on with the latest unfinished game of a kind, or of any if game is "".
func OfferToResume(s *shell.Shell, game string) {
	latest, damaged, err := s.Store.Latest(game)
	if len(damaged) > 0 {
		s.Warn(shell.ErrDamaged.With(damaged[0]))
	}
	if err != nil {
		return
	}
	question := s.T("Go on with the unfinished game?") + "\n\n" + s.T("%s against %s, %s, after ply %d (%s).",
		latest.Seats[0].Holder(), latest.Seats[1].Holder(), score.Size(latest.Game), latest.Plies, when(latest.Date))
	window := dialog.Confirm("Welcome back", question, func() { openEntry(s, latest, false) })
	answers := window.Keys
	window.Keys = func() []keys.Binding {
		return append(answers(), keys.Binding{Keys: "Delete", Label: "discard it", Do: window.Closing(func() { confirmDelete(s, latest, func() {}) })})
	}
	s.Open(window)
}

func when(date time.Time) string { return date.Local().Format("2006-01-02 15:04") }

// openEntry reads a listed game whole before it touches the table, and reports whether it could.
func openEntry(s *shell.Shell, entry save.Entry, replay bool) bool {
	record, err := save.Record{}, entry.Err
	if err == nil {
		record, err = save.Read(entry.Path)
	}
	switch {
	case err != nil:
		s.ShowDamage(err)
	case replay:
		Replay(s, record)
	default:
		Resume(s, record, entry.Path)
	}
	return err == nil
}

func confirmDelete(s *shell.Shell, entry save.Entry, then func()) {
	s.Open(dialog.Confirm("Delete", s.T("Delete this game for good?"), func() {
		s.Warn(s.Store.Delete(entry))
		then()
	}))
}

func (t *Table) fileKeys() []keys.Binding {
	return []keys.Binding{
		{Keys: "s", Label: "save", Help: "save under a name", Do: t.askName},
		{Keys: "l", Label: "load", Help: "load a saved or an unfinished game", Do: func() { t.openSaves(false) }},
		{Keys: "v", Label: "replay", Help: "replay this game; before a move or in a replay, a saved one", Do: t.viewReplay},
		{Keys: "a", Label: "scores", Help: "score archive", Do: t.openScores},
	}
}

func (t *Table) viewReplay() {
	if t.Match.IsReplay() || len(t.Match.Played()) == 0 {
		t.openSaves(true)
	} else {
		t.replay(t.Snapshot())
	}
}

func (t *Table) askName() {
	offered := t.Match.Game().Name() + time.Now().Format("-0102-15h04")
	t.Shell.AskToSave(offered, func(name string, replace bool) error { return t.Shell.Store.Save(name, t.Snapshot(), replace) })
}
