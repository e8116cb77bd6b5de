package tournament

import (
	"fmt"
	"math"
	"os"
	"strconv"
	"strings"
	"testing"

	"bergerie/board"
	"bergerie/board/ints"
)

// coverage counts ratings, the intervals given with them, and the intervals that hold the true rating.
type coverage struct{ ratings, given, held int }

func (c *coverage) add(row Standing, trueElo float64) {
	c.ratings++
	if row.Margin != UnknownMargin {
		c.given++
		if math.Abs(float64(row.Elo)-trueElo) <= float64(row.Margin) {
			c.held++
		}
	}
}

func (c coverage) percent() float64 { return 100 * float64(c.held) / float64(c.given) }

// measure returns the coverage of all entrants, and that of the first one alone.
func (s simulation) measure(tournaments int) (all, first coverage) {
	dice := board.DiceFor(1, s.String())
	for i := 0; i < tournaments; i++ {
		elos := s.drawRatings(&dice)
		for _, row := range s.play(elos, &dice).Ranked() {
			place, _ := strconv.Atoi(row.Name)
			all.add(row, elos[place])
			if place == 0 {
				first.add(row, elos[place])
			}
		}
	}
	return all, first
}

func (s simulation) String() string {
	kind := map[bool]string{false: "all", true: "gauntlet"}[s.isGauntlet]
	return fmt.Sprintf("%s %dx%d spread %.0f %s", kind, s.entrants, s.games, s.spread, s.name)
}

// knownMisses returns the settings whose coverage is outside 93 to 97%, with that coverage. None may get worse.
func knownMisses(t *testing.T) map[string]float64 {
	content, err := os.ReadFile("testdata/coverage-misses.txt")
	if err != nil {
		t.Fatal(err)
	}
	misses := map[string]float64{}
	for _, line := range strings.Split(strings.TrimSpace(string(content)), "\n") {
		percent, setting, _ := strings.Cut(line, " ")
		misses[setting], err = strconv.ParseFloat(percent, 64)
		if err != nil {
			t.Fatal(err)
		}
	}
	return misses
}

func checkCoverage(t *testing.T, setting string, c coverage) {
	t.Helper()
	t.Logf("%s: %.1f%% of the intervals hold; %d%% of the ratings have one", setting, c.percent(), 100*c.given/c.ratings)
	low, high := 93.0, 97.0
	if miss, isKnown := knownMisses(t)[setting]; isKnown {
		low, high = math.Min(low, miss-0.1), math.Max(high, miss+0.1)
	}
	if 4*c.given < c.ratings || c.percent() < low || c.percent() > high {
		t.Errorf("%s: %.1f%% of %+v", setting, c.percent(), c)
	}
}

func allSimulations() (all []simulation) {
	for _, entrants := range []int{2, 5, 10, 30} {
		for _, games := range []int{2, 10, 100} {
			for _, spread := range []float64{200, 800, 1600} {
				for _, c := range allConditions {
					all = append(all, simulation{c, entrants, games, spread, false})
					if entrants > 2 {
						all = append(all, simulation{c, entrants, games, spread, true})
					}
				}
			}
		}
	}
	return all
}

// With -v, this prints the coverage of each setting.
func TestIntervalsHoldTheTrueRating95TimesIn100(t *testing.T) {
	if testing.Short() {
		all, _ := simulation{allConditions[3], 5, 10, 200, false}.measure(300)
		checkCoverage(t, "short", all)
		return
	}
	for _, s := range allSimulations() {
		if s.games == 2 && (s.entrants == 2 || s.isGauntlet) {
			if all, _ := s.measure(100); all.given > 0 {
				t.Errorf("%v: two games give an interval", s)
			}
			continue
		}
		tournaments := 6000 / s.entrants
		if s.isGauntlet {
			tournaments = ints.Max(tournaments, 1000)
		}
		all, first := s.measure(tournaments)
		checkCoverage(t, s.String(), all)
		if s.isGauntlet {
			checkCoverage(t, s.String()+", its entrant", first)
		}
	}
}

func TestARatingThatTheGamesDoNotBoundHasNoMargin(t *testing.T) {
	for _, c := range []struct {
		// An entrant wins every game against one of a lower tier, and shares the games with its own.
		tiers   []int
		isKnown string
	}{
		{[]int{1, 1}, "[true true]"},
		{[]int{1, 0}, "[false false]"},
		{[]int{2, 1, 1, 1, 0}, "[false true true true false]"},
		{[]int{1, 1, 0, 0}, "[false false false false]"},
	} {
		standings := numberedStandings(len(c.tiers))
		for a := range c.tiers {
			for b := range c.tiers[:a] {
				for round := 0; round < 20; round++ {
					standings.Add(resultBetween(a, b, round, ints.Sign(2*(c.tiers[a]-c.tiers[b])+1-round%2*2)))
				}
			}
		}
		var isKnown []bool
		for _, row := range standings.Ranked() {
			isKnown = append(isKnown, row.Margin != UnknownMargin)
		}
		if fmt.Sprint(isKnown) != c.isKnown {
			t.Errorf("tiers %v: got %v", c.tiers, isKnown)
		}
	}
}

func TestTheStatisticsAreTheSameToTheLastBitOnEveryPlatform(t *testing.T) {
	s, dice := simulation{allConditions[4], 6, 11, 800, false}, board.NewDice(1, 0)
	g := newGroup(s.play(s.drawRatings(&dice), &dice).pairs, []int{0, 1, 2, 3, 4, 5})
	g.fit()
	variances, scatters := g.variances()
	numbers := []float64{g.dispersion(), logarithm(g.strength[3]), studentQuantile(0.07), pentanomial{30, 41, 5, 52, 47}.chanceOfLead(45)}
	var sum uint64
	for _, number := range append(append(numbers, variances...), scatters...) {
		sum = board.Mix(sum + math.Float64bits(number))
	}
	if sum != 0xac913466aa75122c {
		t.Errorf("got %#x", sum)
	}
}

func TestLogarithmAgreesWithTheLibrary(t *testing.T) {
	for _, x := range []float64{1e-30, 0.3, 0.5, 1, 1.999, 42, 1e30} {
		if math.Abs(logarithm(x)-math.Log(x)) > 1e-13 {
			t.Errorf("%v: got %v", x, logarithm(x))
		}
	}
}

func BenchmarkRankingTheMostEntrants(b *testing.B) {
	s, dice := simulation{allConditions[1], MaxEntrants, 10, 2000, false}, board.NewDice(1, 0)
	standings := s.play(s.drawRatings(&dice), &dice)
	b.ResetTimer()
	for i := 0; i < b.N; i++ {
		standings.Ranked()
	}
}
