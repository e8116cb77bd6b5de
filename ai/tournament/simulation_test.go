package tournament

import (
	"math"
	"strconv"

	"bergerie/board"
)

// conditions say how simulated games go. Whatever they are, an entrant's expected score over all starts is what Elo's formula gives.
type conditions struct {
	name string
	// draws is the share of draws between equals on a fair start.
	draws float64
	// sideBias is the most that a start favours one side: at 1, that side may be sure to beat an equal.
	sideBias float64
	// affinity is how much a start suits some entrants more than others, against all their opponents and from both sides.
	affinity float64
}

var allConditions = []conditions{
	{name: "plain"},
	{name: "draws", draws: 0.5},
	{name: "sides", sideBias: 1},
	{name: "draws+sides", draws: 0.5, sideBias: 1},
	{name: "affinity", draws: 0.25, sideBias: 0.5, affinity: 0.5},
}

// simulation describes tournaments between entrants whose true ratings are known.
type simulation struct {
	conditions
	entrants, games int
	// spread is the width in Elo points of the range from which the ratings are drawn.
	spread     float64
	isGauntlet bool
}

// uniform returns a number from 0 to 1.
func uniform(dice *board.Dice) float64 { return times(float64(dice.Uint64()>>11), 1.0/(1<<53)) }

// strengthOf returns 10^(elo/400), without math.Pow, whose last digits depend on the platform.
func strengthOf(elo float64) float64 {
	const squarings = 24
	strength := 1 + elo/(eloPerUnit*(1<<squarings))
	for i := 0; i < squarings; i++ {
		strength = times(strength, strength)
	}
	return strength
}

func numberedStandings(entrants int) *Standings {
	names := make([]string, entrants)
	for place := range names {
		names[place] = strconv.Itoa(place)
	}
	standings := newStandings(names)
	return &standings
}

// resultBetween returns a game in which a leads b by 1, 0 or -1. They change sides at each round.
func resultBetween(a, b, round, lead int) Result {
	if round%2 == 1 {
		a, b, lead = b, a, -lead
	}
	r := Result{places: [2]int{a, b}, round: round}
	r.Outcome = board.Outcome{Over: true, Draw: lead == 0}
	if lead < 0 {
		r.Outcome.Winner = 1
	}
	return r
}

// drawRatings returns ratings whose average is that of the standings.
func (s simulation) drawRatings(dice *board.Dice) []float64 {
	elos, sum := make([]float64, s.entrants), 0.0
	for place := range elos {
		elos[place] = times(s.spread, uniform(dice))
		sum += elos[place]
	}
	for place := range elos {
		elos[place] += averageElo - sum/float64(s.entrants)
	}
	return elos
}

// play has every two entrants meet on the same starts, as a real tournament does.
func (s simulation) play(elos []float64, dice *board.Dice) *Standings {
	standings := numberedStandings(s.entrants)
	strengths, affinities, bias := make([]float64, s.entrants), make([]float64, s.entrants), 0.0
	for place, elo := range elos {
		strengths[place] = strengthOf(elo)
	}
	for round := 0; round < s.games; round++ {
		bias = -bias
		if round%2 == 0 {
			bias = times(s.sideBias, math.Sqrt(uniform(dice)))
			for place := range affinities {
				affinities[place] = times(s.affinity, uniform(dice))
			}
		}
		for a := 0; a < s.entrants && (a == 0 || !s.isGauntlet); a++ {
			for b := a + 1; b < s.entrants; b++ {
				expected := strengths[a] / (strengths[a] + strengths[b])
				expected = shifted(shifted(expected, affinities[a]-affinities[b]), bias)
				standings.Add(resultBetween(a, b, round, s.drawLead(expected, dice)))
			}
		}
	}
	return standings
}

// shifted moves an expected score by a share of the room that it has on its nearer side, so that opposite shifts cancel out.
func shifted(expected, share float64) float64 {
	return expected + times(share, math.Min(expected, 1-expected))
}

func (s simulation) drawLead(expected float64, dice *board.Dice) int {
	switch roll := uniform(dice); {
	case roll < shifted(expected, -s.draws):
		return 1
	case roll < shifted(expected, s.draws):
		return 0
	}
	return -1
}
