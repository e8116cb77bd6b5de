package score

import (
	"fmt"
	"strconv"

	"bergerie/ai/arena"
	"bergerie/board"
	"bergerie/save"
	"bergerie/ui/internal/lang"
	"bergerie/ui/internal/text"
)

// StandingLines lays out a tournament's standings under a line of headings.
func StandingLines(c *lang.Catalogue, ranked []arena.Standing) []string {
	rows := [][]string{append([]string{""}, c.All("Player", "Won", "Lost", "Drawn", "Forfeits", "Elo")...)}
	for rank, s := range ranked {
		rows = append(rows, []string{
			strconv.Itoa(rank + 1), s.Name, strconv.Itoa(s.Wins), strconv.Itoa(s.Losses), strconv.Itoa(s.Draws), strconv.Itoa(s.Forfeits),
			fmt.Sprintf("%d +-%3d", s.Elo, s.Margin),
		})
	}
	return text.Columns(rows, 2)
}

// RecordOf returns the record of a tournament's game.
func RecordOf(t *arena.Tournament, r arena.Result) save.Record {
	record := save.Record{Game: r.Game, Moves: r.Moves, Outcome: r.Outcome, Extra: []board.Tag{{Name: "Round", Value: strconv.Itoa(r.Number)}}}
	for side, place := range r.Entrants {
		record.Seats[side].Machine = t.Entrants[place].Name
	}
	if r.Forfeit != nil {
		loser := record.Seats[r.Outcome.Winner.Other()].Machine
		record.Comments = []save.Comment{{Ply: len(r.Moves), Text: loser + " forfeits: " + text.Harmless(r.Forfeit.Error())}}
	}
	return record
}
