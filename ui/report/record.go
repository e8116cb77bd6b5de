package report

import (
	"time"

	"bergerie/board"
	"bergerie/board/games"
	"bergerie/save"
	"bergerie/save/record"
	"bergerie/ui/internal/text"
	"bergerie/ui/internal/wording"
)

type recordJSON struct {
	Game      string   `json:"game"`
	Start     string   `json:"start"`
	Position  string   `json:"position"`
	Moves     []string `json:"moves"`
	Winner    *string  `json:"winner"`
	Resigned  *string  `json:"resigned"`
	OutOfTime *string  `json:"out_of_time"`
	Clock     string   `json:"clock,omitempty"`
	// Times holds the seconds that each move has left its side.
	Times     []float64  `json:"times,omitempty"`
	MatchGame int        `json:"match_game,omitempty"`
	Players   []seatJSON `json:"players"`
	Assisted  bool       `json:"assisted"`
	Date      string     `json:"date,omitempty"`
	Warnings  []string   `json:"warnings"`
}

type seatJSON struct {
	Side    string `json:"side"`
	Name    string `json:"name"`
	Machine bool   `json:"machine"`
}

// Record writes a game's moves, last position and result.
func (p *Printer) Record(rec record.Record) (string, error) {
	state := rec.Game.Start()
	out := recordJSON{Game: rec.Game.Name(), Start: state.String(), Moves: append([]string{}, rec.Moves...), Assisted: rec.Assisted}
	for _, move := range rec.Moves {
		if _, err := state.Play(move); err != nil {
			return "", err
		}
	}
	out.Position = state.String()
	if result := rec.Result(); result != "" {
		out.Winner = &result
	}
	if rec.Outcome.Why == board.Resignation {
		loser := rec.Game.Sides()[rec.Outcome.Winner.Other()]
		out.Resigned = &loser
	}
	if rec.Outcome.Why == board.OutOfTime {
		loser := rec.Game.Sides()[rec.Outcome.Winner.Other()]
		out.OutOfTime = &loser
	}
	out.Clock, out.MatchGame = rec.Clock.String(), rec.Match.Game
	for _, left := range rec.Times {
		out.Times = append(out.Times, float64(left.Milliseconds())/1000)
	}
	if !rec.Date.IsZero() {
		out.Date = rec.Date.Format(time.RFC3339)
	}
	for side, seat := range rec.Seats {
		out.Players = append(out.Players, seatJSON{rec.Game.Sides()[side], seat.Holder(), !seat.IsHuman()})
	}
	out.Warnings = make([]string, len(rec.Warnings))
	for i, warning := range rec.Warnings {
		out.Warnings[i] = warning.Error()
	}
	if p.Format == JSON {
		return toJSON(out), nil
	}
	return p.recordTable(rec, out), nil
}

func (p *Printer) recordTable(rec record.Record, out recordJSON) string {
	result := wording.Result(&p.words, rec)
	if rec.Outcome.Why == board.Resignation || rec.Outcome.Why == board.OutOfTime {
		result = p.words.T("%s: %v", p.words.T(games.Of(rec.Game).Sides[rec.Outcome.Winner].Won), result)
	} else if rec.Outcome.Over {
		result = p.words.T("%s: %v", result, rec.Outcome.Why)
	}
	if rec.Assisted {
		result = p.words.T("%s (assisted)", result)
	}
	rows := [][]string{
		{p.words.T("Game"), out.Game + " " + games.Size(rec.Game)},
		{p.words.T("Players"), wording.Holder(&p.words, rec.Seats[0]) + " - " + wording.Holder(&p.words, rec.Seats[1])},
		{p.words.T("Position"), out.Position},
		{p.words.T("Result"), result},
	}
	if rec.Clock.IsOn() {
		rows = append(rows, []string{p.words.T("Clock"), rec.Clock.String()})
	}
	if rec.Match.Game > 0 {
		rows = append(rows, []string{p.words.T("Match"), wording.MatchSummary(&p.words, rec)})
	}
	if moves := rec.MoveText(); moves != "" {
		return lines(text.Columns(rows, 2)) + "\n" + harmlessLines(moves)
	}
	return lines(text.Columns(rows, 2))
}

// Games writes a list of records.
func (p *Printer) Games(entries []save.Entry) string {
	const maxNameWidth = 200
	return lines(text.Columns(wording.GameRows(&p.words, entries, maxNameWidth), 4))
}
