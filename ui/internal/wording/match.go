package wording

import (
	"fmt"
	"time"

	"bergerie/board"
	"bergerie/save/record"
	"bergerie/ui/internal/lang"
	"bergerie/ui/internal/text"
)

// TimeLeft writes a clock's time, rounded up so that 0:00 is a fallen flag.
func TimeLeft(left time.Duration) string {
	seconds := int((left + time.Second - 1) / time.Second)
	return fmt.Sprintf("%d:%02d", seconds/60, seconds%60)
}

// MatchSummary says in one sentence how a game's match stands.
func MatchSummary(c lang.Translator, rec record.Record) string {
	const maxNameWidth = 14
	name := func(side board.Side) string { return text.Cut(Holder(c, rec.Seats[side]), maxNameWidth) }
	standing := rec.Standing()
	points, winner := standing.HalfPoints, standing.Outcome.Winner
	if !standing.Outcome.Over && points[1] > points[0] {
		winner = 1
	}
	switch {
	case points == [2]int{}:
		return c.T("Match: game 1 of 2.")
	case standing.Outcome.Draw:
		return c.T("The match is drawn.")
	case standing.Outcome.Over && points[0] == points[1]:
		fewer, more := standing.Moves[winner], standing.Moves[winner.Other()]
		return c.T("%s takes the match by the quicker win: %d moves to %d.", name(winner), fewer, more)
	case standing.Outcome.Over:
		return c.T("%s takes the match.", name(winner))
	case points[0] == points[1]:
		return c.T("Match: game 1 was drawn.")
	}
	return c.T("Match: %s won game 1 at move %d.", name(winner), standing.Moves[winner])
}
