package tournament

import (
	"errors"
	"math"
	"sort"

	"bergerie/ai/arena"
	"bergerie/board"
)

// Score is one entrant's results, against one opponent or against all.
type Score struct{ Wins, Losses, Draws int }

// Standing is one entrant's row.
type Standing struct {
	Name string
	Score
	// Forfeits is how many of the losses were forfeits, and Fault the cause of the earliest.
	Forfeits int
	Fault    error
	// Causes sums up the forfeits, in the order of their first games.
	Causes []Cause
	// Against holds the score against each entrant, in the order of the rows.
	Against []Score
	// Elo is a rating, 1500 on average, and Margin the half width of its 95% interval.
	Elo, Margin int
}

// Standings adds up results. Its size does not grow with their number.
type Standings struct {
	rows   []Standing
	played int
}

func newStandings(names []string) Standings {
	var s Standings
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
	return &Standings{rows: rows, played: s.played}
}

// Played returns the number of results added.
func (s *Standings) Played() int { return s.played }

// Add counts a result. A game that both sides forfeit is a loss for each.
func (s *Standings) Add(r Result) {
	s.played++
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

// Ranked returns the rows by wins, then by draws, then in the order of entry.
func (s *Standings) Ranked() []Standing {
	order := make([]int, len(s.rows))
	for place := range order {
		order[place] = place
	}
	sort.SliceStable(order, func(i, j int) bool {
		a, b := s.rows[order[i]], s.rows[order[j]]
		return a.Wins > b.Wins || a.Wins == b.Wins && a.Draws > b.Draws
	})
	ranked := make([]Standing, len(order))
	for rank, place := range order {
		ranked[rank] = s.rows[place]
		ranked[rank].Against = nil
		for _, opponent := range order {
			ranked[rank].Against = append(ranked[rank].Against, s.rows[place].Against[opponent])
		}
	}
	rate(ranked)
	return ranked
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
	kinds := []board.Message{arena.ErrKitUnfilled, arena.ErrIllegal, arena.ErrExited, arena.ErrLate, arena.ErrNotReady, arena.ErrFlood}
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

// rate fits the Bradley-Terry model, which is Elo's, by Zermelo's iteration. One
// made-up draw for each pair keeps ratings and margins finite at 100% and at 0%.
func rate(rows []Standing) {
	const rounds, precision, pointsPerUnit = 2000, 1e-12, 400 / math.Ln10
	n, meanLog := float64(len(rows)), 0.0
	strength := make([]float64, len(rows))
	for i := range strength {
		strength[i] = 1
	}
	// sum adds up a term over the games of one row.
	sum := func(i int, term func(mine, theirs float64) float64) (total float64) {
		for j, score := range rows[i].Against {
			if j != i {
				// A game that both sides lose says nothing of which is stronger, so only the other's wins count.
				total += float64(score.Wins+rows[j].Against[i].Wins+score.Draws+1) * term(strength[i], strength[j])
			}
		}
		return total
	}
	// It stops once nothing moves: all the rounds would keep 200 players' standings waiting after Ctrl-C.
	for round, moved := 0, true; round < rounds && moved; round++ {
		moved = false
		for i, row := range rows {
			points := float64(row.Wins) + (float64(row.Draws)+n-1)/2
			next := points / sum(i, func(mine, theirs float64) float64 { return 1 / (mine + theirs) })
			moved = moved || math.Abs(next/strength[i]-1) > precision
			strength[i] = next
		}
	}
	for _, s := range strength {
		meanLog += math.Log(s) / n
	}
	for i := range rows {
		information := sum(i, func(mine, theirs float64) float64 { return mine * theirs / ((mine + theirs) * (mine + theirs)) })
		rows[i].Elo = 1500 + int(math.Round(pointsPerUnit*(math.Log(strength[i])-meanLog)))
		rows[i].Margin = int(math.Round(1.96 * pointsPerUnit * (n - 1) / n / math.Sqrt(information)))
	}
}
