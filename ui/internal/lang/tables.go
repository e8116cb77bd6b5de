package lang

import (
	"fmt"
	"strconv"
	"strings"
	"unicode/utf8"

	"bergerie/ai/arena"
	"bergerie/board"
	"bergerie/board/games"
	"bergerie/save"
	"bergerie/save/score"
	"bergerie/ui/internal/text"
)

// ScoreRows words the table of scores, for the screen and the command alike. The first row holds the headings.
func (c *Catalogue) ScoreRows(players []score.Player, maxNameWidth int) [][]string {
	rows := [][]string{c.All("Player", "Games", "Won", "Lost", "Drawn", "As lamb", "As wolves", "Beat", "Resigned")}
	humans := map[string]bool{}
	for _, p := range players {
		if !p.Machine {
			humans[strings.ToLower(c.playerName(p))] = true
		}
	}
	for _, p := range players {
		name := text.Cut(c.playerName(p), maxNameWidth)
		if p.Machine && humans[strings.ToLower(c.playerName(p))] {
			name = c.T("%s (machine)", name)
		}
		best := "-"
		if p.BestLevel > 0 {
			best = c.T("level %d", p.BestLevel)
		}
		rows = append(rows, []string{
			name, strconv.Itoa(p.Games), strconv.Itoa(p.Wins), strconv.Itoa(p.Losses), strconv.Itoa(p.Draws),
			fmt.Sprintf("%d-%d", p.AsLamb.Wins, p.AsLamb.Losses), fmt.Sprintf("%d-%d", p.AsWolves.Wins, p.AsWolves.Losses), best,
			strconv.Itoa(p.Resignations),
		})
	}
	return rows
}

// ProgressRows words the table of progress. The first row holds the headings.
func (c *Catalogue) ProgressRows(learners []score.Learner, maxNameWidth int) [][]string {
	rows := [][]string{c.All("Player", "Lessons", "Puzzles", "Streak", "Best", "As lamb", "As wolves")}
	for _, learner := range learners {
		player, progress := learner.Player, learner.Progress
		rows = append(rows, []string{
			text.Cut(c.playerName(player), maxNameWidth), strconv.Itoa(len(progress.Lessons)), strconv.Itoa(progress.Puzzles),
			strconv.Itoa(progress.Streak), strconv.Itoa(progress.BestStreak), levelList(player.BeatenAsLamb), levelList(player.BeatenAsWolves),
		})
	}
	return rows
}

// ProgressLegend explains the columns of ProgressRows.
func (c *Catalogue) ProgressLegend() string {
	return c.T("Streak: new puzzles in a row solved at the first try.") + "\n" + c.T("As lamb, As wolves: the levels beaten without help.")
}

// ProgressSummary words a learner's progress in two lines.
func (c *Catalogue) ProgressSummary(learner score.Learner) string {
	player, progress := learner.Player, learner.Progress
	levels := c.T("Levels beaten as lamb: %s   as wolves: %s", levelList(player.BeatenAsLamb), levelList(player.BeatenAsWolves))
	if player.Machine {
		return levels + "\n"
	}
	return levels + "\n" + c.T("Lessons: %d   Puzzles solved: %d   Streak: %d (best %d)", len(progress.Lessons), progress.Puzzles, progress.Streak, progress.BestStreak)
}

func levelList(levels score.Levels) string {
	if levels == 0 {
		return "-"
	}
	return levels.String()
}

func (c *Catalogue) playerName(p score.Player) string {
	if p.Machine {
		return c.MachineName(p.Name)
	}
	return c.Holder(save.Seat{Name: p.Name})
}

// StandingRows words a tournament's standings. The first row holds the headings.
func (c *Catalogue) StandingRows(ranked []arena.Standing) [][]string {
	rows := [][]string{c.All("", "Player", "Won", "Lost", "Drawn", "Forfeits", "Elo")}
	for rank, s := range ranked {
		rows = append(rows, []string{
			strconv.Itoa(rank + 1), c.MachineName(s.Name), strconv.Itoa(s.Wins), strconv.Itoa(s.Losses), strconv.Itoa(s.Draws), strconv.Itoa(s.Forfeits),
			fmt.Sprintf("%d +-%3d", s.Elo, s.Margin),
		})
	}
	return rows
}

// GameRows words a list of records, each by its round or else its file. The first row holds the headings.
func (c *Catalogue) GameRows(entries []save.Entry, maxNameWidth int) [][]string {
	rows := [][]string{c.All("#", "Players", "Plies", "Result")}
	for _, entry := range entries {
		name := board.Lookup(entry.Extra, "Round")
		if name == "" {
			name = entry.Name
		}
		name = text.Cut(name, maxNameWidth)
		if entry.Err != nil {
			rows = append(rows, []string{name, "", "", c.T("damaged")})
			continue
		}
		players := text.Cut(c.Holder(entry.Seats[0]), maxNameWidth) + " - " + text.Cut(c.Holder(entry.Seats[1]), maxNameWidth)
		rows = append(rows, []string{name, players, strconv.Itoa(entry.Plies), c.ResultOfMatch(entry.Record)})
	}
	return rows
}

// FaultTags hold each side's fault in pieces, so that a tournament's record can be worded in any language.
var FaultTags = [2]string{"Cause1", "Cause2"}

// ResultOfMatch is Result for a tournament's game, with any forfeit.
func (c *Catalogue) ResultOfMatch(record save.Record) string {
	switch {
	case record.Outcome.Why == board.Forfeit:
		return c.T("%s (forfeit)", c.Result(record))
	case board.Lookup(record.Extra, FaultTags[0]) != "" && board.Lookup(record.Extra, FaultTags[1]) != "":
		return c.T("both forfeit")
	}
	return c.Result(record)
}

// Result says in a word or two how a game stands.
func (c *Catalogue) Result(record save.Record) string {
	sides := games.Of(record.Game).Sides
	switch {
	case !record.Outcome.Over:
		return c.T("unfinished")
	case record.Outcome.Draw:
		return c.T("draw")
	case record.Outcome.Why == board.Resignation:
		return c.T("%s resigned", uncapitalized(c.T(sides[record.Outcome.Winner.Other()].Title)))
	}
	return c.T(sides[record.Outcome.Winner].Won)
}

func uncapitalized(title string) string {
	_, size := utf8.DecodeRuneInString(title)
	return strings.ToLower(title[:size]) + title[size:]
}
