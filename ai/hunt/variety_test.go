package hunt_test

import (
	"context"
	"fmt"
	"testing"

	"bergerie/ai"
	"bergerie/ai/hunt"
	"bergerie/ai/solve"
	"bergerie/board"
	"bergerie/board/lamb"
)

const (
	lineSeeds      = 200
	firstFreshSeed = 1001
	// maxStep is the most that a stand-in's score may drop from one level to the next, in points of a hundred.
	maxStep = 40
)

// maxLineWins holds the percentage of games that one line may win against a level.
var maxLineWins = map[int]int{3: 35, 4: 20}

var (
	quick    = thoroughness{watched: 4, screened: 16, finalists: 4, width: 2, starts: 1}
	thorough = thoroughness{watched: lineSeeds, screened: 10, finalists: 40, width: 12, starts: 4}
)

// allLevels returns levels 1 to 5.
func allLevels(tb testing.TB) (levels []entrant) {
	for level := 1; level <= hunt.Levels; level++ {
		levels = append(levels, levelEntrant(tb, level))
	}
	level5 := solve.NewPlayer(0)
	tb.Cleanup(func() { _ = level5.Close() })
	return append(levels, func(seed uint64) mover { return moverOf(tb, level5.WithSeed(seed)) })
}

func skipIfShort(t *testing.T) {
	t.Helper()
	if testing.Short() {
		t.Skip("plays many games")
	}
}

func TestNoFixedLineKeepsWinning(t *testing.T) {
	skipIfShort(t)
	truth, lambs := newOracle(), allLevels(t)
	for level, limit := range maxLineWins {
		best := newAdversary(truth, levelEntrant(t, level), 1, lineSeeds).bestLine(lambs, quick)
		fresh := newAdversary(truth, levelEntrant(t, level), firstFreshSeed, lineSeeds)
		for _, wins := range []int{best.wins, fresh.replay(best.line, fresh.seeds).wins} {
			if 100*wins > limit*lineSeeds {
				t.Errorf("%v wins %d games of %d against level %d", best.line, wins, lineSeeds, level)
			}
		}
	}
}

// plainSearch is a level with no style and no haste.
type plainSearch struct{ hunt.Player }

func (p plainSearch) Choose(ctx context.Context, request ai.Request) (ai.Choice, error) {
	return p.ChooseAmong(ctx, request, nil)
}

// The test above means something only if its search finds a line where there is one.
func TestAFixedLineBeatsAPlainSearch(t *testing.T) {
	skipIfShort(t)
	const seeds = 40
	wolves := func(seed uint64) mover { return moverOf(t, plainSearch{hunt.NewPlayer(4, seed)}) }
	if best := newAdversary(newOracle(), wolves, 1, seeds).bestLine(allLevels(t), quick); best.wins < seeds*3/4 {
		t.Errorf("the best line, %v, wins only %d games of %d", best.line, best.wins, seeds)
	}
}

// BenchmarkFixedLine searches for the best line on one set of seeds, and replays it on another.
func BenchmarkFixedLine(b *testing.B) {
	truth, lambs := newOracle(), allLevels(b)
	for level := 3; level <= hunt.Levels; level++ {
		for _, firstSeeds := range [][2]uint64{{1, firstFreshSeed}, {firstFreshSeed, 1}} {
			wolves, firstSeeds := levelEntrant(b, level), firstSeeds
			b.Run(fmt.Sprintf("level%d/from-seed-%d", level, firstSeeds[0]), func(b *testing.B) {
				best := newAdversary(truth, wolves, firstSeeds[0], lineSeeds).bestLine(lambs, thorough)
				other := newAdversary(truth, wolves, firstSeeds[1], lineSeeds)
				b.ReportMetric(100*float64(best.wins)/lineSeeds, "%won")
				b.ReportMetric(100*float64(other.replay(best.line, other.seeds).wins)/lineSeeds, "%won-on-other-seeds")
				b.Log(best.line)
			})
		}
	}
}

var sideNames = [2]string{lamb.Lamb: "lamb", lamb.Wolves: "wolves"}

func TestTheLadderHasNoSteepStep(t *testing.T) {
	skipIfShort(t)
	// So few games measure a step only to within some points. BenchmarkStandIns plays ten times as many.
	const games, samplingError = 100, 8
	for _, s := range standIns {
		for _, side := range []board.Side{lamb.Lamb, lamb.Wolves} {
			var scores []float64
			for level := 1; level <= hunt.Levels; level++ {
				scores = append(scores, percentWon(s.entrant, side, levelEntrant(t, level), games))
			}
			for i := 1; i < len(scores); i++ {
				if drop := scores[i-1] - scores[i]; drop < -samplingError || drop > maxStep+samplingError {
					t.Errorf("the %s player scores %v as the %s", s.name, scores, sideNames[side])
				}
			}
		}
	}
}

func BenchmarkStandIns(b *testing.B) {
	const games = 1000
	levels := allLevels(b)
	for _, side := range []board.Side{lamb.Lamb, lamb.Wolves} {
		for _, s := range standIns {
			side, s := side, s
			b.Run(s.name+"-as-"+sideNames[side], func(b *testing.B) {
				for i, level := range levels {
					b.ReportMetric(percentWon(s.entrant, side, level, games), fmt.Sprint("%won-level", i+1))
				}
			})
		}
	}
}

func TestTheCopyOfTheRulesAgreesWithTheGame(t *testing.T) {
	for seed := uint64(0); seed < 100; seed++ {
		dice := board.NewDice(seed, 0)
		for c, over := classicStarts()[seed%4], false; !over; {
			position, moves := c.position(t), c.next(nil)
			var winner board.Side
			winner, over = c.winner()
			if outcome := position.Outcome(); outcome.Over != over || over && !outcome.WonBy(winner) {
				t.Fatalf("%v: got the winner %v, %v, want %v", &position, winner, over, outcome)
			}
			if !over {
				if len(moves) != len(position.Moves()) {
					t.Fatalf("%v: got %d moves, want %v", &position, len(moves), position.Moves())
				}
				c = moves[dice.Roll(len(moves))]
			}
		}
	}
}
