package wording

import (
	"strconv"

	"bergerie/ai/challenge"
	"bergerie/ai/coach"
	"bergerie/board"
	"bergerie/save/score"
	"bergerie/ui/internal/lang"
	"bergerie/ui/internal/text"
)

// ChallengeRows words the list of challenges, with the proofs that are at hand by id. The first row holds the headings.
func ChallengeRows(c lang.Translator, proofs map[string]challenge.Proof, progress score.Progress) [][]string {
	sides := [2]board.Message{"the lamb", "the wolves"}
	rows := [][]string{c.All("#", "Challenge", "Board", "You play", "Par", "Your best")}
	for i, each := range challenge.All() {
		start, side, par := each.Start(), "", ""
		if proof, isProved := proofs[each.ID]; isProved {
			side, par = c.T(sides[proof.Side]), strconv.Itoa(coach.WinnersMoves(proof.Par))
		}
		rows = append(rows, []string{
			text.PadLeft(strconv.Itoa(i+1), 2), c.T(each.Name), start.Size().String(), side, text.PadLeft(par, 3),
			ChallengeStanding(c, each, progress),
		})
	}
	return rows
}

// ChallengeStanding says how a user stands with a challenge. It is empty until that is won.
func ChallengeStanding(c lang.Translator, each challenge.Challenge, progress score.Progress) string {
	switch {
	case progress.HasWonInPar(each.ID):
		return c.T("won in par")
	case progress.HasWon(each.ID):
		return c.T("won")
	}
	return ""
}

// ChallengeProgressRows words the challenges and the daily puzzles of those who have done any. The first row holds the headings.
func ChallengeProgressRows(c lang.Translator, learners []score.Learner, maxNameWidth int) [][]string {
	rows := [][]string{c.All("Player", "Challenges", "In par", "Daily puzzles", "Days in a row", "Best")}
	for _, learner := range learners {
		if p := learner.Progress; len(p.Challenges) > 0 || p.Dailies > 0 {
			rows = append(rows, []string{
				text.Cut(playerName(c, learner.Player), maxNameWidth), strconv.Itoa(len(p.Challenges)),
				strconv.Itoa(len(p.ChallengesInPar)),
				strconv.Itoa(p.Dailies), strconv.Itoa(p.DailyStreak), strconv.Itoa(p.BestDailyStreak),
			})
		}
	}
	return rows
}

// ChallengeSummary words a user's challenges and daily puzzles in one line.
func ChallengeSummary(c lang.Translator, p score.Progress) string {
	return c.T("Challenges: %d (%d in par)   Daily puzzle, days in a row: %d (best %d)",
		len(p.Challenges), len(p.ChallengesInPar), p.DailyStreak, p.BestDailyStreak)
}
