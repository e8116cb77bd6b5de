package wording

import (
	"fmt"

	"bergerie/ai/tournament"
	"bergerie/ui/internal/lang"
)

// WonLostDrawn writes a score, such as 7-2-1.
func WonLostDrawn(score tournament.Score) string {
	return fmt.Sprintf("%d-%d-%d", score.Wins, score.Losses, score.Draws)
}

// UnknownMarginNote explains the question marks of StandingRows. It is empty if there are none.
func UnknownMarginNote(c lang.Translator, ranked []tournament.Standing) string {
	for _, s := range ranked {
		if s.Margin == tournament.UnknownMargin {
			return c.T("?: too few games, or too one-sided, to give a margin.")
		}
	}
	return ""
}

// Comparison words a comparison's verdict in one sentence, and in a second one any forfeits or the games that it would take.
func Comparison(c lang.Translator, comparison tournament.Comparison) []string {
	name, opponent := ScreenName(c, comparison.Name), ScreenName(c, comparison.Opponent)
	score := c.T("won %d, lost %d", comparison.Wins, comparison.Losses)
	if comparison.Draws > 0 {
		score = c.T("%s, drawn %d", score, comparison.Draws)
	}
	var verdict string
	switch comparison.Finding {
	case tournament.Better:
		verdict = c.T("%s is better than %s (%s).", name, opponent, score)
	case tournament.Worse:
		verdict = c.T("%s is worse than %s (%s).", name, opponent, score)
	default:
		verdict = c.T("%s against %s: too few games to tell (%s).", name, opponent, score)
	}
	switch {
	case comparison.Forfeits > 0 && comparison.Finding == tournament.TooFewGames:
		return []string{verdict, c.T("Games decided by forfeit: %d. They are no proof of strength.", comparison.Forfeits)}
	case comparison.Forfeits > 0:
		return []string{verdict, c.T("Games decided by forfeit: %d. The verdict holds without them.", comparison.Forfeits)}
	case comparison.GamesNeeded > 0:
		return []string{verdict, c.T("At this rate, about %d games would tell.", comparison.GamesNeeded)}
	}
	return []string{verdict}
}
