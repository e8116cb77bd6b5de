package report

import (
	"fmt"
	"strconv"

	"bergerie/ai/arena"
	"bergerie/board"
	"bergerie/save"
	"bergerie/ui/internal/text"
)

const forfeitWords = " forfeits: "

type tournamentJSON struct {
	Played    int            `json:"played"`
	Planned   int            `json:"planned"`
	Seed      uint64         `json:"seed"`
	Standings []standingJSON `json:"standings"`
}

type standingJSON struct {
	scoreJSON
	Forfeits int         `json:"forfeits"`
	Reason   string      `json:"forfeit_reason,omitempty"`
	Elo      int         `json:"elo"`
	Margin   int         `json:"elo_margin"`
	Against  []scoreJSON `json:"against"`
}

type scoreJSON struct {
	Name   string `json:"name"`
	Wins   int    `json:"wins"`
	Losses int    `json:"losses"`
	Draws  int    `json:"draws"`
}

// TournamentRecord returns the record of a tournament's game.
func TournamentRecord(t *arena.Tournament, r arena.Result) save.Record {
	record := save.Record{Game: r.Game, Moves: r.Moves, Outcome: r.Outcome, Extra: []board.Tag{{Name: "Round", Value: strconv.Itoa(r.Number)}}}
	for side, place := range r.Entrants {
		record.Seats[side].Machine = t.Entrants[place].Name
	}
	if r.Forfeit != nil {
		loser := record.Seats[r.Outcome.Winner.Other()].Machine
		record.Comments = []save.Comment{ForfeitComment(loser, len(r.Moves), r.Forfeit)}
	}
	return record
}

// ForfeitComment returns the comment that tells, in a record, why a player forfeits after some moves.
func ForfeitComment(loser string, ply int, fault error) save.Comment {
	return save.Comment{Ply: ply, Text: text.Harmless(loser + forfeitWords + fault.Error())}
}

// Tournament writes the standings, the cross table and the reasons for forfeits.
func (p *Printer) Tournament(t *arena.Tournament, standings *arena.Standings) string {
	ranked := standings.Ranked()
	if p.Format == JSON {
		return toJSON(tournamentJSON{standings.Played(), t.Total(), t.Seed, standingsJSON(ranked)})
	}
	all := append(text.Columns(p.words.StandingRows(ranked), 2), "", p.words.T("Won-lost-drawn against each player:"))
	all = append(append(all, p.crossTable(ranked)...), "")
	for _, s := range ranked {
		if s.Fault != nil {
			all = append(all, text.Harmless(p.words.T("First forfeit of %s: %v", p.words.MachineName(s.Name), s.Fault)))
		}
	}
	return lines(append(all, p.words.T("Games: %d of %d. Seed: %d. Elo comes with its 95%% interval.", standings.Played(), t.Total(), t.Seed)))
}

func standingsJSON(ranked []arena.Standing) (out []standingJSON) {
	for i, s := range ranked {
		row := standingJSON{scoreJSON: scoreJSON{s.Name, s.Wins, s.Losses, s.Draws}, Forfeits: s.Forfeits, Elo: s.Elo, Margin: s.Margin}
		if s.Fault != nil {
			row.Reason = s.Fault.Error()
		}
		for j, score := range s.Against {
			if j != i {
				row.Against = append(row.Against, scoreJSON{ranked[j].Name, score.Wins, score.Losses, score.Draws})
			}
		}
		out = append(out, row)
	}
	return out
}

func (p *Printer) crossTable(ranked []arena.Standing) []string {
	rows := [][]string{{"", ""}}
	for i, s := range ranked {
		rows[0] = append(rows[0], strconv.Itoa(i+1))
		row := []string{strconv.Itoa(i + 1), p.words.MachineName(s.Name)}
		for _, score := range s.Against {
			row = append(row, fmt.Sprintf("%d-%d-%d", score.Wins, score.Losses, score.Draws))
		}
		row[2+i] = "."
		rows = append(rows, row)
	}
	return text.Columns(rows, 2)
}
