package solve

import (
	"context"
	"reflect"
	"testing"

	"bergerie/ai"
	"bergerie/ai/hunt"
	"bergerie/ai/internal/memory"
	"bergerie/ai/solve/escape"
	"bergerie/ai/solve/internal/cache"
	"bergerie/ai/solve/internal/work"
	"bergerie/board"
	"bergerie/board/lamb"
)

func escapeFor(p *lamb.Position, allowed escape.Effort) evaluator {
	found, _ := escape.Find(context.Background(), p, allowed, &work.Progress{})
	return evaluator{escape: found}
}

// wander plays up to a number of seeded moves, and stops before the game ends.
func wander(p lamb.Position, plies int, dice *board.Dice) lamb.Position {
	for ; plies > 0; plies-- {
		moves, next := p.Moves(), p
		next.Apply(moves[dice.Roll(len(moves))])
		if next.Outcome().Over {
			break
		}
		p = next
	}
	return p
}

func TestNoEscapeContradictsATable(t *testing.T) {
	setups, samples := [][3]int{{7, 6, 3}, {6, 7, 3}, {7, 7, 4}, {8, 8, 4}, {9, 8, 4}, {11, 4, 5}, {5, 30, 2}, {6, 6, 8}, {99, 4, 2}}, 300
	if testing.Short() {
		setups, samples = setups[:3], 30
	}
	var claims [2]int
	for i, setup := range setups {
		tables, dice := newSolver(t), board.NewDice(3, uint64(i))
		for sample := 0; sample < samples; sample++ {
			p := wander(start(t, setup[0], setup[1], setup[2], board.Side(sample&1)), dice.Roll(4*setup[1]), &dice)
			// Some searches run out of nodes, and what they leave must be true too.
			effort := escape.Effort{Nodes: 1 << uint(dice.Roll(14)), ToTheEnd: true}
			got, want := escapeFor(&p, effort).analyse(&p), analyse(tables, p)
			for j, move := range got.Moves {
				if move.Known && move.Winner != want.Moves[j].Winner {
					t.Fatalf("%s: got %+v, want %+v", &p, move, want.Moves[j])
				}
			}
			if got.Known && !escape.WinsRace(&p) {
				claims[got.Winner]++
			}
		}
	}
	t.Logf("claims beyond a race: %v", claims)
	if claims[lamb.Lamb] < samples/5 || claims[lamb.Wolves] < samples/5 {
		t.Errorf("only %v claims", claims)
	}
}

func TestTheLambsStrategyBeatsEveryReply(t *testing.T) {
	for _, first := range []lamb.Position{start(t, 7, 8, 0, lamb.Lamb), start(t, 6, 6, 0, lamb.Lamb)} {
		known, player, seen := escapeFor(&first, playerEffort), &Player{}, map[string]bool{}
		var walk func(p lamb.Position, movesBefore int)
		walk = func(p lamb.Position, movesBefore int) {
			if p.Outcome().WonBy(lamb.Lamb) {
				return
			}
			moves, proved := known.escape.MovesToRace(&p)
			if !proved || moves > 0 && moves >= movesBefore {
				t.Fatalf("%s: proved %v, in %d moves after %d", &p, proved, moves, movesBefore)
			}
			if seen[p.String()] {
				return
			}
			seen[p.String()] = true
			choice, _ := player.followEscape(known, &p)
			move, _ := lamb.ParseMove(choice.Move)
			p.Apply(move)
			for _, reply := range p.Moves() {
				next := p
				next.Apply(reply)
				walk(next, moves)
			}
		}
		walk(first, unprovedMoves)
	}
}

func TestAnalysisProvesWhatNoTableHolds(t *testing.T) {
	for _, c := range []struct {
		first  lamb.Position
		winner board.Side
	}{
		{start(t, 30, 12, 4, lamb.Lamb), lamb.Lamb},
		{start(t, 30, 12, 4, lamb.Wolves), lamb.Lamb},
		{start(t, 13, 6, 0, lamb.Lamb), lamb.Wolves},
	} {
		s := &Solver{Memory: memory.Reserved + 8<<20}
		if got := analyse(s, c.first); !got.WonBy(c.winner) || got.Exact {
			t.Errorf("%s: got %+v", &c.first, got.Value)
		}
		_ = s.Close()
	}
}

func TestNoSearchIsMadeWithoutAChance(t *testing.T) {
	for _, c := range []struct {
		width, height, wolves int
		allowed               escape.Effort
		tried                 bool
	}{
		{13, 14, 0, thoroughEffort, true}, {13, 14, 0, playerEffort, false}, {15, 16, 0, thoroughEffort, false},
		{20, 20, 5, playerEffort, true}, {20, 20, 5, quickEffort, false}, {12, 12, 0, thoroughEffort, false},
		{100, 100, 8, thoroughEffort, false}, {40, 4, 9, thoroughEffort, false},
	} {
		p := start(t, c.width, c.height, c.wolves, lamb.Lamb)
		if nodes := escape.NodesFor(&p, c.allowed.Nodes); nodes > 0 != c.tried || nodes > c.allowed.Nodes {
			t.Errorf("%+v: got %d nodes", c, nodes)
		}
	}
}

func TestASearchKeepsToItsMemory(t *testing.T) {
	p := start(t, 13, 14, 0, lamb.Lamb)
	for _, bytes := range []int64{escape.BytesFor(0) + 1, 200 << 10, 640 << 10} {
		r := escapeRecipe(p, thoroughEffort, cache.Limits{Wanted: DefaultMemory, Process: bytes})
		known := r.Build(context.Background(), r.MaxBytes, &work.Progress{}).(evaluator)
		if known.Bytes() > bytes || !known.shortOfMemory {
			t.Errorf("given %d bytes, it took %d, and shortOfMemory is %v", bytes, known.Bytes(), known.shortOfMemory)
		}
	}
}

// provedLamb fails a test at a move that has no proof.
type provedLamb struct {
	*Player
	t *testing.T
}

func (p provedLamb) Choose(ctx context.Context, request ai.Request) (ai.Choice, error) {
	choice, err := p.Player.Choose(ctx, request)
	if choice.Basis != ai.Proof {
		p.t.Fatalf("%s: got %+v", request.State, choice)
	}
	return choice, err
}

func TestItsLambGetsThroughWithoutATable(t *testing.T) {
	first, games := start(t, 9, 10, 0, lamb.Lamb), uint64(6)
	if testing.Short() {
		games = 1
	}
	tables := newSolver(t)
	for seed := uint64(1); seed <= games; seed++ {
		var wolves ai.Player = plain{solver: tables, seed: seed}
		if seed%2 == 0 {
			wolves = hunt.NewPlayer(4, seed)
		}
		var played [2][]string
		for i := range played {
			level5 := &Player{solver: &Solver{QuickOnly: true, Memory: memory.Reserved + 400<<10}, seed: seed}
			state := lamb.NewState(first)
			moves, err := ai.PlayOut(context.Background(), state, [2]ai.Player{provedLamb{level5, t}, wolves}, ai.NoLimit)
			if err != nil || !state.Outcome().WonBy(lamb.Lamb) || len(moves) > 51 {
				t.Fatalf("seed %d: got %v, %v", seed, moves, err)
			}
			played[i] = moves
			_ = level5.Close()
		}
		if !reflect.DeepEqual(played[0], played[1]) {
			t.Errorf("seed %d gave two games: %v", seed, played)
		}
	}
}

func TestItsLambKeepsItsProofWithNoTimeLeft(t *testing.T) {
	level5, p := newLevel5(t), start(t, 30, 16, 4, lamb.Lamb)
	ctx, cancel := context.WithCancel(context.Background())
	for !p.Outcome().Over {
		choice, found := level5.chooseEscape(ctx, &p, nil)
		cancel()
		if !found {
			t.Fatalf("%s: the proof is lost", &p)
		}
		move, _ := lamb.ParseMove(choice.Move)
		p.Apply(move)
		if !p.Outcome().Over {
			p.Apply(hunt.BestAmong(context.Background(), &p, hunt.Effort{Nodes: 1000, Depth: 4}, 1, nil))
		}
	}
	cancel()
}
