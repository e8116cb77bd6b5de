package solve

import (
	"context"
	"testing"
	"time"

	"bergerie/ai"
	"bergerie/ai/hunt"
	"bergerie/board"
	"bergerie/board/lamb"
)

func newLevel5(t testing.TB) *Player {
	p := NewPlayer(0)
	t.Cleanup(func() { _ = p.Close() })
	return p
}

// plain plays by exact values alone: the shortest win and the longest resistance.
// Once in slipEvery moves, if that is not 0, it plays at random.
type plain struct {
	solver    *Solver
	seed      uint64
	slipEvery int
}

func (p plain) Choose(_ context.Context, request ai.Request) (ai.Choice, error) {
	position, err := hunt.PositionOf(request.State)
	dice := board.DiceFor(p.seed, position.String())
	slips := p.slipEvery > 0 && dice.Roll(p.slipEvery) == 0
	move := pick(analyse(p.solver, position).Moves, func(m MoveValue) int {
		if slips {
			return 0
		}
		return m.Merit(position.Turn())
	}, &dice)
	return ai.Choice{Move: move.String()}, err
}

// lambsWins plays games with the seeds from 1.
func lambsWins(t testing.TB, first lamb.Position, games int, players func(seed uint64) [2]ai.Player) (wins int) {
	for seed := 1; seed <= games; seed++ {
		state := lamb.NewState(first)
		if _, err := ai.PlayOut(context.Background(), state, players(uint64(seed)), ai.NoLimit); err != nil {
			t.Fatal(err)
		}
		if state.Outcome().WonBy(lamb.Lamb) {
			wins++
		}
	}
	return wins
}

func TestItWinsByTheShortestWay(t *testing.T) {
	level5 := newLevel5(t)
	moves, err := ai.PlayOut(context.Background(), lamb.NewState(start(t, 6, 6, 0, lamb.Lamb)), [2]ai.Player{level5, plain{solver: level5.solver}}, 0)
	if err != nil || len(moves) != 25 {
		t.Errorf("got %v, %v", moves, err)
	}
}

func TestItsWolvesNeverLose(t *testing.T) {
	sides, level5 := []int{8, 18}, newLevel5(t)
	if testing.Short() {
		sides = []int{7}
	}
	for _, side := range sides {
		wins := lambsWins(t, start(t, side, side, 0, lamb.Lamb), 4, func(seed uint64) [2]ai.Player {
			return [2]ai.Player{hunt.NewPlayer(int(seed), seed), level5.WithSeed(seed)}
		})
		if wins > 0 {
			t.Errorf("the lamb won %d games on a board of %d", wins, side)
		}
	}
}

func TestWithNoTimeItStillMovesAndKeepsItsLine(t *testing.T) {
	state := lamb.NewState(start(t, 100, 100, 0, lamb.Wolves))
	choice, err := newLevel5(t).Choose(context.Background(), ai.Request{State: state, Limit: time.Millisecond})
	if err != nil || choice != (ai.Choice{Move: "cv100-cu99", Basis: ai.Search}) {
		t.Errorf("got %+v, %v", choice, err)
	}
}

// trapFigures returns the wins on 8×8 of level 5's lamb and of the longest resistance.
func trapFigures(t testing.TB, games int, wolves func(*Solver, uint64) ai.Player) (traps, longest int) {
	level5, first := newLevel5(t), start(t, 8, 8, 0, lamb.Lamb)
	traps = lambsWins(t, first, games, func(seed uint64) [2]ai.Player {
		return [2]ai.Player{level5.WithSeed(seed), wolves(level5.solver, seed)}
	})
	longest = lambsWins(t, first, games, func(seed uint64) [2]ai.Player {
		return [2]ai.Player{plain{solver: level5.solver, seed: seed}, wolves(level5.solver, seed)}
	})
	return traps, longest
}

func erring(s *Solver, seed uint64) ai.Player { return plain{s, seed + 1<<32, 10} }
func level4(_ *Solver, seed uint64) ai.Player { return hunt.NewPlayer(4, seed) }

func TestItsLambBeatsLevel4NowAndThen(t *testing.T) {
	if testing.Short() {
		t.Skip("it plays 40 games")
	}
	if traps, _ := trapFigures(t, 20, level4); traps < 4 {
		t.Errorf("it won %d games of 20", traps)
	}
}

func BenchmarkTraps(b *testing.B) {
	const games = 1000
	for name, wolves := range map[string]func(*Solver, uint64) ai.Player{"erring": erring, "level4": level4} {
		wolves := wolves
		b.Run(name, func(b *testing.B) {
			traps, longest := trapFigures(b, games, wolves)
			b.ReportMetric(100*float64(traps)/games, "%traps")
			b.ReportMetric(100*float64(longest)/games, "%longest")
		})
	}
}

// BenchmarkFirstMove includes building the table. The baseline is the plain minimax on the same position.
func BenchmarkFirstMove(b *testing.B) {
	first := start(b, 8, 8, 0, lamb.Lamb)
	b.Run("level5", func(b *testing.B) {
		for i := 0; i < b.N; i++ {
			if _, err := NewPlayer(1).Choose(context.Background(), ai.Request{State: lamb.NewState(first)}); err != nil {
				b.Fatal(err)
			}
		}
	})
	b.Run("baseline", func(b *testing.B) {
		for i := 0; i < b.N; i++ {
			minimax{}.value(&first)
		}
	})
}

func BenchmarkTable10x10(b *testing.B) {
	for i := 0; i < b.N; i++ {
		analyse(&Solver{}, start(b, 10, 10, 0, lamb.Lamb))
	}
}
