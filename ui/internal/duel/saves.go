package duel

import (
	"path/filepath"

	"bergerie/save"
	"bergerie/ui/internal/dialog"
	"bergerie/ui/internal/keys"
	"bergerie/ui/internal/score"
	"bergerie/ui/internal/task"
	"bergerie/ui/internal/text"
)

// saves is the window that lists the saved and the unfinished games.
type saves struct {
	*Table
	window  *dialog.Window
	list    dialog.List
	entries []save.Entry
	replay  bool
}

func (t *Table) openSaves(replay bool) {
	w := &saves{Table: t, replay: replay}
	w.window = &dialog.Window{Title: "Saved games", Width: 80, Body: &w.list, Keys: w.keys}
	w.read()
	t.Shell.Open(w.window)
}

func (w *saves) read() {
	s := w.Shell
	w.flush()
	w.list = dialog.List{Empty: s.T("Reading…")}
	w.window.OnClose = s.Runner.Start(func(*task.Job) func() {
		named, unfinished := s.Store.Saves(), s.Store.Unfinished()
		return func() { w.fill(named, unfinished) }
	}).Cancel
}

func (w *saves) fill(named, unfinished []save.Entry) {
	s := w.Shell
	w.entries = append(named, unfinished...)
	rows := [][]string{{s.T("Name"), s.T("Date"), s.T("Players"), s.T("Board"), s.T("State")}}
	for i, entry := range w.entries {
		name := entry.Name
		if i >= len(named) {
			name = s.T("(automatic)")
		}
		if entry.Err != nil {
			rows = append(rows, []string{text.Cut(entry.Name, 16), when(entry.Date), "", "", s.T("damaged")})
			continue
		}
		state := s.T(score.Result(entry.Record))
		if !entry.Outcome.Over {
			state = s.T("ply %d", entry.Plies)
		}
		rows = append(rows, []string{text.Cut(name, 16), when(entry.Date), pairing(entry.Seats, 8), score.Size(entry.Game), state})
	}
	w.list.Show(text.Columns(rows, len(rows[0])), func(index int) { w.open(index, w.replay) })
	w.list.Empty = s.T("Nothing is saved yet. Press s in a game, or put a record in %s.", filepath.Join(s.Store.Dir, "saves"))
}

func pairing(seats [2]save.Seat, width int) string {
	return text.Cut(seats[0].Holder(), width) + "-" + text.Cut(seats[1].Holder(), width)
}

func (w *saves) open(index int, replay bool) {
	if openEntry(w.Shell, w.entries[index], replay) {
		w.window.Close()
	}
}

func (w *saves) keys() []keys.Binding {
	at, listed := w.list.At()
	why := keys.Unless(listed, keys.Silent)
	if w.replay {
		return []keys.Binding{{Shown: "Enter", Label: "replay", Why: why}}
	}
	return []keys.Binding{
		{Shown: "Enter", Label: "load", Why: why},
		{Keys: "v", Label: "replay", Why: why, Do: func() { w.open(at, true) }},
		{Keys: "Delete", Label: "delete", Why: why, Do: func() { confirmDelete(w.Shell, w.entries[at], w.read) }},
	}
}
