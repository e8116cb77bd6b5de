package report

import (
	"errors"
	"fmt"
	"strconv"
	"strings"
	"time"

	"bergerie/ai/arena"
	"bergerie/ai/tournament"
	"bergerie/board"
	"bergerie/board/war"
	"bergerie/ui/internal/text"
	"bergerie/ui/internal/wording"
)

// maxLineWidth is the most that is shown of a line that a program has printed.
const maxLineWidth = 160

// Submitters writes who has entered with which file.
func (p *Printer) Submitters(list []tournament.Submitter) string {
	rows := [][]string{p.words.All("Entrant", "File that defines ia")}
	for _, s := range list {
		if s.Refusal != nil {
			s.File = p.words.T("refused: %v", s.Refusal)
		}
		rows = append(rows, []string{s.Name, s.File})
	}
	return lines(text.Columns(rows, 2))
}

// Estimate writes how long some games should take, no more finely than can be known.
func (p *Printer) Estimate(estimate tournament.Estimate) string {
	minutes := int(estimate.Time.Round(time.Minute) / time.Minute)
	switch {
	case estimate.Time < time.Minute:
		return p.words.T("Games to play: %d. They should take less than a minute.", estimate.Games)
	case minutes < 120:
		return p.words.T("Games to play: %d. They should take about %d min.", estimate.Games, minutes)
	}
	return p.words.T("Games to play: %d. They should take about %d hours: a shorter --move-time or fewer --games is quicker.", estimate.Games, (minutes+30)/60)
}

// CommandLines are the commands that feedback gives, with the tournament's settings.
type CommandLines struct {
	Check string
	Retry func(record, player string) string
}

// Feedback writes the report of one group's folder.
func (p *Printer) Feedback(f tournament.Feedback, commands CommandLines) string {
	own := f.Standings[f.Row]
	all := []string{
		own.Name, "",
		p.words.T("Rank: %d of %d. Won %d, lost %d, drawn %d.", own.Rank, len(f.Standings), own.Wins, own.Losses, own.Draws),
	}
	all = append(all, p.build(f)...)
	if f.IsSubmission {
		all = append(all, "", p.words.T("To try it as the tournament did, in this folder:"), "  "+commands.Check)
	}
	if f.Refusal != nil {
		return harmlessLines(lines(all))
	}
	if len(f.Forfeits) == 0 {
		all = append(all, "", p.words.T("It forfeited no game."))
	} else {
		all = append(all, "", p.words.T("Forfeits: %d. Give each command in this folder; add --debugger gdb to debug.", len(f.Forfeits)))
	}
	for _, forfeit := range f.Forfeits {
		all = append(all, p.forfeit(forfeit)...)
		all = append(all, "  "+commands.Retry(forfeit.Retry[0], forfeit.Retry[1]))
	}
	all = append(all, p.opponents(f)...)
	all = append(all, "", p.words.T("To watch its games: bergerie replay games. What it printed in each is in the folder output."))
	return harmlessLines(lines(all))
}

// Check writes what a submission has done in a check. It shows the first forfeit of each kind.
func (p *Printer) Check(f tournament.Feedback) string {
	all := p.build(f)
	if f.Refusal == nil {
		all = append(all, p.opponents(f)...)
	}
	for _, forfeit := range f.Forfeits {
		if forfeit.IsFirst {
			all = append(all, p.forfeit(forfeit)...)
		}
	}
	if f.Refusal == nil && len(f.Forfeits) == 0 {
		all = append(all, "", p.words.T("It forfeited no game."))
	}
	return harmlessLines(lines(all))
}

// build writes how a submission was compiled.
func (p *Printer) build(f tournament.Feedback) (all []string) {
	if f.File != "" {
		all = append(all, p.words.T("The function ia was taken from %s.", f.File))
	}
	if f.Refusal != nil {
		all = append(all, p.words.T("It could not play, and forfeits every game: %v", f.Refusal))
	}
	for _, note := range f.Notes {
		all = append(all, p.words.Sentence(note))
	}
	if f.Messages != "" {
		all = append(all, "", p.words.T("The compiler's messages:"), strings.TrimRight(f.Messages, "\n"))
	}
	return all
}

func (p *Printer) opponents(f tournament.Feedback) []string {
	rows := [][]string{p.words.All("Against", "Won", "Lost", "Drawn")}
	for row, score := range f.Standings[f.Row].Against {
		if score.Games() > 0 {
			name := wording.MachineName(&p.words, f.Standings[row].Name)
			rows = append(rows, []string{name, strconv.Itoa(score.Wins), strconv.Itoa(score.Losses), strconv.Itoa(score.Draws)})
		}
	}
	return append([]string{""}, text.Columns(rows, 1)...)
}

// forfeit writes one forfeit. The first of its kind also has the board, and the last lines that the program printed.
func (p *Printer) forfeit(f tournament.Forfeit) []string {
	all := []string{
		"", text.Harmless(p.words.T("Game %d, against %s: %v", f.Number, wording.MachineName(&p.words, f.Opponent), f.Fault)),
		"  " + p.words.T("Position: %s", f.Position.String()),
	}
	if !f.IsFirst {
		return all
	}
	if state, isWar := f.Position.(*war.State); isWar {
		all = append(all, p.warBoard(state.Position())...)
	}
	if len(f.LastLines) > 0 {
		all = append(all, "  "+p.words.T("The last lines that it printed:"))
	}
	for _, line := range f.LastLines {
		all = append(all, "    "+text.Cut(text.Harmless(line), maxLineWidth))
	}
	if errors.Is(f.Fault, arena.ErrLate) || errors.Is(f.Fault, arena.ErrPrinting) {
		all = append(all, "  "+p.words.T("Is there a loop with no end? cin is empty, so asking again never ends. In gdb, Ctrl-C shows the line."))
	}
	return all
}

// warBoard draws a position as the kit's code sees it.
func (p *Printer) warBoard(position war.Position) []string {
	first, last := war.Army(position.Turn())
	const heading board.Message = "Turn %d, units %d to %d to move. A unit is id:soldiers; x and y count from 0."
	const cellWidth = 3
	rows := [][]string{{`y\x`}}
	for x := 0; x < war.Size().Width; x++ {
		rows[0] = append(rows[0], text.PadLeft(strconv.Itoa(x), cellWidth))
	}
	for y := 0; y < war.Size().Height; y++ {
		row := []string{strconv.Itoa(y)}
		for x := 0; x < war.Size().Width; x++ {
			row = append(row, warCell(position, board.Cell{X: x, Y: y}))
		}
		rows = append(rows, row)
	}
	all := []string{"  " + p.words.T(heading, position.TurnNumber(), int(first), int(last))}
	for _, line := range text.Columns(rows, 1) {
		all = append(all, "  "+line)
	}
	return all
}

func warCell(position war.Position, cell board.Cell) string {
	unit := position.At(cell)
	if unit == 0 {
		return "."
	}
	return fmt.Sprintf("%d:%d", unit, position.Soldiers(unit))
}
