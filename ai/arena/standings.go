package arena

import (
	"math"
	"sort"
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
	// Against holds the score against each entrant, in the order of the rows.
	Against []Score
	// Elo is a rating, 1500 on average, and Margin the half width of its 95% interval.
	Elo, Margin int

	faultNumber int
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
	for side, place := range r.Entrants {
		row, lost := &s.rows[place], !r.Outcome.Draw && int(r.Outcome.Winner) != side
		for _, score := range [2]*Score{&row.Score, &row.Against[r.Entrants[1-side]]} {
			switch {
			case r.Outcome.Draw:
				score.Draws++
			case lost:
				score.Losses++
			default:
				score.Wins++
			}
		}
		if lost && r.Forfeit != nil {
			if row.Forfeits++; row.Fault == nil || r.Number < row.faultNumber {
				row.Fault, row.faultNumber = r.Forfeit, r.Number
			}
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

// rate fits the Bradley-Terry model, which is Elo's, by Zermelo's iteration. One
// made-up draw for each pair keeps ratings and margins finite at 100% and at 0%.
func rate(rows []Standing) {
	const rounds, pointsPerUnit = 2000, 400 / math.Ln10
	n, meanLog := float64(len(rows)), 0.0
	strength := make([]float64, len(rows))
	for i := range strength {
		strength[i] = 1
	}
	// sum adds up a term over the games of one row.
	sum := func(i int, term func(mine, theirs float64) float64) (total float64) {
		for j, score := range rows[i].Against {
			if j != i {
				total += float64(score.Wins+score.Losses+score.Draws+1) * term(strength[i], strength[j])
			}
		}
		return total
	}
	for round := 0; round < rounds; round++ {
		for i, row := range rows {
			points := float64(row.Wins) + (float64(row.Draws)+n-1)/2
			strength[i] = points / sum(i, func(mine, theirs float64) float64 { return 1 / (mine + theirs) })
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
