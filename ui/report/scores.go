package report

import (
	"strconv"
	"strings"

	"bergerie/ai/roster"
	"bergerie/board"
	"bergerie/save"
	"bergerie/save/score"
	"bergerie/ui/internal/text"
)

const errOrder board.Reason = "%q is not an order: choose one of %s"

// ScoreOrders lists the ways to sort scores; the first is the default.
func ScoreOrders() []string {
	var names []string
	for _, order := range score.Orders() {
		names = append(names, string(order.Name))
	}
	return names
}

// Scores writes the table of an archive's games of one kind and one board size; "" stands for any.
func (p *Printer) Scores(archive []save.Entry, game, size, orderName string) (string, error) {
	for _, order := range score.Orders() {
		if string(order.Name) == orderName {
			return p.scores(score.Table(score.Filter(archive, game, size), order, roster.Level)), nil
		}
	}
	return "", errOrder.With(board.Excerpt(orderName), strings.Join(ScoreOrders(), ", "))
}

func (p *Printer) scores(players []score.Player) string {
	switch {
	case p.Format == JSON:
		return toJSON(map[string][]score.Player{"players": players})
	case p.Format == CSV:
		return scoresCSV(players)
	case len(players) == 0:
		return p.words.T("No finished game yet.") + "\n"
	}
	return lines(text.Columns(p.words.ScoreRows(players, 200), 1))
}

func scoresCSV(players []score.Player) string {
	rows := [][]string{strings.Fields("name games wins losses draws lamb_wins lamb_losses wolves_wins wolves_losses highest_level_beaten assisted machine resignations")}
	for _, p := range players {
		row := []string{asText(p.Name)}
		for _, n := range []int{p.Games, p.Wins, p.Losses, p.Draws, p.AsLamb.Wins, p.AsLamb.Losses, p.AsWolves.Wins, p.AsWolves.Losses, p.BestLevel, p.Assisted} {
			row = append(row, strconv.Itoa(n))
		}
		rows = append(rows, append(row, strconv.FormatBool(p.Machine), strconv.Itoa(p.Resignations)))
	}
	return toCSV(rows)
}
