package tournament

import (
	"math"

	"bergerie/board/ints"
	"bergerie/board/yield"
)

const (
	averageElo = 1500
	// eloPerUnit turns the natural logarithm of odds into Elo points.
	eloPerUnit = 400 / math.Ln10
)

type rating struct{ elo, margin int }

// match sums up the games of two members of a group, a < b.
type match struct {
	a, b  int
	pairs []pair
	// points are those of a.
	games, points float64
	// madeUp is the weight of a draw that was never played, which keeps ratings finite at 100% and at 0%.
	madeUp float64
}

// group is the Bradley-Terry model, which is Elo's, of entrants that games link together.
// Against b, a is expected to score strength[a] / (strength[a] + strength[b]).
type group struct {
	matches  []match
	strength []float64
	// games holds each member's number of games, and starts is the most starts of a match.
	games  []float64
	starts int
}

// rate returns each entrant's rating. Groups that no game links, as when a tournament has just begun, each have the same average.
func rate(table pairTable) []rating {
	ratings := make([]rating, len(table))
	for first := range table {
		if ratings[first] != (rating{}) {
			continue
		}
		var places []int
		haveMet := func(a, b int) bool { return len(table[a][b])+len(table[b][a]) > 0 }
		for place, isLinked := range reachable(len(table), first, haveMet) {
			if isLinked {
				places = append(places, place)
			}
		}
		g := newGroup(table, places)
		g.fit()
		g.lightenMadeUpDraws()
		g.fit()
		margins := g.margins(len(table))
		for member, elo := range g.elos() {
			ratings[places[member]] = rating{elo, margins[member]}
		}
	}
	return ratings
}

// reachable tells which of some entrants a chain of links leads to from one of them.
func reachable(entrants, from int, isLink func(a, b int) bool) []bool {
	reached := make([]bool, entrants)
	reached[from] = true
	for queue := []int{from}; len(queue) > 0; queue = queue[1:] {
		for next := range reached {
			if !reached[next] && isLink(queue[0], next) {
				reached[next] = true
				queue = append(queue, next)
			}
		}
	}
	return reached
}

func newGroup(table pairTable, places []int) *group {
	g, opponents := &group{games: make([]float64, len(places))}, make([]int, len(places))
	var meter yield.Meter
	for a := range places {
		g.strength = append(g.strength, 1)
		for b := range places {
			m := match{a: a, b: b, pairs: table[places[a]][places[b]]}
			for _, p := range m.pairs {
				meter.Add(1)
				m.games += float64(p.games)
				m.points += p.points()
			}
			if m.games > 0 {
				g.matches = append(g.matches, m)
				g.games[a] += m.games
				g.games[b] += m.games
				g.starts = ints.Max(g.starts, len(m.pairs))
				opponents[a]++
				opponents[b]++
			}
		}
	}
	// An entrant's made-up draws add up to about one game. A whole one for each opponent would pull the ratings together.
	for i, m := range g.matches {
		g.matches[i].madeUp = 1 / float64(ints.Min(opponents[m.a], opponents[m.b]))
	}
	return g
}

// lightenMadeUpDraws keeps them from biasing results that vary little, as those with many draws do.
func (g *group) lightenMadeUpDraws() {
	const lightest = 0.25
	share := math.Max(lightest, math.Min(1, g.dispersion()))
	for i, m := range g.matches {
		g.matches[i].madeUp = times(m.madeUp, share)
	}
}

// expected returns the points that m.a should get from a game, and their variance if no game were drawn.
func (g *group) expected(m match) (points, variance float64) {
	points = g.strength[m.a] / (g.strength[m.a] + g.strength[m.b])
	return points, times(points, 1-points)
}

// fit finds the strengths at which each member has the points expected of it, by Newton's method.
func (g *group) fit() {
	const maxRounds, precision = 100, 1e-7
	for round, largest := 0, 1.0; round < maxRounds && largest > precision; round++ {
		surplus := make([]float64, len(g.strength))
		for _, m := range g.matches {
			expected, _ := g.expected(m)
			excess := m.points - times(m.games, expected) + times(m.madeUp, 0.5-expected)
			surplus[m.a] += excess
			surplus[m.b] -= excess
		}
		steps := g.information().solve(surplus)
		largest = 0
		for _, step := range steps {
			largest = math.Max(largest, math.Abs(step))
		}
		for member, step := range steps {
			// A long step could overshoot. For a short one, the fraction is close to its exponential.
			step /= math.Max(1, largest)
			g.strength[member] *= (2 + step) / (2 - step)
		}
	}
}

// information returns the matrix that turns small changes in the logarithms of the strengths into changes in the expected points.
func (g *group) information() cholesky {
	matrix := newMatrix(len(g.strength), len(g.strength))
	matrix[0][0] = 1 // Only ratios of strengths count, so the first one is held still.
	for _, m := range g.matches {
		_, variance := g.expected(m)
		weight := times(m.games+m.madeUp, variance)
		matrix[m.a][m.a] += weight
		matrix[m.b][m.b] += weight
		matrix[m.b][m.a] -= weight
	}
	return factor(matrix)
}

func (g *group) elos() []int {
	logarithms, sum := make([]float64, len(g.strength)), 0.0
	for member, strength := range g.strength {
		logarithms[member] = logarithm(strength)
		sum += logarithms[member]
	}
	elos := make([]int, len(logarithms))
	for member, own := range logarithms {
		elos[member] = averageElo + int(math.Round(times(eloPerUnit, own-sum/float64(len(elos)))))
	}
	return elos
}
