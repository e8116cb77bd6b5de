package arena

import "math"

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
