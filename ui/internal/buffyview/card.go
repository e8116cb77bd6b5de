package buffyview

import (
	"context"
	"strconv"

	"bergerie/board"
	"bergerie/board/buffy"
	"bergerie/board/buffy/model"
	"bergerie/board/ints"
	"bergerie/ui/internal/keys"
	"bergerie/ui/internal/task"
	"bergerie/ui/internal/text"
	"bergerie/ui/internal/widget"
)

// rivals are the strategies that the card sets beside the user.
var rivals = []string{textbook, planner}

// openCard shows how a steered run has ended. The rivals' rows are filled in once a job has played their runs.
func (v *view) openCard() {
	steered, field := v.steering, v.settings
	if steered.rivalOutcomes == nil && !steered.comparing.Active() {
		steered.comparing = v.shell.Runner.Start(func(job *task.Job) func() {
			outcomes, err := playRivals(job.Context(), field)
			return func() {
				v.shell.Warn(err)
				steered.rivalOutcomes = outcomes
			}
		})
	}
	own := model.Outcome{Saved: v.history.count(buffy.Human), Turns: v.history.shown}
	window := v.shell.Dialogs.Open("Your result", 60, widget.NewText(&v.shell.Look, func(w *widget.Writer) { v.writeCard(w, own) }))
	window.Keys = func() []keys.Binding {
		return []keys.Binding{
			{Keys: "R", Label: "same field again", Handler: window.Closing(v.restart)},
			{Keys: "N", Label: "another field", Handler: window.Closing(v.startAnother)},
			{Keys: "t", Label: "watch a strategy", Handler: window.Closing(v.askWhoPlays)},
			{Keys: "q", Handler: v.shell.Quit},
			{Keys: "n", Handler: func() {}}, // It is often still held down as the run ends, which calls for no message.
		}
	}
}

func playRivals(ctx context.Context, field settings) (outcomes []model.Outcome, err error) {
	for _, strategy := range rivals {
		experiment, err := field.experiment(strategy)
		if err != nil {
			return nil, err
		}
		outcome, err := experiment.Play(ctx, 0)
		if err != nil {
			return nil, err
		}
		outcomes = append(outcomes, outcome)
	}
	return outcomes, nil
}

// startAnother starts a field like the present one, with another number.
func (v *view) startAnother() {
	next := v.settings
	next.seed = v.shell.NextSeed()
	v.shell.Warn(v.start(next))
}

func (v *view) writeCard(w *widget.Writer, own model.Outcome) {
	const nameWidth, savedWidth, turnsWidth = 14, 18, 10
	steered, setup := v.steering, v.settings.setup
	row := func(name, saved, turns string) string {
		return text.Pad(name, nameWidth) + text.PadLeft(saved, savedWidth) + text.PadLeft(turns, turnsWidth)
	}
	outcomeRow := func(name string, outcome model.Outcome) string {
		return row(name, strconv.Itoa(outcome.Saved), strconv.Itoa(outcome.Turns))
	}
	w.Paragraph(w.T("Field no. %d: %s, vampires %d, humans %d", v.settings.seed, setup.Size, setup.Vampires, setup.Humans), widget.Plain)
	w.Line("", widget.Plain)
	w.Line(row("", w.T("Humans saved"), w.T("Turns")), w.Theme.Title)
	w.Line(outcomeRow(w.T("you"), own), widget.Bold)
	hasLoser := own.Saved == 0
	for i, strategy := range rivals {
		if steered.rivalOutcomes == nil {
			w.Line(row(v.strategyName(strategy), w.T("still playing"), ""), w.Theme.Faint)
			continue
		}
		w.Line(outcomeRow(v.strategyName(strategy), steered.rivalOutcomes[i]), widget.Plain)
		hasLoser = hasLoser || steered.rivalOutcomes[i].Saved == 0
	}
	w.Line("", widget.Plain)
	w.Paragraph(w.T(verdict(own, steered.rivalOutcomes)), widget.Bold)
	if steered.turnsTakenBack > 0 {
		w.Paragraph(w.T("Turns that you took back: %d.", steered.turnsTakenBack), w.Theme.Warning)
	}
	if hasLoser {
		w.Paragraph(w.T("With nobody saved, turns count up to the last bite."), w.Theme.Faint)
	}
}

// verdict compares the humans saved. It is empty until the rivals have played.
func verdict(own model.Outcome, others []model.Outcome) board.Message {
	best, beaten := 0, 0
	for _, other := range others {
		best = ints.Max(best, other.Saved)
		if own.Saved > other.Saved {
			beaten++
		}
	}
	switch {
	case others == nil:
		return ""
	case own.Saved > best:
		return "You saved more humans than either of them!"
	case best == 0:
		return "Neither of them saved anyone here either."
	case own.Saved == best:
		return "Neither of them saved more humans than you."
	case beaten > 0:
		return "You beat one of them, but more can be saved here."
	}
	return "More humans can be saved on this field."
}
