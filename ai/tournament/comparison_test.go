package tournament

import (
	"math"
	"reflect"
	"strings"
	"testing"

	"bergerie/board"
)

func TestFindings(t *testing.T) {
	for _, c := range []struct {
		games            string
		finding          Finding
		forfeits, needed int
	}{
		{"", TooFewGames, 0, 0},
		{strings.Repeat("ww", 5), TooFewGames, 0, 20},
		{strings.Repeat("ww", 5) + "w", TooFewGames, 0, 20},
		{strings.Repeat("ww", 6), Better, 0, 0},
		{strings.Repeat("ld", 6), Worse, 0, 0},
		{strings.Repeat("w-", 50), TooFewGames, 0, 0},
		// These are two copies of a bot that never varies.
		{strings.Repeat("wl", 500), TooFewGames, 0, 0},
		// Starts that decide the game hide nothing.
		{strings.Repeat("wl", 500) + strings.Repeat("ww", 6), Better, 0, 0},
		{strings.Repeat("WW", 50), TooFewGames, 100, 0},
		{strings.Repeat("ww", 20) + "Wl", Better, 1, 0},
		// This bot crashes when it is losing.
		{strings.Repeat("wwLL", 20), TooFewGames, 40, 0},
	} {
		got := standingsOf(2, meeting{0, 1, c.games}).Comparisons("")[0]
		if got.Finding != c.finding || got.Forfeits != c.forfeits || got.GamesNeeded != c.needed {
			t.Errorf("%.30s: got %+v", c.games, got)
		}
	}
}

func TestAGauntletComparesItsEntrantWithEachOpponent(t *testing.T) {
	standings := standingsOf(3, meeting{1, 0, strings.Repeat("ww", 6) + "wd"}, meeting{1, 2, strings.Repeat("ll", 6)})
	want := []Comparison{
		{Name: "1", Opponent: "0", Finding: Better, Score: Score{Wins: 13, Draws: 1}, Pairs: pentanomial{0, 0, 0, 1, 6}},
		{Name: "1", Opponent: "2", Finding: Worse, Score: Score{Losses: 12}, Pairs: pentanomial{6, 0, 0, 0, 0}},
	}
	if got := standings.Comparisons("1"); !reflect.DeepEqual(got, want) || standings.Comparisons("") != nil {
		t.Errorf("got %+v", got)
	}
}

func TestTheChanceOfALeadIsThatOfEveryTossOfTheCoins(t *testing.T) {
	leads := []int{1, 1, 1, 1, 1, 2, 2, 2, 2}
	for least := 0; least <= 14; least++ {
		count := 0
		for tosses := 0; tosses < 1<<len(leads); tosses++ {
			sum := 0
			for i, lead := range leads {
				sum += lead * (tosses>>i&1*2 - 1)
			}
			if sum >= least {
				count++
			}
		}
		if got := (pentanomial{1, 2, 7, 3, 3}).chanceOfLead(least); math.Abs(got*512-float64(count)) > 1e-9 {
			t.Errorf("a lead of %d: got %v, want %d in 512", least, got, count)
		}
	}
	// A lead of 1.96 deviations, in the longest tournament.
	if got := (pentanomial{250_000, 0, 0, 0, 250_000}).chanceOfLead(2772); math.Abs(got-0.025) > 0.0002 {
		t.Errorf("got %v", got)
	}
}

// findings plays matches in which the first entrant is stronger by some Elo points, and returns the percentage of each finding.
func findings(c conditions, games int, advantage float64, matches int) map[Finding]float64 {
	s, percents := simulation{conditions: c, entrants: 2, games: games}, map[Finding]float64{}
	dice := board.DiceFor(1, s.String())
	for i := 0; i < matches; i++ {
		percents[s.play([]float64{advantage, 0}, &dice).Comparisons("")[0].Finding] += 100 / float64(matches)
	}
	return percents
}

func TestEqualsAreToldApartAtMost5TimesIn100(t *testing.T) {
	lengths, matches := []int{2, 10, 12, 21, 40, 100, 400}, 10000
	if testing.Short() {
		lengths, matches = []int{20}, 300
	}
	for _, c := range append([]conditions{{name: "strong affinity", affinity: 1}}, allConditions...) {
		for _, games := range lengths {
			got := findings(c, games, 0, matches)
			t.Logf("%s, %d games: %.1f%% of false findings", c.name, games, got[Better]+got[Worse])
			if got[Better]+got[Worse] > 5 {
				t.Errorf("%s, %d games: got %v", c.name, games, got)
			}
		}
	}
}

func TestTheGamesNeededMostlyTell(t *testing.T) {
	// These are the pairs expected of a score of 70% without draws, which is 147 Elo points.
	needed := pentanomial{1, 0, 4, 0, 5}.gamesNeeded()
	if got := findings(allConditions[0], needed, 147, 300); needed != 60 || got[Better] < 75 || got[Worse] > 0 {
		t.Errorf("%d games: got %v", needed, got)
	}
}
