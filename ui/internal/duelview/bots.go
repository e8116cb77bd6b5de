package duelview

import (
	"time"

	"github.com/kballard/go-shellquote"

	"bergerie/ai/arena"
	"bergerie/ui/internal/bots"
	"bergerie/ui/internal/flow"
	"bergerie/ui/internal/keys"
	"bergerie/ui/internal/widget"
)

// printingInterval keeps a bot that prints without end from taking all the screen's time.
const printingInterval = 50 * time.Millisecond

func (v *View) newBots(start Start) {
	const panelHeight = 7
	runner := &v.Shell.Runner
	var log *bots.Log
	log = bots.NewLog(func() {
		// The loop draws after any call, and the bot must not wait for it.
		go runner.Post(func() { runner.After(printingInterval, log.Acknowledge) })
	})
	v.bots = bots.NewRegistry(start.MoveTime, log)
	for _, bot := range start.Bots {
		if bot != nil {
			v.bots.Add(bot)
		}
	}
	v.printed = widget.NewPanel(&v.Shell.Look, widget.NewText(&v.Shell.Look, v.writePrinted))
	v.printed.DisplacesKeys, v.printed.MinHeight, v.printed.MaxHeight = true, panelHeight, panelHeight
}

// seatedBots names the bots of the real game, if that is in front.
func (v *View) seatedBots() []string {
	var names []string
	for _, seat := range v.Flow.Record().Seats {
		isNew := len(names) == 0 || names[0] != seat.Machine
		if v.bots.Find(seat.Machine) != nil && v.Flow.Mode().IsRealGame() && isNew {
			names = append(names, seat.Machine)
		}
	}
	return names
}

func (v *View) printedPanel() *widget.Panel {
	v.printed.Title = v.Shell.T("The bots print")
	if names := v.seatedBots(); len(names) == 1 {
		v.printed.Title = v.Shell.T("%s prints", names[0])
	}
	// The announcement of the end needs the rows more.
	v.printed.DisplacesKeys = v.Flow.Mode() != flow.Over
	return v.printed
}

// writePrinted shows the last lines that fit.
func (v *View) writePrinted(w *widget.Writer) {
	_, _, _, rows := v.printed.GetInnerRect()
	var last []string
	lines := v.bots.Log.Lines()
	for i := len(lines) - 1; i >= 0 && len(last) < rows; i-- {
		if lines[i].IsPrinted() {
			last = append(last, lines[i].Readable())
		}
	}
	if len(last) == 0 {
		w.Line(w.T("Nothing so far."), w.Theme.Faint)
	}
	for i := len(last) - 1; i >= 0; i-- {
		w.Line(last[i], widget.Plain)
	}
}

// howToRetry gives the command that puts the last position to the bot that has forfeited.
func (v *View) howToRetry() string {
	record := v.Flow.Record()
	bot := v.bots.Find(record.Seats[record.Outcome.Winner.Other()].Machine)
	if v.savedAs == "" || bot == nil {
		return v.Shell.T("Save, to get a command that repeats it.")
	}
	return shellquote.Join("bergerie", "retry", "--", v.savedAs, "bot="+shellquote.Join(bot.Command()...))
}

func (v *View) exchangeKey() keys.Binding {
	return keys.Binding{
		Keys: "B", Label: "bot's log", Description: "the whole exchange with an outside bot, and all that it prints", Group: keys.View,
		Disabled: keys.Unless(len(v.bots.Log.Lines()) > 0, "No outside bot has played yet: t enters one."), Handler: v.openExchange,
	}
}

// openExchange shows the log as it stands, at its end.
func (v *View) openExchange() {
	const maxWidth = 132
	lines, look := v.bots.Log.Lines(), &v.Shell.Look
	text := widget.NewText(look, func(w *widget.Writer) {
		for i, line := range lines {
			if i == 0 || line.Bot != lines[i-1].Bot {
				w.Line(line.Bot, w.Theme.Title)
			}
			switch line.Kind {
			case arena.Request:
				w.Paragraph("> "+line.Readable(), w.Theme.Faint)
			case arena.Answer:
				w.Paragraph("< "+line.Readable(), widget.Bold)
			default:
				w.Paragraph("  "+line.Readable(), widget.Plain)
			}
		}
	})
	v.Flow.Pause()
	window := v.Shell.Dialogs.Open("The bot's log", maxWidth, text)
	window.Keys = func() []keys.Binding { return []keys.Binding{{Keys: "Up Down", Label: "scroll"}} }
	text.ScrollToEnd()
}
