package report

import (
	"strings"

	"bergerie/ai/coach"
	"bergerie/ai/solve"
	"bergerie/board"
	"bergerie/board/ints"
	"bergerie/board/lamb"
	"bergerie/save/record"
	"bergerie/ui/internal/lang"
	"bergerie/ui/internal/text"
	"bergerie/ui/internal/wording"
)

const (
	reviewWidth = 79
	// stripWidth leaves room for the strip's label.
	stripWidth = 64
)

const (
	noteReviewMemory board.Message = "Memory is too short to solve this game: %d of its %d moves could be judged, so a mistake may have been missed."
	noteReviewBeyond board.Message = "This game is beyond the solver: %d of its %d moves could be judged, so a mistake may have been missed."
)

type reviewJSON struct {
	Moves         []verdictJSON `json:"moves"`
	Mistakes      int           `json:"mistakes"`
	Complete      bool          `json:"complete"`
	ShortOfMemory bool          `json:"short_of_memory"`
	Warnings      []string      `json:"warnings"`
}

type verdictJSON struct {
	Ply         int      `json:"ply"`
	Side        string   `json:"side"`
	Move        string   `json:"move"`
	Mistake     bool     `json:"mistake"`
	LeavesProof bool     `json:"leaves_proof"`
	Winning     *string  `json:"winning"`
	Why         string   `json:"why"`
	Path        []string `json:"path,omitempty"`
	Best        string   `json:"best,omitempty"`
	WhyBest     string   `json:"why_best,omitempty"`
	Line        []string `json:"line,omitempty"`
	Punishment  []string `json:"punishment,omitempty"`
}

// Review writes the coach's review of a record.
func (p *Printer) Review(rec record.Record, review coach.Review) string {
	if p.Format == JSON {
		return toJSON(reviewAsJSON(rec, review))
	}
	if len(review.Moves) == 0 {
		return wrapped("", p.words.T("No move has been played."))
	}
	out := p.winnerStrip(review.Moves)
	mistakes, known := 0, 0
	for ply, verdict := range review.Moves {
		if verdict.Mistake || verdict.LeavesProof {
			out += "\n" + p.describeFault(ply, verdict)
		}
		if verdict.Mistake {
			mistakes++
		}
		if verdict.Before.Known && verdict.After.Known {
			known++
		}
	}
	switch {
	case review.Complete && mistakes == 0:
		out += "\n" + wrapped("", p.words.T("No mistake: neither side threw a win away."))
	case review.Complete:
	case review.ShortOfMemory:
		out += "\n" + wrapped("", p.words.T(noteReviewMemory, known, len(review.Moves)))
	default:
		out += "\n" + wrapped("", p.words.T(noteReviewBeyond, known, len(review.Moves)))
	}
	return out
}

// winnerStrip shows who was winning at the start and after each ply. In a long game a letter stands for several plies.
func (p *Printer) winnerStrip(verdicts []coach.Verdict) string {
	letters := []string{"@", "W"}
	letter := func(value solve.Value) string {
		if !value.Known {
			return "?"
		}
		return letters[value.Winner]
	}
	strip, step := letter(verdicts[0].Before), 1+(len(verdicts)-1)/stripWidth
	for first := 0; first < len(verdicts); first += step {
		strip += letter(verdicts[ints.Min(first+step, len(verdicts))-1].After)
	}
	key := p.words.T("@ lamb, W wolves, ? not known; the start, then each move")
	if step > 1 {
		key = p.words.T("@ lamb, W wolves, ? not known; the start, then every %d moves", step)
	}
	return lines(text.Columns([][]string{{p.words.T("Winning"), strip}, {"", key}}, 2))
}

func (p *Printer) describeFault(ply int, v coach.Verdict) string {
	heading := [2]board.Message{"Move %d: %s throws away the lamb's win.", "Move %d: %s throws away the wolves' win."}[v.Before.Winner]
	if v.LeavesProof {
		heading = "Move %d: %s leaves the proved win, and may or may not lose."
	}
	line := board.Message("Winning line: %s")
	if !v.Before.Exact && v.Before.Winner == lamb.Wolves {
		line = "The winning line starts: %s"
	}
	const indent = "  "
	return wrapped("", p.words.T(heading, ply/2+1, v.Move)) +
		wrapped(indent, v.Move.String()+" "+wording.Reason(&p.words, v.Why)+".") +
		wrapped(indent, p.words.T("Best was %s, which %s.", v.Best, wording.Reason(&p.words, v.WhyBest))) +
		wrapped(indent, p.words.T(line, strings.Join(moveNames(v.Line), " ")))
}

func wrapped(indent, words string) string {
	return indent + strings.Join(text.Wrap(words, reviewWidth-len(indent)), "\n"+indent) + "\n"
}

func reviewAsJSON(rec record.Record, review coach.Review) reviewJSON {
	var english lang.Catalogue
	out := reviewJSON{Moves: []verdictJSON{}, Complete: review.Complete, ShortOfMemory: review.ShortOfMemory, Warnings: []string{}}
	for _, warning := range rec.Warnings {
		out.Warnings = append(out.Warnings, warning.Error())
	}
	side := rec.Game.Start().Turn()
	for i, v := range review.Moves {
		move := verdictJSON{
			Ply: i + 1, Side: lamb.SideName(side), Move: v.Move.String(),
			Mistake: v.Mistake, LeavesProof: v.LeavesProof, Why: wording.Reason(&english, v.Why),
		}
		for _, square := range v.Why.Path {
			move.Path = append(move.Path, lamb.SquareName(square))
		}
		if v.After.Known {
			winner := lamb.SideName(v.After.Winner)
			move.Winning = &winner
		}
		if v.Mistake || v.LeavesProof {
			move.Best, move.WhyBest = v.Best.String(), wording.Reason(&english, v.WhyBest)
			move.Line, move.Punishment = moveNames(v.Line), moveNames(v.Punishment)
		}
		if v.Mistake {
			out.Mistakes++
		}
		out.Moves = append(out.Moves, move)
		side = side.Other()
	}
	return out
}

func moveNames(moves []lamb.Move) []string {
	names := make([]string, len(moves))
	for i, move := range moves {
		names[i] = move.String()
	}
	return names
}
