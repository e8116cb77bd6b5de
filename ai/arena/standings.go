package arena

import "sort"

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

// NewStandings returns the standings of a tournament before its first game.
func NewStandings(t *Tournament) *Standings {
	s := &Standings{}
	for _, entrant := range t.Entrants {
		s.rows = append(s.rows, Standing{Name: entrant.Name, Against: make([]Score, len(t.Entrants))})
	}
	return s
}

// Played returns the number of results added.
func (s *Standings) Played() int { return s.played }

// Add counts a result.
func (s *Standings) Add(r Result) {
	s.played++
	faults := r.Faults()
	for side, place := range r.Entrants {
		row, fault := &s.rows[place], faults[side]
		for _, score := range [2]*Score{&row.Score, &row.Against[r.Entrants[1-side]]} {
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
