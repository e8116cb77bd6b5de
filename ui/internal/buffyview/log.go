package buffyview

import (
	"strconv"

	"bergerie/board"
	"bergerie/board/buffy"
	"bergerie/board/buffy/model"
	"bergerie/board/ints"
	"bergerie/ui/internal/keys"
	"bergerie/ui/internal/widget"
)

const errNotKept board.Message = "Earlier turns are no longer kept. R plays the run again from its start."

func (v *view) kindName(kind model.Kind) string { return v.shell.Name(kind.Name, kind.French) }

func (v *view) nameOf(h model.Humanoid) string {
	if h.Kind() == model.BuffyKind {
		return h.Kind()
	}
	return v.kindName(model.Kinds()[model.KindOf(h)]) + " " + strconv.Itoa(h.Number())
}

// describe says who did what to whom.
func (v *view) describe(event model.Event) string {
	phrases := [3]board.Message{buffy.Slain: "%s slays %s", buffy.Died: "%s bites %s, who dies", buffy.Turned: "%s bites %s, who turns"}
	return v.shell.T(phrases[event.Fate], v.nameOf(event.By), v.nameOf(event.Victim))
}

func place(event model.Event) string {
	return strconv.Itoa(event.At.X+1) + ", " + strconv.Itoa(event.At.Y+1)
}

// writeLog lists the last events that fit, in short. A click on one goes there.
func (v *view) writeLog(w *widget.Writer) {
	_, _, _, rows := v.log.GetInnerRect()
	events := v.history.eventsUpTo(v.history.shown)
	if len(events) == 0 {
		w.Line(w.T("Nothing so far."), w.Theme.Faint)
	}
	for _, event := range events[ints.Max(0, len(events)-ints.Max(1, rows)):] {
		event := event
		line := strconv.Itoa(event.Turn) + " " + string(fateGlyphs[event.Fate]) + " " + v.nameOf(event.Victim) + " (" + place(event) + ")"
		w.Link(line, widget.Plain, func() { v.goTo(event) })
		w.Tab(0)
	}
}

// openLog lists every event so far, and selects the last one up to the turn shown.
func (v *view) openLog() {
	v.clock.Pause()
	events, table := v.history.events, v.shell.Dialogs.NewTable()
	rows := [][]string{v.shell.All("Turn", "Cell", "Event")}
	for _, event := range events {
		rows = append(rows, []string{strconv.Itoa(event.Turn), place(event), v.describe(event)})
	}
	window := v.shell.Dialogs.Open("Log", 72, table)
	window.Keys = func() []keys.Binding { return []keys.Binding{{Keys: "Enter", Label: "go there"}} }
	table.SetCells(rows, len(rows[0]), func(index int) {
		window.Close()
		v.goTo(events[index])
	})
	table.Select(ints.Max(1, len(v.history.eventsUpTo(v.history.shown))), 0)
}

func (v *view) goTo(event model.Event) {
	if event.Turn < v.history.firstKept {
		v.shell.Say(errNotKept)
		return
	}
	v.clock.Pause()
	v.show(event.Turn)
	v.board.Centre(event.At)
}
