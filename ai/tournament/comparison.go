package tournament

import (
	"math"

	"bergerie/board/ints"
	"bergerie/board/yield"
)

// Finding is what a comparison concludes. Its values are those of the JSON output.
type Finding string

// The findings.
const (
	Better      Finding = "better"
	Worse       Finding = "worse"
	TooFewGames Finding = "too few games"
)

// Comparison tells whether an entrant is stronger than an opponent, from the starts that they have played from both sides.
// Between equals, it finds one better or worse at most 5% of the time.
type Comparison struct {
	Name, Opponent string
	Finding        Finding
	// Score also counts a game whose return game is missing, which the finding leaves out.
	Score
	// Pairs counts the pairs in which the entrant scored 0, 0.5, 1, 1.5 and 2 points.
	Pairs pentanomial
	// Forfeits is how many games either one won by forfeit. A finding must hold both with their pairs and without them.
	Forfeits int
	// GamesNeeded is roughly how many games in all would tell, if the results went on alike. It is 0 if that cannot be said.
	GamesNeeded int
}

// pentanomial counts pairs of games by an entrant's lead in them, from -2 to 2.
type pentanomial [5]int

// Comparisons compares the gauntlet's entrant with each opponent or, if that name is empty, the first of two entrants with the second.
func (s *Standings) Comparisons(gauntlet string) (all []Comparison) {
	for place, row := range s.rows {
		if row.Name != gauntlet && (gauntlet != "" || len(s.rows) != 2 || place != 0) {
			continue
		}
		for opponent := range s.rows {
			if opponent != place {
				all = append(all, s.compare(place, opponent))
			}
		}
	}
	return all
}

func (s *Standings) compare(place, opponent int) Comparison {
	c := Comparison{Name: s.rows[place].Name, Opponent: s.rows[opponent].Name, Score: s.rows[place].Against[opponent]}
	var playedOut pentanomial
	var meter yield.Meter
	for _, p := range s.pairs[ints.Min(place, opponent)][ints.Max(place, opponent)] {
		meter.Add(1)
		c.Forfeits += int(p.forfeits)
		if p.games != 2 {
			continue
		}
		lead := int(p.lead) * ints.Sign(opponent-place)
		c.Pairs[2+lead]++
		if p.forfeits == 0 {
			playedOut[2+lead]++
		}
	}
	// A forfeit is no proof of strength. Nor can it just be left out, since a bot may crash only when it is losing.
	c.Finding = c.Pairs.finding()
	if playedOut.finding() != c.Finding {
		c.Finding = TooFewGames
	}
	if c.Finding == TooFewGames && c.Forfeits == 0 {
		c.GamesNeeded = c.Pairs.gamesNeeded()
	}
	return c
}

func (p pentanomial) count() int { return p[0] + p[1] + p[2] + p[3] + p[4] }

func (p pentanomial) lead() int { return 2*(p[4]-p[0]) + p[3] - p[1] }

// finding makes an exact test, which needs no least number of games: between equals, each pair was as likely to go the other way.
func (p pentanomial) finding() Finding {
	const chanceEachWay = 0.025
	switch {
	case p.chanceOfLead(ints.Abs(p.lead())) > chanceEachWay:
		return TooFewGames
	case p.lead() > 0:
		return Better
	}
	return Worse
}

// chanceOfLead returns the chance of at least some lead, if a coin decided who led in each pair.
func (p pentanomial) chanceOfLead(lead int) (chance float64) {
	var meter yield.Meter
	singles, doubles := p[1]+p[3], p[0]+p[4]
	singleChances := coinChances(singles)
	// The more pairs are won by two, the fewer need be won by one.
	singlesWon, enoughSingles := singles, 0.0
	for doublesWon, doubleChance := range coinChances(doubles) {
		meter.Add(1)
		for singlesWon >= 0 && 2*(2*doublesWon-doubles)+2*singlesWon-singles >= lead {
			enoughSingles += singleChances[singlesWon]
			singlesWon--
		}
		chance += times(doubleChance, enoughSingles)
	}
	return chance
}

// coinChances returns the chance of each number of heads in some tosses. It works from the middle, so that nothing overflows.
func coinChances(tosses int) []float64 {
	var meter yield.Meter
	chances, weight, total := make([]float64, tosses+1), 1.0, 0.0
	for heads := tosses / 2; heads >= 0; heads-- {
		meter.Add(1)
		chances[heads], chances[tosses-heads] = weight, weight
		weight = weight * float64(heads) / float64(tosses-heads+1)
	}
	for _, weight := range chances {
		total += weight
	}
	for heads := range chances {
		chances[heads] /= total
	}
	return chances
}

// gamesNeeded returns a round number of games that would give a finding four times in five, if the lead so far is the true one.
// It returns 0 for a lead so slight that it gives no idea of the true one.
func (p pentanomial) gamesNeeded() int {
	// Both are squares of a lead over its deviation. The second is (1.96 + 0.84)², for 5% of false findings and 20% of missed ones.
	const leastEvidence, enoughEvidence = 2, 7.85
	evidence := float64(p.lead()) * float64(p.lead()) / math.Max(1, float64(4*(p[0]+p[4])+p[1]+p[3]))
	if evidence < leastEvidence {
		return 0
	}
	games, unit := 2*float64(p.count())*enoughEvidence/evidence, 10
	for games > float64(10*unit) {
		unit *= 10
	}
	return unit * int(math.Ceil(games/float64(unit)))
}
