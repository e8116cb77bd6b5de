package gamelist

import (
	"sort"

	"bergerie/ai/roster"
	"bergerie/board"
	"bergerie/board/games"
	"bergerie/save"
	"bergerie/save/score"
	"bergerie/ui/internal/dialog"
	"bergerie/ui/internal/keys"
	"bergerie/ui/internal/shell"
	"bergerie/ui/internal/widget"
)

// scores is the window on the archive. It lists either the players or the games.
type scores struct {
	shell   *shell.Shell
	window  *dialog.Window
	table   *dialog.Table
	note    string
	archive []save.Entry

	order      int
	game, size string
	listsGames bool
	// player is the one whose games are listed, or nil for everyone's.
	player *score.Player
}

// OpenScores opens the window.
func OpenScores(s *shell.Shell) {
	w := &scores{shell: s, table: s.Dialogs.NewTable(), note: s.T("Reading…")}
	w.window = s.Dialogs.Open("Scores", listWidth, w.table, widget.NewText(&s.Look, w.writeFilters), w.table, newNote(s, &w.note))
	w.window.Keys = w.keys
	w.window.OnClose = s.Runner.Read(func() func() {
		archive := s.Store.Archive()
		return func() {
			w.archive = archive
			w.fill()
		}
	}).Cancel
}

func (w *scores) writeFilters(out *widget.Writer) {
	game := board.Message("all")
	if descriptor, err := games.Find(w.game); err == nil {
		game = descriptor.Title
	}
	filters := out.T("Game: %v   Board: %v", game, keys.First(board.Message(w.size), "all"))
	if !w.listsGames {
		filters += "   " + out.T("Sorted by %v", score.Orders()[w.order].Name)
	}
	out.Paragraph(filters+"\n", widget.Plain)
}

func (w *scores) keys() []keys.Binding {
	refill := func(change func()) func() {
		return func() {
			change()
			w.fill()
		}
	}
	open, other := board.Message("games"), board.Message("all games")
	if w.listsGames {
		open, other = "replay", "players"
	}
	return []keys.Binding{
		{Keys: "Enter", Label: open},
		{Keys: "Tab", Label: other, Handler: refill(func() { w.listsGames, w.player = !w.listsGames, nil })},
		{Keys: "s", Label: "sort", Disabled: keys.Unless(!w.listsGames, keys.Hidden), Handler: refill(func() { w.order = (w.order + 1) % len(score.Orders()) })},
		{Keys: "g", Label: "game", Handler: refill(func() { w.game, w.size = following(w.game, games.Names()), "" })},
		{Keys: "b", Label: "board", Handler: refill(func() { w.size = following(w.size, w.sizes()) })},
	}
}

// following goes round the options, with "" between the last and the first.
func following(current string, options []string) string {
	return append(options, "")[dialog.IndexOf(options, current)+1]
}

func (w *scores) sizes() []string {
	var sizes []string
	for _, entry := range score.Filter(w.archive, w.game, "") {
		if size := games.Size(entry.Game); size != "" && dialog.IndexOf(sizes, size) < 0 {
			sizes = append(sizes, size)
		}
	}
	sort.Slice(sizes, func(i, j int) bool {
		return len(sizes[i]) < len(sizes[j]) || len(sizes[i]) == len(sizes[j]) && sizes[i] < sizes[j]
	})
	return sizes
}

func (w *scores) fill() {
	s, entries := w.shell, score.Filter(w.archive, w.game, w.size)
	var damaged []dialog.Row
	for _, entry := range w.archive {
		if problem := entry.Err; problem != nil {
			damaged = append(damaged, dialog.Row{Cells: []string{s.T("%s: %v", board.Excerpt(entry.Name), s.T("damaged"))}, Faint: true, Handler: func() { s.ShowDamage(problem) }})
		}
	}
	if w.listsGames {
		w.fillGames(entries, damaged)
	} else {
		players := score.Table(entries, score.Orders()[w.order], roster.Level)
		w.table.SetCells(fitted(s.ScoreRows(players, 16), 0), 1, func(index int) {
			w.listsGames, w.player = true, &players[index]
			w.fill()
		}, damaged...)
	}
	w.table.Select(1, 0)
	w.note = ""
	if len(entries) == 0 {
		w.note = s.T("No finished game yet.")
	}
}

func (w *scores) fillGames(entries []*save.Entry, damaged []dialog.Row) {
	s := w.shell
	var listed []*save.Entry
	rows := [][]string{s.All("Date", "Players", "Board", "Result")}
	for _, entry := range entries {
		if w.player != nil && !w.player.Holds(entry.Seats[0]) && !w.player.Holds(entry.Seats[1]) {
			continue
		}
		result := s.Result(entry.Record)
		if entry.Assisted {
			result = s.T("%s (assisted)", result)
		}
		listed = append(listed, entry)
		rows = append(rows, []string{formatDate(entry.Date), pairing(s, entry.Seats, 10), describeBoard(s, entry.Record), result})
	}
	w.table.SetCells(fitted(rows, 1), len(rows[0]), func(index int) { openEntry(s, w.window, *listed[index], true) }, damaged...)
}
