package score

import (
	"fmt"
	"strconv"

	"bergerie/save"
	"bergerie/ui/internal/lang"
	"bergerie/ui/internal/text"
)

// Lines lays the table out under a line of headings, with names cut to a width.
func Lines(c *lang.Catalogue, players []Player, nameWidth int) []string {
	rows := [][]string{{
		c.T("Player"), c.T("Games"), c.T("Won"), c.T("Lost"), c.T("Drawn"), c.T("As lamb"), c.T("As wolves"), c.T("Beat"),
	}}
	for _, p := range players {
		best := "-"
		if p.BestLevel > 0 {
			best = c.T("level %d", p.BestLevel)
		}
		rows = append(rows, []string{
			text.Cut(p.Name, nameWidth), strconv.Itoa(p.Games), strconv.Itoa(p.Wins), strconv.Itoa(p.Losses), strconv.Itoa(p.Draws),
			fmt.Sprintf("%d-%d", p.AsLamb.Wins, p.AsLamb.Losses), fmt.Sprintf("%d-%d", p.AsWolves.Wins, p.AsWolves.Losses), best,
		})
	}
	return text.Columns(rows, 1)
}

var results = map[string]lang.Text{
	"": "unfinished", "draw": "draw", "lamb": "lamb won", "wolves": "wolves won", "player1": "army A won", "player2": "army B won",
}

// Result says in a word or two how a game stands.
func Result(record save.Record) lang.Text { return results[record.Result()] }
