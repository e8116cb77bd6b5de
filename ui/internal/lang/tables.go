package lang

import (
	"fmt"
	"strconv"
	"strings"

	"bergerie/ai/arena"
	"bergerie/board/games"
	"bergerie/save"
	"bergerie/save/score"
	"bergerie/ui/internal/text"
)

// ScoreRows words the table of scores, for the screen and the command alike. The first row holds the headings.
func (c *Catalogue) ScoreRows(players []score.Player, maxNameWidth int) [][]string {
	rows := [][]string{c.All("Player", "Games", "Won", "Lost", "Drawn", "As lamb", "As wolves", "Beat")}
	humans := map[string]bool{}
	for _, p := range players {
		if !p.Machine {
			humans[strings.ToLower(p.Name)] = true
		}
	}
	for _, p := range players {
		name := text.Cut(p.Name, maxNameWidth)
		if number := score.DefaultNumber(p.Name); number > 0 && !p.Machine {
			name = c.T("Player %d", number)
		}
		if p.Machine && humans[strings.ToLower(p.Name)] {
			name = c.T("%s (machine)", name)
		}
		best := "-"
		if p.BestLevel > 0 {
			best = c.T("level %d", p.BestLevel)
		}
		rows = append(rows, []string{
			name, strconv.Itoa(p.Games), strconv.Itoa(p.Wins), strconv.Itoa(p.Losses), strconv.Itoa(p.Draws),
			fmt.Sprintf("%d-%d", p.AsLamb.Wins, p.AsLamb.Losses), fmt.Sprintf("%d-%d", p.AsWolves.Wins, p.AsWolves.Losses), best,
		})
	}
	return rows
}

// StandingRows words a tournament's standings. The first row holds the headings.
func (c *Catalogue) StandingRows(ranked []arena.Standing) [][]string {
	rows := [][]string{c.All("", "Player", "Won", "Lost", "Drawn", "Forfeits", "Elo")}
	for rank, s := range ranked {
		rows = append(rows, []string{
			strconv.Itoa(rank + 1), s.Name, strconv.Itoa(s.Wins), strconv.Itoa(s.Losses), strconv.Itoa(s.Draws), strconv.Itoa(s.Forfeits),
			fmt.Sprintf("%d +-%3d", s.Elo, s.Margin),
		})
	}
	return rows
}

// Result says in a word or two how a game stands.
func (c *Catalogue) Result(record save.Record) string {
	switch {
	case !record.Outcome.Over:
		return c.T("unfinished")
	case record.Outcome.Draw:
		return c.T("draw")
	}
	return c.T(games.Of(record.Game).Sides[record.Outcome.Winner].Won)
}
