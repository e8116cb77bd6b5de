package duel

import (
	"sort"

	"bergerie/board/games"
	"bergerie/save"
	"bergerie/ui/internal/dialog"
	"bergerie/ui/internal/keys"
	"bergerie/ui/internal/lang"
	"bergerie/ui/internal/score"
	"bergerie/ui/internal/shell"
	"bergerie/ui/internal/task"
	"bergerie/ui/internal/text"
)

// scores is the window on the archive. It lists either the players or the games.
type scores struct {
	shell   *shell.Shell
	window  *dialog.Window
	list    dialog.List
	archive []save.Entry

	order      int
	game, size string
	listsGames bool
	player     *score.Player // whose games are listed; nil for everyone's
}

func (t *Table) openScores() {
	s := t.Shell
	w := &scores{shell: s, list: dialog.List{Empty: s.T("Reading…")}}
	w.window = &dialog.Window{Title: "Scores", Width: 80, Body: &w.list, Keys: w.keys}
	t.flush()
	w.window.OnClose = s.Runner.Start(func(*task.Job) func() {
		archive := s.Store.Archive()
		return func() {
			w.archive, w.list.Empty = archive, s.T("No finished game yet.")
			w.fill()
		}
	}).Cancel
	s.Open(w.window)
}

func (w *scores) keys() []keys.Binding {
	refill := func(change func()) func() {
		return func() {
			change()
			w.fill()
		}
	}
	open, other := lang.Text("games"), lang.Text("all games")
	if w.listsGames {
		open, other = "replay", "players"
	}
	return []keys.Binding{
		{Shown: "Enter", Label: open},
		{Keys: "Tab", Label: other, Do: refill(func() { w.listsGames, w.player = !w.listsGames, nil })},
		{Keys: "s", Label: "sort", Why: keys.Unless(!w.listsGames, keys.Silent), Do: refill(func() { w.order = (w.order + 1) % len(score.Orders) })},
		{Keys: "g", Label: "game", Do: refill(func() { w.game, w.size = following(w.game, games.Names()), "" })},
		{Keys: "b", Label: "board", Do: refill(func() { w.size = following(w.size, w.sizes()) })},
	}
}

// following goes round the options, with "" between the last and the first.
func following(current string, options []string) string {
	options = append(append([]string{""}, options...), "")
	for i, option := range options {
		if option == current {
			return options[i+1]
		}
	}
	return ""
}

func (w *scores) sizes() []string {
	var sizes []string
	seen := map[string]bool{}
	for _, entry := range score.Filter(w.archive, w.game, "") {
		if size := score.Size(entry.Game); !seen[size] {
			seen[size], sizes = true, append(sizes, size)
		}
	}
	sort.Slice(sizes, func(i, j int) bool {
		return len(sizes[i]) < len(sizes[j]) || len(sizes[i]) == len(sizes[j]) && sizes[i] < sizes[j]
	})
	return sizes
}

func (w *scores) fill() {
	s, entries := w.shell, score.Filter(w.archive, w.game, w.size)
	summary := s.T("Game: %v   Board: %v", keys.First(s.Title(w.game), "all"), keys.First(lang.Text(w.size), "all"))
	if w.listsGames {
		w.fillGames(entries)
	} else {
		players := score.Table(entries, score.Orders[w.order])
		w.list.Show(score.Lines(&s.Catalogue, players, 16), func(index int) {
			w.listsGames, w.player = true, &players[index]
			w.fill()
		})
		summary += "   " + s.T("Sorted by %v", score.Orders[w.order].Label)
	}
	w.list.Header = []string{summary, "", w.list.Header[0]}
	for _, entry := range w.archive {
		if entry := entry; entry.Err != nil {
			row := dialog.Row{Text: entry.Name + ": " + s.T("damaged"), Faint: true, Pick: func() { openEntry(s, entry, true) }}
			w.list.Rows = append(w.list.Rows, row)
		}
	}
}

func (w *scores) fillGames(entries []*save.Entry) {
	s := w.shell
	var listed []*save.Entry
	rows := [][]string{{s.T("Date"), s.T("Players"), s.T("Board"), s.T("Result")}}
	for _, entry := range entries {
		if w.player != nil && !w.player.Holds(entry.Seats[0]) && !w.player.Holds(entry.Seats[1]) {
			continue
		}
		result := s.T(score.Result(entry.Record))
		if entry.Assisted {
			result = s.T("%s (assisted)", result)
		}
		listed = append(listed, entry)
		rows = append(rows, []string{when(entry.Date), pairing(entry.Seats, 10), score.Size(entry.Game), result})
	}
	w.list.Show(text.Columns(rows, len(rows[0])), func(index int) {
		if openEntry(s, *listed[index], true) {
			w.window.Close()
		}
	})
}
