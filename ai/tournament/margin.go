package tournament

import (
	"math"

	"bergerie/board/yield"
)

// A rating's margin starts from the variance that it would have if games were independent and never drawn. Real games
// are neither, so that variance is scaled by how much the results vary, which is measured in three ways:
//
//  1. from pair to pair of games, which allows for draws and for starts that favour a side;
//  2. from start to start over all entrants, which also allows for starts that suit an entrant against everyone;
//  3. from start to start for the entrant itself, which may draw more than the others do.
//
// Each is closer to the question than the one before, and rests on fewer data, so each is blended with the one before.
// The constants were chosen by the simulation in margin_test.go.

// UnknownMargin is the margin of a rating for which the games give no honest interval. It is so wide that it rules nothing out.
const UnknownMargin = 9999

const (
	// fewestGames is what an entrant needs for an interval, and what the entrants need on average.
	fewestGames = 6
	// blendWeight is the number of starts that a broader measure counts for in a blend.
	blendWeight = 3
)

// margins returns the half width of each member's 95% interval, in a tournament of some entrants.
func (g *group) margins(entrants int) []int {
	margins, size, games := make([]int, len(g.games)), float64(len(g.games)), 0.0
	for member := range margins {
		margins[member] = UnknownMargin
		games += g.games[member]
	}
	isBounded, imbalance := g.bounded(entrants)
	if isBounded == nil || games < fewestGames*size {
		return margins
	}
	variances, scatters := g.variances()
	freedom, meanScatter := float64(g.starts-1), 0.0
	for _, scatter := range scatters {
		meanScatter += scatter / size
	}
	// One scatter is the entrant's own, and one follows from the rest, since the ratings have a fixed average.
	others := size - 2
	shared := (times(blendWeight, g.dispersion()) + times(others, meanScatter)) / (blendWeight + times(others, freedom))
	quantile := studentQuantile(freedom / ((blendWeight + freedom) * (blendWeight + freedom)))
	averageError := errorOfAverage(math.Abs(float64(imbalance)) / size)
	for member, variance := range variances {
		if isBounded[member] && g.games[member] >= fewestGames {
			scale := (times(blendWeight, shared) + scatters[member]) / (blendWeight + freedom)
			deviation := math.Sqrt(times(variance, scale) + times(averageError, averageError))
			margins[member] = int(math.Round(times(eloPerUnit*quantile, deviation)))
		}
	}
	return margins
}

// errorOfAverage returns how far off the average may be, as a logarithm of odds, when only made-up draws keep a share of the ratings
// finite on one side. The more such ratings there are, the further out they tend to be.
func errorOfAverage(share float64) float64 { return share * (1 + times(4, share)) }

// studentQuantile approximates the half width of the middle 95% of Student's distribution, given 1 over its degrees of freedom.
func studentQuantile(inverseFreedom float64) float64 {
	return 1.96 + times(inverseFreedom, 2.37+times(3, inverseFreedom))
}

// bounded tells which members have a rating that the games bound on both sides, as they do not for one that has won every game.
// Those are a majority of the entrants, each of which has scored against each other one, at least through a chain of opponents.
// It returns nil if there is no such majority. The imbalance is the number of members above them less the number below.
func (g *group) bounded(entrants int) (isBounded []bool, imbalance int) {
	points := newMatrix(len(g.games), len(g.games))
	for _, m := range g.matches {
		points[m.a][m.b], points[m.b][m.a] = m.points, m.games-m.points
	}
	for member := range points {
		yield.Now()
		below := reachable(len(points), member, func(a, b int) bool { return points[a][b] > 0 })
		above := reachable(len(points), member, func(a, b int) bool { return points[b][a] > 0 })
		isBounded, imbalance = make([]bool, len(points)), 0
		count := 0
		for other := range points {
			switch {
			case above[other] && below[other]:
				isBounded[other] = true
				count++
			case above[other]:
				imbalance++
			case below[other]:
				imbalance--
			}
		}
		if 2*count > entrants {
			return isBounded, imbalance
		}
	}
	return nil, 0
}

// variances returns the variance of each rating if games were independent and never drawn. With it comes the rating's scatter:
// the sum of the squares of its errors if each start stood for them all, in units of what that variance would make each square.
func (g *group) variances() (variances, scatters []float64) {
	var meter yield.Meter
	size := len(g.games)
	surpluses := newMatrix(g.starts, size)
	for _, m := range g.matches {
		for start, p := range m.pairs {
			meter.Add(1)
			excess := p.points() - float64(p.games)*m.points/m.games
			surpluses[start][m.a] += excess
			surpluses[start][m.b] -= excess
		}
	}
	information := g.information()
	variances, scatters = make([]float64, size), make([]float64, size)
	for member := range variances {
		lessAverage := make([]float64, size)
		for other := range lessAverage {
			lessAverage[other] = -1 / float64(size)
		}
		lessAverage[member]++
		// This is how far a point more for each member would move this one from the average.
		effects := information.solve(lessAverage)
		variances[member] = dot(effects, lessAverage)
		for _, surplus := range surpluses {
			meter.Add(size)
			shift := dot(effects, surplus)
			scatters[member] += shift * shift * float64(g.starts) / variances[member]
		}
	}
	return variances, scatters
}

// dispersion returns the variance of the points of a pair of games, over what it would be if they were independent and never drawn.
func (g *group) dispersion() float64 {
	// This is the variance of one game between equals. Adding it to both sums keeps a few like results from passing for certainty.
	const oneGame = 0.25
	var meter yield.Meter
	var seen, independent, pairs float64
	for _, m := range g.matches {
		expected, variance := g.expected(m)
		independent += times(m.games, variance)
		for _, p := range m.pairs {
			meter.Add(1)
			if p.games > 0 {
				excess := p.points() - times(float64(p.games), expected)
				seen += times(excess, excess)
				pairs++
			}
		}
	}
	// Each rating that is fitted hides the error of one pair.
	unfitted := 1 - float64(len(g.games)-1)/math.Max(1, pairs)
	return (seen + oneGame) / (times(independent, unfitted) + oneGame)
}
