package report

import (
	"time"

	"bergerie/board"
	"bergerie/board/games"
	"bergerie/save"
	"bergerie/ui/internal/text"
)

type recordJSON struct {
	Game     string     `json:"game"`
	Start    string     `json:"start"`
	Position string     `json:"position"`
	Moves    []string   `json:"moves"`
	Winner   *string    `json:"winner"`
	Resigned *string    `json:"resigned"`
	Players  []seatJSON `json:"players"`
	Assisted bool       `json:"assisted"`
	Date     string     `json:"date,omitempty"`
	Warnings []string   `json:"warnings"`
}

type seatJSON struct {
	Side    string `json:"side"`
	Name    string `json:"name"`
	Machine bool   `json:"machine"`
}

// Record writes a game's moves, last position and result.
func (p *Printer) Record(record save.Record) (string, error) {
	state := record.Game.Start()
	out := recordJSON{Game: record.Game.Name(), Start: state.String(), Moves: append([]string{}, record.Moves...), Assisted: record.Assisted}
	for _, move := range record.Moves {
		if _, err := state.Play(move); err != nil {
			return "", err
		}
	}
	out.Position = state.String()
	if result := record.Result(); result != "" {
		out.Winner = &result
	}
	if record.Outcome.Why == board.Resignation {
		loser := record.Game.Sides()[record.Outcome.Winner.Other()]
		out.Resigned = &loser
	}
	if !record.Date.IsZero() {
		out.Date = record.Date.Format(time.RFC3339)
	}
	for side, seat := range record.Seats {
		out.Players = append(out.Players, seatJSON{record.Game.Sides()[side], seat.Holder(), !seat.IsHuman()})
	}
	out.Warnings = make([]string, len(record.Warnings))
	for i, warning := range record.Warnings {
		out.Warnings[i] = warning.Error()
	}
	if p.Format == JSON {
		return toJSON(out), nil
	}
	return p.recordTable(record, out), nil
}

func (p *Printer) recordTable(record save.Record, out recordJSON) string {
	result := p.words.Result(record)
	if record.Outcome.Why == board.Resignation {
		result = p.words.T("%s: %v", p.words.T(games.Of(record.Game).Sides[record.Outcome.Winner].Won), result)
	} else if record.Outcome.Over {
		result = p.words.T("%s: %v", result, record.Outcome.Why)
	}
	if record.Assisted {
		result = p.words.T("%s (assisted)", result)
	}
	rows := [][]string{
		{p.words.T("Game"), out.Game + " " + games.Size(record.Game)},
		{p.words.T("Players"), p.words.Holder(record.Seats[0]) + " - " + p.words.Holder(record.Seats[1])},
		{p.words.T("Position"), out.Position},
		{p.words.T("Result"), result},
	}
	if moves := record.MoveText(); moves != "" {
		return lines(text.Columns(rows, 2)) + "\n" + harmlessLines(moves)
	}
	return lines(text.Columns(rows, 2))
}

// Games writes a list of records.
func (p *Printer) Games(entries []save.Entry) string {
	const maxNameWidth = 200
	return lines(text.Columns(p.words.GameRows(entries, maxNameWidth), 4))
}
