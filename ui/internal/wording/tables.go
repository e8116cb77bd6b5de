package wording

import (
	"fmt"
	"strconv"
	"strings"
	"unicode/utf8"

	"bergerie/ai/tournament"
	"bergerie/board"
	"bergerie/board/games"
	"bergerie/board/war"
	"bergerie/save"
	"bergerie/save/record"
	"bergerie/save/score"
	"bergerie/ui/internal/lang"
	"bergerie/ui/internal/text"
)

// ScoreRows words the table of scores, for the screen and the command alike. The first row holds the headings.
func ScoreRows(c lang.Translator, players []score.Player, maxNameWidth int) [][]string {
	rows := [][]string{c.All("Player", "Games", "Won", "Lost", "Drawn", "As lamb", "As wolves", "Beat", "Resigned")}
	humans := map[string]bool{}
	for _, p := range players {
		if !p.Machine {
			humans[strings.ToLower(playerName(c, p))] = true
		}
	}
	for _, p := range players {
		name := text.Cut(playerName(c, p), maxNameWidth)
		if p.Machine && humans[strings.ToLower(playerName(c, p))] {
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

// ScoreLine words a human's results in one line. It is empty if there are none.
func ScoreLine(c lang.Translator, learner score.Learner) string {
	p, progress := learner.Player, learner.Progress
	var parts []string
	if p.Games > 0 {
		parts = append(parts, gamesSummary(c, p))
	}
	add := func(part board.Message, number int) {
		if number > 0 {
			parts = append(parts, c.T(part, number))
		}
	}
	add("level %d beaten", p.BestLevel)
	add("lessons %d", len(progress.Lessons))
	add("puzzles %d", progress.Puzzles)
	add("challenges %d", len(progress.Challenges))
	add("daily streak %d", progress.DailyStreak)
	if len(parts) == 0 {
		return ""
	}
	return c.T("%s: %s", playerName(c, p), strings.Join(parts, c.T("; "))) + "."
}

func gamesSummary(c lang.Translator, p score.Player) string {
	summary := c.T("won %d, lost %d", p.Wins, p.Losses)
	if p.AssistedWins > 0 {
		summary = c.T("won %d (%d with help), lost %d", p.Wins, p.AssistedWins, p.Losses)
	}
	if p.Draws > 0 {
		summary = c.T("%s, drawn %d", summary, p.Draws)
	}
	return summary
}

// MoveNumber returns the number, as the list of moves gives it, of the last of some plies.
func MoveNumber(game board.Game, plies int) int {
	if game.Name() == war.Name {
		return plies // Each is a turn.
	}
	return (plies + 1) / 2
}

// ProgressRows words the table of progress. The first row holds the headings.
func ProgressRows(c lang.Translator, learners []score.Learner, maxNameWidth int) [][]string {
	rows := [][]string{c.All("Player", "Lessons", "Puzzles", "Streak", "Best", "As lamb", "As wolves")}
	for _, learner := range learners {
		player, progress := learner.Player, learner.Progress
		rows = append(rows, []string{
			text.Cut(playerName(c, player), maxNameWidth), strconv.Itoa(len(progress.Lessons)), strconv.Itoa(progress.Puzzles),
			strconv.Itoa(progress.Streak), strconv.Itoa(progress.BestStreak),
			levelList(player.BeatenAsLamb), levelList(player.BeatenAsWolves),
		})
	}
	return rows
}

// ProgressLegend explains the columns of ProgressRows.
func ProgressLegend(c lang.Translator) string {
	return c.T("Streak: new puzzles in a row solved at the first try.") + "\n" + c.T("As lamb, As wolves: the levels beaten without help.")
}

// ProgressSummary words a learner's progress in three lines.
func ProgressSummary(c lang.Translator, learner score.Learner) string {
	player, progress := learner.Player, learner.Progress
	levels := c.T("Levels beaten as lamb: %s   as wolves: %s", levelList(player.BeatenAsLamb), levelList(player.BeatenAsWolves))
	if player.Machine {
		return levels + "\n\n"
	}
	return levels + "\n" + c.T("Lessons: %d   Puzzles solved: %d   Puzzles in a row: %d (best %d)",
		len(progress.Lessons), progress.Puzzles, progress.Streak, progress.BestStreak) + "\n" + ChallengeSummary(c, progress)
}

func levelList(levels score.Levels) string {
	if levels == 0 {
		return "-"
	}
	return levels.String()
}

func playerName(c lang.Translator, p score.Player) string {
	if p.Machine {
		return ScreenName(c, p.Name)
	}
	return Holder(c, record.Seat{Name: p.Name})
}

// StandingRows words a tournament's standings. The first row holds the headings.
func StandingRows(c lang.Translator, ranked []tournament.Standing) [][]string {
	rows := [][]string{c.All("", "Player", "Won", "Lost", "Drawn", "Forfeits", "Elo")}
	for _, s := range ranked {
		margin := strconv.Itoa(s.Margin)
		if s.Margin == tournament.UnknownMargin {
			margin = "?"
		}
		rows = append(rows, []string{
			strconv.Itoa(s.Rank), ScreenName(c, s.Name), strconv.Itoa(s.Wins), strconv.Itoa(s.Losses), strconv.Itoa(s.Draws),
			strconv.Itoa(s.Forfeits), fmt.Sprintf("%d +-%3s", s.Elo, margin),
		})
	}
	return rows
}

// GameRows words a list of records, each by its round or else its file. The first row holds the headings.
func GameRows(c lang.Translator, entries []save.Entry, maxNameWidth int) [][]string {
	rows := [][]string{c.All("#", "Players", "Moves", "Result")}
	length := MoveNumber
	if c.IsTechnical() {
		rows[0][2] = c.T("Plies")
		length = func(_ board.Game, plies int) int { return plies }
	}
	for _, entry := range entries {
		name := tournament.Round(entry.Record)
		if name == "" {
			name = entry.Name
		}
		name = text.Cut(name, maxNameWidth)
		if entry.Err != nil {
			rows = append(rows, []string{name, "", "", c.T("damaged")})
			continue
		}
		players := text.Cut(Holder(c, entry.Seats[0]), maxNameWidth) + " - " + text.Cut(Holder(c, entry.Seats[1]), maxNameWidth)
		rows = append(rows, []string{name, players, strconv.Itoa(length(entry.Game, entry.Plies)), ResultOfMatch(c, entry.Record)})
	}
	return rows
}

// ResultOfMatch is Result for a tournament's game, with any forfeit.
func ResultOfMatch(c lang.Translator, rec record.Record) string {
	switch {
	case rec.Outcome.Why == board.Forfeit:
		return c.T("%s (forfeit)", Result(c, rec))
	case tournament.BothForfeit(rec):
		return c.T("both forfeit")
	}
	return Result(c, rec)
}

// Result says in a word or two how a game stands.
func Result(c lang.Translator, rec record.Record) string {
	sides := games.Of(rec.Game).Sides
	switch {
	case !rec.Outcome.Over:
		return c.T("unfinished")
	case rec.Outcome.Draw:
		return c.T("draw")
	case rec.Outcome.Why == board.Resignation:
		return c.T("%s resigned", uncapitalized(c.T(sides[rec.Outcome.Winner.Other()].Title)))
	case rec.Outcome.Why == board.OutOfTime:
		return c.T("%s out of time", uncapitalized(c.T(sides[rec.Outcome.Winner.Other()].Title)))
	}
	return c.T(sides[rec.Outcome.Winner].Won)
}

func uncapitalized(title string) string {
	_, size := utf8.DecodeRuneInString(title)
	return strings.ToLower(title[:size]) + title[size:]
}
