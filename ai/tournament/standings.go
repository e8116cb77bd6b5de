package tournament

import (
	"errors"
	"sort"

	"bergerie/ai/arena"
	"bergerie/ai/internal/sandbox"
	"bergerie/board"
)

// Score is one entrant's results, against one opponent or against all.
type Score struct{ Wins, Losses, Draws int }

// Games returns the number of games that a score counts.
func (s Score) Games() int { return s.Wins + s.Losses + s.Draws }

// Standing is one entrant's row.
type Standing struct {
	Name string
	// Rank counts from 1. Equal results share one, and the next ones are then skipped: 1, 2, 2, 4.
	Rank int
	Score
	// Forfeits is how many of the losses were forfeits, and Fault the cause of the earliest.
	Forfeits int
	Fault    error
	// Causes sums up the forfeits, in the order of their first games.
	Causes []Cause
	// Against holds the score against each entrant, in the order of the rows.
	Against []Score
	// Elo is a rating, 1500 on average, and Margin the half width of its 95% interval, or UnknownMargin.
	Elo, Margin int
}

// Standings adds up results, in any order. It ranks the entrants, rates them (rating.go, margin.go) and compares them (comparison.go).
type Standings struct {
	rows   []Standing
	pairs  pairTable
	played int
}

func newStandings(names []string) Standings {
	s := Standings{pairs: newPairTable(len(names))}
	for _, name := range names {
		s.rows = append(s.rows, Standing{Name: name, Against: make([]Score, len(names))})
	}
	return s
}

func (s *Standings) clone() *Standings {
	rows := append([]Standing(nil), s.rows...)
	for i := range rows {
		rows[i].Against = append([]Score(nil), rows[i].Against...)
	}
	return &Standings{rows: rows, pairs: s.pairs.clone(), played: s.played}
}

// Played returns the number of results added.
func (s *Standings) Played() int { return s.played }

// Add counts a result. A game that both sides forfeit is a loss for each.
func (s *Standings) Add(r Result) {
	s.played++
	s.pairs.add(r)
	for side, place := range r.places {
		row, fault := &s.rows[place], r.Faults[side]
		for _, score := range [2]*Score{&row.Score, &row.Against[r.places[1-side]]} {
			switch {
			case r.Outcome.Draw && fault == nil:
				score.Draws++
			case fault != nil || int(r.Outcome.Winner) != side:
				score.Losses++
			default:
				score.Wins++
			}
		}
		if fault != nil {
			row.Forfeits++
			row.Causes = withForfeit(row.Causes, r.Number, fault)
			row.Fault = row.Causes[0].Fault
		}
	}
}

// Ranked returns the rows from first to last. Those that share a rank are in the order of entry.
func (s *Standings) Ranked() []Standing {
	order, merits, ratings := make([]int, len(s.rows)), s.merits(), rate(s.pairs)
	for place := range order {
		order[place] = place
	}
	sort.SliceStable(order, func(i, j int) bool { return merits[order[i]].exceeds(merits[order[j]]) })
	ranked := make([]Standing, len(order))
	for i, place := range order {
		row := s.rows[place]
		row.Elo, row.Margin = ratings[place].elo, ratings[place].margin
		row.Rank = i + 1
		if i > 0 && !merits[order[i-1]].exceeds(merits[place]) {
			row.Rank = ranked[i-1].Rank
		}
		row.Against = make([]Score, len(order))
		for j, opponent := range order {
			row.Against[j] = s.rows[place].Against[opponent]
		}
		ranked[i] = row
	}
	return ranked
}

// merit is what ranks a row: first/games, and then second/games. Whole numbers keep ties exact.
type merit struct{ first, second, games int64 }

func (m merit) exceeds(other merit) bool {
	switch {
	case m.games == 0 || other.games == 0:
		return m.games > 0
	case m.first*other.games != other.first*m.games:
		return m.first*other.games > other.first*m.games
	}
	return m.second*other.games > other.second*m.games
}

// merits ranks by the share of wins, and then of draws. In a gauntlet, that would put its entrant above an opponent that beat it,
// so there each row is ranked by its lead over that entrant.
func (s *Standings) merits() []merit {
	merits, common := make([]merit, len(s.rows)), s.commonOpponent()
	for place, row := range s.rows {
		merits[place] = merit{first: int64(row.Wins), second: int64(row.Draws), games: int64(row.Games())}
		if common >= 0 {
			lead := row.Against[common].Wins - s.rows[common].Against[place].Wins
			merits[place] = merit{first: int64(lead), games: int64(row.Games())}
		}
	}
	return merits
}

// commonOpponent returns the place of the only entrant that has played in every game, or -1.
func (s *Standings) commonOpponent() int {
	common := -1
	for place, row := range s.rows {
		if row.Games() < s.played {
			continue
		}
		if common >= 0 {
			return -1
		}
		common = place
	}
	return common
}

// Cause sums up an entrant's forfeits of one kind, such as its illegal moves.
type Cause struct {
	Count int
	// First is the number of the earliest game, and Fault what went wrong in it.
	First int
	Fault error
}

// kindOf leaves out the details, which differ from game to game.
func kindOf(fault error) board.Message {
	kinds := []board.Message{
		arena.ErrKitUnfilled, arena.ErrIllegal, arena.ErrExited, arena.ErrLate, arena.ErrNotReady, arena.ErrFlood,
		arena.ErrPrinting, sandbox.ErrMemory, sandbox.ErrProcesses, sandbox.ErrFiles, sandbox.ErrFileCount,
	}
	for _, kind := range kinds {
		if errors.Is(fault, kind) {
			return kind
		}
	}
	return ""
}

// withForfeit returns a new list, in the order of the first games, so that rows already handed out do not change.
func withForfeit(old []Cause, number int, fault error) []Cause {
	added := Cause{Count: 1, First: number, Fault: fault}
	var causes []Cause
	for _, cause := range old {
		if kindOf(cause.Fault) != kindOf(fault) {
			causes = append(causes, cause)
			continue
		}
		added.Count += cause.Count
		if cause.First < number {
			added.First, added.Fault = cause.First, cause.Fault
		}
	}
	causes = append(causes, added)
	sort.Slice(causes, func(i, j int) bool { return causes[i].First < causes[j].First })
	return causes
}
