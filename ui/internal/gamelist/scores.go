package gamelist

import (
	"path/filepath"
	"sort"

	"bergerie/ai/roster"
	"bergerie/board"
	"bergerie/board/games"
	"bergerie/save"
	"bergerie/save/score"
	"bergerie/ui/internal/dialog"
	"bergerie/ui/internal/keys"
	"bergerie/ui/internal/shell"
	"bergerie/ui/internal/text"
	"bergerie/ui/internal/widget"
	"bergerie/ui/internal/wording"
)

// page is what the window of scores lists.
type page int

const (
	playersPage page = iota
	progressPage
	gamesPage
)

const maxPlayerWidth = 16

// damage is a file that could not be read.
type damage struct {
	name string
	err  error
}

// scores is the window on the archive and on everyone's progress.
type scores struct {
	shell    *shell.Shell
	window   *dialog.Window
	table    *dialog.Table
	note     string
	archive  []save.Entry
	progress []score.Progress
	damaged  []damage
	// learners holds those of the rows, on the page of players.
	learners []score.Learner

	order      int
	game, size string
	page       page
	// player is the one whose games are listed, or nil for everyone's.
	player *score.Player
}

// OpenScores opens the window.
func OpenScores(s *shell.Shell) {
	w := &scores{shell: s, table: s.Dialogs.NewTable(), note: s.T("Reading…")}
	filters, summary := widget.NewText(&s.Look, w.writeFilters), widget.NewText(&s.Look, w.writeSummary)
	w.window = s.Dialogs.Open("Scores", listWidth, w.table, filters, w.table, summary, newNote(s, &w.note))
	w.window.Keys = w.keys
	w.window.OnClose = s.Runner.Read(func() func() {
		archive, exercises := s.Store.Archive(), s.Store.Exercises()
		progress := score.AllProgress(exercises)
		return func() {
			w.archive, w.progress = archive, progress
			w.listDamage(exercises)
			w.fill()
		}
	}).Cancel
}

func (w *scores) listDamage(exercises []save.Exercise) {
	for _, entry := range w.archive {
		if entry.Err != nil {
			w.damaged = append(w.damaged, damage{entry.Name, entry.Err})
		}
	}
	for _, exercise := range exercises {
		if exercise.Err != nil {
			w.damaged = append(w.damaged, damage{filepath.Base(exercise.Path), exercise.Err})
		}
	}
}

// setRows fills the table, and adds the damaged files. These are fitted with the rest, or they would hide the last column.
func (w *scores) setRows(rows [][]string, shortened, leftColumns int, handler func(index int)) {
	sound, columns := len(rows), len(rows[0])
	for _, file := range w.damaged {
		cells := make([]string, columns)
		cells[shortened] = text.Cut(file.name, maxPlayerWidth)
		cells[columns-1] = w.shell.T("damaged")
		rows = append(rows, cells)
	}
	rows = fitted(rows, shortened)
	var more []dialog.Row
	for i, file := range w.damaged {
		problem := file.err
		more = append(more, dialog.Row{Cells: rows[sound+i], Faint: true, Handler: func() { w.shell.ShowDamage(problem) }})
	}
	w.table.SetCells(rows[:sound], leftColumns, handler, more...)
}

// writeSummary keeps one height whichever row is selected, so that the window stays still.
func (w *scores) writeSummary(out *widget.Writer) {
	if len(w.learners) == 0 {
		return
	}
	summary := "\n\n"
	if row, _ := w.table.GetSelection(); 1 <= row && row <= len(w.learners) {
		summary = wording.ProgressSummary(w.shell, w.learners[row-1])
	}
	out.Paragraph("\n"+summary, widget.Plain)
}

func (w *scores) writeFilters(out *widget.Writer) {
	game := board.Message("all")
	if descriptor, err := games.Find(w.game); err == nil {
		game = descriptor.Title
	}
	filters := out.T("Game: %v   Board: %v", game, keys.First(board.Message(w.size), "all"))
	if w.page != gamesPage {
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
	turnTo := func(label board.Message, key string, to page) keys.Binding {
		return keys.Binding{Keys: key, Label: label, Handler: refill(func() { w.page, w.player = to, nil })}
	}
	nextOrder := func() { w.order = (w.order + 1) % len(score.Orders()) }
	open, tab, progress := board.Message("games"), turnTo("all games", "Tab", gamesPage), turnTo("progress", "p", progressPage)
	switch w.page {
	case gamesPage:
		open, tab = "replay", turnTo("players", "Tab", playersPage)
	case progressPage:
		progress = turnTo("players", "p", playersPage)
	}
	return []keys.Binding{
		{Keys: "Enter", Label: open},
		tab,
		progress,
		{Keys: "s", Label: "sort", Disabled: keys.Unless(w.page != gamesPage, keys.Hidden), Handler: refill(nextOrder)},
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
	entries := score.Filter(w.archive, w.game, w.size)
	players := score.Table(entries, score.Orders()[w.order], roster.Level)
	learners := score.Learners(players, w.progress, w.game == "" && w.size == "")
	w.note, w.learners = "", nil
	switch w.page {
	case playersPage:
		w.fillPlayers(learners)
	case progressPage:
		w.fillProgress(score.WithProgress(learners))
	case gamesPage:
		w.fillGames(entries)
	}
	w.table.Select(1, 0)
}

func (w *scores) fillPlayers(learners []score.Learner) {
	var players []score.Player
	for _, learner := range learners {
		players = append(players, learner.Player)
	}
	w.learners = learners
	w.setLearners(wording.ScoreRows(w.shell, players, maxPlayerWidth), learners)
	if len(learners) == 0 {
		w.note = w.shell.T("No finished game yet.")
	}
}

func (w *scores) fillProgress(learners []score.Learner) {
	w.setLearners(wording.ProgressRows(w.shell, learners, maxPlayerWidth), learners)
	w.note = "\n" + wording.ProgressLegend(w.shell)
	if len(learners) == 0 {
		w.note = w.shell.T("No lesson, puzzle or level beaten yet.")
	}
}

// setLearners fills the table with rows that each lead to the games of a learner.
func (w *scores) setLearners(rows [][]string, learners []score.Learner) {
	w.setRows(rows, 0, 1, func(index int) {
		w.page, w.player = gamesPage, &learners[index].Player
		w.fill()
	})
}

func (w *scores) fillGames(entries []*save.Entry) {
	s := w.shell
	var listed []*save.Entry
	rows := [][]string{s.All("Date", "Players", "Board", "Result")}
	for _, entry := range entries {
		if w.player != nil && !w.player.Holds(entry.Seats[0]) && !w.player.Holds(entry.Seats[1]) {
			continue
		}
		result := wording.Result(s, entry.Record)
		if entry.Assisted {
			result = s.T("%s (assisted)", result)
		}
		listed = append(listed, entry)
		rows = append(rows, []string{formatDate(entry.Date), pairing(s, entry.Seats, 10), DescribeBoard(s, entry.Record), result})
	}
	w.setRows(rows, 1, len(rows[0]), func(index int) { OpenEntry(s, w.window, *listed[index], true) })
	if len(listed) == 0 {
		w.note = s.T("No finished game yet.")
	}
}
