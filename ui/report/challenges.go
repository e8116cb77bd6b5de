package report

import (
	"time"

	"bergerie/ai/challenge"
	"bergerie/ai/coach"
	"bergerie/board/lamb"
	"bergerie/save"
	"bergerie/save/record"
	"bergerie/save/score"
	"bergerie/ui/internal/text"
	"bergerie/ui/internal/wording"
)

type challengesJSON struct {
	Player     string          `json:"player"`
	Challenges []challengeJSON `json:"challenges"`
}

type challengeJSON struct {
	ID       string `json:"id"`
	Name     string `json:"name"`
	Position string `json:"position"`
	Side     string `json:"side"`
	Par      int    `json:"par"`
	Solved   bool   `json:"solved"`
	InPar    bool   `json:"in_par"`
}

// Challenges writes the challenges, whose proofs are given by id, and how a user stands with each.
func (p *Printer) Challenges(proofs map[string]challenge.Proof, progress score.Progress) string {
	if p.Format == JSON {
		out := challengesJSON{Player: progress.Name}
		for _, each := range challenge.All() {
			proof := proofs[each.ID]
			out.Challenges = append(out.Challenges, challengeJSON{
				ID: each.ID, Name: string(each.Name), Position: each.Position, Side: lamb.SideName(proof.Side), Par: proof.Par,
				Solved: progress.HasWon(each.ID), InPar: progress.HasWonInPar(each.ID),
			})
		}
		return toJSON(out)
	}
	rows := wording.ChallengeRows(&p.words, proofs, progress)
	name := text.Harmless(wording.Holder(&p.words, record.Seat{Name: progress.Name}))
	table := append([]string{p.words.T("Challenges: %s", name), ""}, text.Columns(rows, len(rows[0]))...)
	return lines(append(table, "", p.words.T("Par counts your own moves. In the game, C plays a challenge.")))
}

type dailyJSON struct {
	Date     string `json:"date"`
	Position string `json:"position"`
	Side     string `json:"side"`
	Par      int    `json:"par"`
}

// Daily writes the puzzle of a date, as JSON.
func Daily(date time.Time, puzzle coach.Puzzle) string {
	return toJSON(dailyJSON{
		Date: date.Format(save.DateLayout), Position: puzzle.Position.String(), Side: lamb.SideName(puzzle.Position.Turn()),
		Par: puzzle.Plies,
	})
}
