package arena

import "math"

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
