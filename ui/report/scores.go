package report

import (
	"strconv"
	"strings"

	"bergerie/ai/roster"
	"bergerie/board"
	"bergerie/save"
	"bergerie/save/score"
	"bergerie/ui/internal/lang"
	"bergerie/ui/internal/text"
	"bergerie/ui/internal/wording"
)

const errOrder board.Message = "%q is not an order: choose one of %s"

// ScoreOrders lists the ways to sort scores; the first is the default.
func ScoreOrders() []string {
	var names []string
	for _, order := range score.Orders() {
		names = append(names, string(order.Name))
	}
	return names
}

// Scores writes the table of an archive's games of one kind and one board size, where "" stands for any, and everyone's
// progress. A game or a size leaves out the names that have no such game.
func (p *Printer) Scores(archive []save.Entry, exercises []save.Exercise, game, size, orderName string) (string, error) {
	for _, order := range score.Orders() {
		if string(order.Name) == orderName {
			players := score.Table(score.Filter(archive, game, size), order, roster.Level)
			learners := score.Learners(players, score.AllProgress(exercises), game == "" && size == "")
			return p.scores(players, learners), nil
		}
	}
	return "", errOrder.With(board.Excerpt(orderName), strings.Join(ScoreOrders(), ", "))
}

func (p *Printer) scores(players []score.Player, learners []score.Learner) string {
	const maxNameWidth = 200
	switch p.Format {
	case JSON:
		return scoresJSON(players, learners)
	case CSV:
		return scoresCSV(learners)
	}
	words := p.playersWords()
	table := []string{p.words.T("No finished game yet.")}
	if len(players) > 0 {
		table = text.Columns(wording.ScoreRows(words, players, maxNameWidth), 1)
	}
	if listed := score.WithProgress(learners); len(listed) > 0 {
		table = append(table, "")
		table = append(table, text.Columns(wording.ProgressRows(words, listed, maxNameWidth), 1)...)
		table = append(table, "", wording.ProgressLegend(&p.words))
	}
	if rows := wording.ChallengeProgressRows(&p.words, learners, maxNameWidth); len(rows) > 1 {
		table = append(table, "")
		table = append(table, text.Columns(rows, 1)...)
	}
	return lines(table)
}

// playersWords has the names that the screen uses.
func (p *Printer) playersWords() *lang.Catalogue {
	words := p.words
	words.Technical = false
	return &words
}

// ScoreLine words a human's results in one line. It is empty if there are none.
func (p *Printer) ScoreLine(learner score.Learner) string {
	return harmlessLines(wording.ScoreLine(p.playersWords(), learner))
}

type scoresFields struct {
	Players  []playerFields   `json:"players"`
	Progress []score.Progress `json:"progress"`
}

type playerFields struct {
	score.Player
	AsLambLevels   []int `json:"levels_beaten_as_lamb"`
	AsWolvesLevels []int `json:"levels_beaten_as_wolves"`
}

// scoresJSON gives progress a list of its own, since every one of the players has a game.
func scoresJSON(players []score.Player, learners []score.Learner) string {
	out := scoresFields{Players: []playerFields{}, Progress: []score.Progress{}}
	for _, player := range players {
		out.Players = append(out.Players, playerFields{player, player.BeatenAsLamb.List(), player.BeatenAsWolves.List()})
	}
	for _, learner := range learners {
		if learner.HasExercises() {
			progress := learner.Progress
			progress.Name = learner.Player.Name // One spelling lets a script join the lists.
			out.Progress = append(out.Progress, progress)
		}
	}
	return toJSON(out)
}

func scoresCSV(learners []score.Learner) string {
	rows := [][]string{strings.Fields(`name games wins losses draws lamb_wins lamb_losses wolves_wins wolves_losses
		highest_level_beaten assisted machine resignations
		lessons_done puzzles_solved streak best_streak levels_beaten_as_lamb levels_beaten_as_wolves
		challenges_won challenges_in_par daily_puzzles_solved daily_streak best_daily_streak`)}
	for _, learner := range learners {
		p, progress := learner.Player, learner.Progress
		row := []string{asText(p.Name)}
		row = appendNumbers(row, p.Games, p.Wins, p.Losses, p.Draws)
		row = appendNumbers(row, p.AsLamb.Wins, p.AsLamb.Losses, p.AsWolves.Wins, p.AsWolves.Losses, p.BestLevel, p.Assisted)
		row = append(row, strconv.FormatBool(p.Machine))
		row = appendNumbers(row, p.Resignations, len(progress.Lessons), progress.Puzzles, progress.Streak, progress.BestStreak)
		row = append(row, p.BeatenAsLamb.String(), p.BeatenAsWolves.String())
		row = appendNumbers(row, len(progress.Challenges), len(progress.ChallengesInPar))
		row = appendNumbers(row, progress.Dailies, progress.DailyStreak, progress.BestDailyStreak)
		rows = append(rows, row)
	}
	return toCSV(rows)
}

func appendNumbers(row []string, numbers ...int) []string {
	for _, number := range numbers {
		row = append(row, strconv.Itoa(number))
	}
	return row
}
