// Package gamelist holds the windows that list games: the saved ones, the archive
// with its scores, and a tournament's. A game picked in one opens in its own tab.
// Everything here belongs to the event loop.
package gamelist

import (
	"path/filepath"
	"time"

	"bergerie/board/games"
	"bergerie/board/ints"
	"bergerie/save"
	"bergerie/save/record"
	"bergerie/ui/internal/dialog"
	"bergerie/ui/internal/flow"
	"bergerie/ui/internal/keys"
	"bergerie/ui/internal/shell"
	"bergerie/ui/internal/text"
	"bergerie/ui/internal/wording"
)

// View is the view of a two-player game.
type View interface {
	Controller() *flow.Controller
	// SetList gives the replay in front a list to go back to.
	SetList(open func())
}

// show brings a record's game to the front, and returns its controller.
func show(s *shell.Shell, rec record.Record) *flow.Controller {
	return s.Show(rec.Game.Name()).(View).Controller()
}

// Open goes on with a record that was read from a file, or replays it. It shows what the file held that was not understood.
func Open(s *shell.Shell, rec record.Record, path string, replay bool) {
	if replay {
		show(s, rec).StartReplay(rec, 0)
	} else {
		show(s, rec).Open(rec, path)
	}
	s.ShowWarnings(rec.Warnings)
}

// OpenEntry reads a listed game whole before it touches a controller. It reports whether it could, and then closes the list's window.
func OpenEntry(s *shell.Shell, window *dialog.Window, entry save.Entry, replay bool) bool {
	rec, err := record.Record{}, entry.Err
	if err == nil {
		rec, err = s.Store.Read(entry.Path)
	}
	if err != nil {
		s.ShowDamage(err)
		return false
	}
	window.Close()
	Open(s, rec, entry.Path, replay)
	return true
}

// ConfirmDelete deletes a listed game if the user agrees, and then calls a function.
func ConfirmDelete(s *shell.Shell, entry save.Entry, then func()) {
	s.Dialogs.Confirm("Delete", s.T("Delete this game for good?"), func() {
		s.Warn(s.Store.Delete(entry))
		then()
	})
}

func formatDate(date time.Time) string { return date.Local().Format("2006-01-02 15:04") }

func pairing(s *shell.Shell, seats [2]record.Seat, maxNameWidth int) string {
	return text.Cut(wording.Holder(s, seats[0]), maxNameWidth) + "-" + text.Cut(wording.Holder(s, seats[1]), maxNameWidth)
}

// DescribeBoard gives the board's size or, for a game that has none, the game's title.
func DescribeBoard(s *shell.Shell, rec record.Record) string {
	if size := games.Size(rec.Game); size != "" {
		return size
	}
	return s.T(games.Of(rec.Game).Title)
}

// OpenFolder lists the records of a folder, such as a tournament's, to replay them. Once a
// replay has been left, or at v, the list comes back.
func OpenFolder(s *shell.Shell, dir string, entries []save.Entry) {
	table := s.Dialogs.NewTable()
	var open func()
	open = func() {
		window := s.Dialogs.Open("", listWidth, table)
		window.Title = filepath.Base(dir)
		window.Keys = func() []keys.Binding { return []keys.Binding{{Keys: "Enter", Label: "replay"}} }
		fillFolder(s, table, entries, func(entry save.Entry) {
			if OpenEntry(s, window, entry, true) {
				s.Show(entry.Game.Name()).(View).SetList(open)
				s.Say("Esc or v goes back to the list.")
			}
		})
	}
	open()
}

func fillFolder(s *shell.Shell, table *dialog.Table, entries []save.Entry, pick func(save.Entry)) {
	const maxNameWidth = 20
	rows := wording.GameRows(s, entries, maxNameWidth)
	table.SetCells(fitted(rows, 1), len(rows[0]), func(index int) { pick(entries[index]) })
}

const (
	// listWidth is the width of the windows of saves and scores, and tableWidth what their borders leave of it.
	listWidth  = 80
	tableWidth = listWidth - 4
	columnGap  = 2
)

// fitted shortens the cells of one column, if that is needed for the last column to show whole.
func fitted(rows [][]string, column int) [][]string {
	room := tableWidth
	for other := range rows[0] {
		if other != column {
			room -= columnWidth(rows, other) + columnGap
		}
	}
	room = ints.Max(room, text.Width(rows[0][column]))
	for _, row := range rows {
		row[column] = text.Cut(row[column], room)
	}
	return rows
}

func columnWidth(rows [][]string, column int) int {
	width := 0
	for _, row := range rows {
		width = ints.Max(width, text.Width(row[column]))
	}
	return width
}
