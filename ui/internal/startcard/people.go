package startcard

import (
	"strconv"

	"bergerie/ai/roster"
	"bergerie/board"
	"bergerie/save/record"
	"bergerie/save/score"
	"bergerie/ui/internal/dialog"
	"bergerie/ui/internal/keys"
	"bergerie/ui/internal/shell"
	"bergerie/ui/internal/text"
	"bergerie/ui/internal/wording"
)

const errNoName board.Message = "type a name"

// people is the window of those who share the account, or have played on it.
type people struct {
	shell  *shell.Shell
	window *dialog.Window
	table  *dialog.Table
	// players has the player first.
	players []score.Player
}

func openPeople(s *shell.Shell) {
	w := &people{shell: s, table: s.Dialogs.NewTable()}
	w.window = s.Dialogs.Open("Who is playing?", cardWidth, w.table)
	w.window.Keys = w.keys
	w.read()
}

func (w *people) read() {
	s := w.shell
	names := append([]string{s.Player()}, s.OtherPlayers()...)
	w.window.OnClose = s.Runner.Read(func() func() {
		table := score.Table(score.Filter(s.Store.Archive(), "", ""), score.Orders()[0], roster.Level)
		learners := score.Learners(table, score.AllProgress(s.Store.Exercises()), true)
		return func() { w.fill(names, learners) }
	}).Cancel
}

func (w *people) fill(names []string, learners []score.Learner) {
	s := w.shell
	w.players = nil
	for _, name := range names {
		w.players = append(w.players, score.Player{Name: name})
	}
	for _, learner := range learners {
		switch place := w.placeOf(learner.Player.Name); {
		case learner.Player.Machine:
		case place < 0:
			w.players = append(w.players, learner.Player)
		default:
			w.players[place].Tally = learner.Player.Tally
		}
	}
	rows := [][]string{s.All("Player", "", "Won", "Lost")}
	for _, p := range w.players {
		rows = append(rows, []string{text.Cut(w.nameOf(p), 2*maxNameWidth), "", strconv.Itoa(p.Wins), strconv.Itoa(p.Losses)})
	}
	rows[1][1] = s.T("playing")
	w.table.SetCells(rows, 2, func(index int) { w.play(w.players[index].Name) })
}

func (w *people) nameOf(p score.Player) string {
	return wording.Holder(w.shell, record.Seat{Name: p.Name})
}

func (w *people) placeOf(name string) int {
	for i, p := range w.players {
		if record.IsSameName(p.Name, name) {
			return i
		}
	}
	return -1
}

func (w *people) keys() []keys.Binding {
	row, _ := w.table.GetSelection()
	if row < 1 || row > len(w.players) {
		return nil
	}
	return []keys.Binding{
		{Keys: "Enter", Label: "play as"},
		{Keys: "r", Label: "rename", Handler: func() { w.askToRename(w.nameOf(w.players[row-1])) }},
		{Keys: "n", Label: "someone new", Handler: func() { w.askName("Someone new", "", w.play) }},
	}
}

func (w *people) play(name string) {
	w.window.Close()
	w.shell.SwitchPlayer(name)
	Open(w.shell)
}

func (w *people) askName(title board.Message, offered string, then func(name string)) {
	field := w.shell.Dialogs.NewEntry("Name", offered, "")
	var form *dialog.Window
	form = w.shell.Dialogs.Form(title, []dialog.Field{field}, func() error {
		if record.FoldName(field.Value()) == "" {
			return errNoName
		}
		form.Close()
		then(field.Value())
		return nil
	})
}

func (w *people) askToRename(from string) {
	s := w.shell
	w.askName("Rename", from, func(to string) {
		rename := func() {
			s.RenamePlayer(from, to)
			s.Say("%s is now %s, and keeps every result.", from, to)
			w.read()
		}
		if w.placeOf(to) < 0 || record.IsSameName(from, to) {
			rename()
			return
		}
		s.Dialogs.Confirm("Rename", s.T("%s has results too. Make the two one person? That cannot be undone.", to), rename).DefaultToNo()
	})
}
