package solve

import (
	"context"
	"os"
	"strings"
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
	state := lamb.NewState(start(t, 6, 6, 0, lamb.Lamb))
	moves, err := ai.PlayOut(context.Background(), state, [2]ai.Player{level5, plain{solver: level5.solver}}, 0)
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
		t.Skip("it plays 200 games")
	}
	if traps, longest := trapFigures(t, 100, level4); traps < 4 || traps <= longest {
		t.Errorf("it won %d games of 100, and the longest resistance %d", traps, longest)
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
			player := NewPlayer(1)
			if _, err := player.Choose(context.Background(), ai.Request{State: lamb.NewState(first)}); err != nil {
				b.Fatal(err)
			}
			_ = player.Close() // Otherwise the next player would share its table.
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
		s := &Solver{}
		analyse(s, start(b, 10, 10, 0, lamb.Lamb))
		_ = s.Close() // Otherwise the next solver would share its table.
	}
}

// outOfTime is a player whose time is up before it is asked. Its moves must all be proved.
type outOfTime struct {
	t      *testing.T
	player ai.Player
}

func (o outOfTime) Choose(_ context.Context, request ai.Request) (ai.Choice, error) {
	ctx, cancel := context.WithCancel(context.Background())
	cancel()
	position := request.State.String()
	choice, err := o.player.Choose(ctx, request)
	if choice.Basis != ai.Proof {
		o.t.Fatalf("%s is not proved in %s", choice.Move, position)
	}
	return choice, err
}

func TestOncePreparedLevel5NeedsNoTimeToWin(t *testing.T) {
	for _, test := range []struct {
		width, height, wolves int
		first, winner         board.Side
	}{
		{8, 8, 0, lamb.Lamb, lamb.Wolves},
		{10, 10, 0, lamb.Wolves, lamb.Wolves},
		{12, 12, 0, lamb.Lamb, lamb.Wolves}, // A table comes within reach in the middle of the game.
		{20, 20, 0, lamb.Lamb, lamb.Wolves},
		{11, 12, 0, lamb.Lamb, lamb.Lamb},   // by a table of winners
		{24, 12, 5, lamb.Wolves, lamb.Lamb}, // by an escape
	} {
		if testing.Short() && test.width > 8 {
			break
		}
		level5, first := newLevel5(t), start(t, test.width, test.height, test.wolves, test.first)
		for seed := uint64(0); seed < 3; seed++ {
			state, player := lamb.NewState(first), level5.WithSeed(seed)
			ai.Prepare(context.Background(), player, state, ai.NoLimit)
			var players [2]ai.Player
			players[test.winner] = outOfTime{t, player}
			players[test.winner.Other()] = hunt.NewPlayer(4, seed)
			if _, err := ai.PlayOut(context.Background(), state, players, ai.NoLimit); err != nil || !state.Outcome().WonBy(test.winner) {
				t.Errorf("%v, seed %d: %v, %v", &first, seed, state.Outcome(), err)
			}
		}
		_ = level5.Close()
	}
}

func TestLevel5AsksTheProofBeforeEvenASmallTable(t *testing.T) {
	p := start(t, 8, 8, 0, lamb.Wolves)
	var reads []evaluator
	s := newLevel5(t).solver
	s.useBestMethods(s.begin(context.Background(), nil), &p, proofBeforeAnyTable, func(e evaluator) { reads = append(reads, e) })
	if len(reads) != 2 || reads[0].proof == nil || reads[1].values == nil {
		t.Errorf("got %+v", reads)
	}
}

// hurriedMove asks a level 5 that has no time left, and no memory for a table or a proof.
func hurriedMove(t *testing.T, player *Player, p lamb.Position, seed uint64) string {
	ctx, cancel := context.WithCancel(context.Background())
	cancel()
	choice, err := player.WithSeed(seed).Choose(ctx, ai.Request{State: lamb.NewState(p), Limit: time.Millisecond})
	if err != nil {
		t.Fatal(err)
	}
	return choice.Move
}

func newHurried(t *testing.T) *Player {
	player := &Player{solver: &Solver{QuickOnly: true, Memory: 1}}
	t.Cleanup(func() { _ = player.Close() })
	return player
}

// The other move to aa9 lets the lamb win a race through w9.
func TestLevel5InAHurryHoldsItsLine(t *testing.T) {
	text, _ := os.ReadFile("testdata/hurried.txt")
	p, err := lamb.ParsePosition(strings.TrimSpace(string(text)))
	if err != nil {
		t.Fatal(err)
	}
	player := newHurried(t)
	for seed := uint64(0); seed < 20; seed++ {
		if move := hurriedMove(t, player, p, seed); move != "ab10-aa9" {
			t.Fatalf("seed %d: got %s", seed, move)
		}
	}
}

func TestLevel5InAHurryNeverPlaysAKnownLossWhileAMoveIsOpen(t *testing.T) {
	games, choices, player := 200, 0, newHurried(t)
	if testing.Short() {
		games = 12
	}
	for game := 0; game < games; game++ {
		dice := board.NewDice(5, uint64(game))
		for p := start(t, 8+2*(game%12), 6+game%5, 0, lamb.Lamb); !p.Outcome().Over; {
			analysis := evaluator{}.analyse(&p)
			if len(openMoves(analysis, p.Turn())) > 0 {
				choices++
				played := hurriedMove(t, player, p, uint64(game))
				for _, move := range analysis.Moves {
					if move.Move.String() == played && move.WonBy(p.Turn().Other()) {
						t.Fatalf("%s: %s is known to lose", &p, played)
					}
				}
			}
			p.Apply(pick(analysis.Moves, func(m MoveValue) int { return positionalScore(&p, m.Move) / 2 }, &dice))
		}
	}
	if choices < games/4 {
		t.Errorf("only %d positions had both kinds of move", choices)
	}
}
